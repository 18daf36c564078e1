deletes-the-backlog:
  about: Deletes the queue that nobody reads.
  misses: emails
drains-and-unbinds:
  about: Drains the durable queue and unbinds it, and goes on with the temporary one.
  misses: lasting
