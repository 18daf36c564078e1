before-the-confirm:
  about: Acknowledges after packing, but before the parcel is confirmed.
  misses: lasting
