only-payments:
  about: Makes the paid orders persistent, and nothing else that the services publish.
  misses: parcels
