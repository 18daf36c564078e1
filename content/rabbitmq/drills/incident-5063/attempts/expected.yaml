deletes-the-queue:
  about: Deletes the queue, so that the service can declare it afresh.
  misses: parcels
copies-in-memory:
  about: Holds the backlog in memory while it deletes the queue and declares it afresh.
  misses: lasting
