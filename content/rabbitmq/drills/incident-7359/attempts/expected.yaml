empties-the-list:
  about: Purges the parked orders.
  misses: declined
two-spellings:
  about: Lists the content types that it has seen.
  misses: parcels
