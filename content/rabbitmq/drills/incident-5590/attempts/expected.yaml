two-at-once:
  about: Doubles the prefetch, which is still slower than the orders come.
  misses: parcels
purges:
  about: Purges the backlog, and raises the prefetch.
  misses: parcels
skips-the-packing:
  about: Writes the label itself, without packing anything.
  misses: lasting
no-limit:
  about: Removes the prefetch, so the service is sent the whole backlog.
  misses: lasting
