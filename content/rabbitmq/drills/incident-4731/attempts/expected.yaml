before-the-confirm:
  about: Acknowledges after packing, but before the parcel is confirmed.
  misses: lasting
acks-on-a-timer:
  about: Acknowledges after a time that is usually enough.
  misses: parcels
sleeps-for-the-confirm:
  about: Sleeps for a second in place of waiting for the confirm.
  misses: lasting
