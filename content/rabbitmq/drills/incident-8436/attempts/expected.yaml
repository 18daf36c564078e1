deletes-the-backlog:
  about: Deletes the queue that nobody reads.
  misses: emails
