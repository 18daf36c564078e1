more-memory:
  about: Raises the memory limit, which is not the one that was passed.
  misses: parcels
