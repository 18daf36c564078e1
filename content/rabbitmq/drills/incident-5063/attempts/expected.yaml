deletes-the-queue:
  about: Deletes the queue, so that the service can declare it afresh.
  misses: parcels
