empties-the-list:
  about: Purges the parked orders.
  misses: declined
