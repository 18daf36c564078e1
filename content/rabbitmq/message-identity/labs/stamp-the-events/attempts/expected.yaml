natural-key:
  about: Builds the id from the order and what happened to it.
  passes: true
random-id:
  about: Makes a new id at each send.
  misses: identity
  says: a new event
order-id:
  about: Identifies the order, not the event.
  misses: identity
  says: skip it
time-as-id:
  about: Takes the time for unique.
  misses: identity
  says: skip it
milliseconds:
  about: Gives the timestamp in milliseconds.
  misses: timestamp
  says: It should be
only-the-first:
  about: Stamps one event, and sends no more.
  misses: sent
kind-and-time:
  about: Builds the id from the kind and the time, which two orders can share.
  misses: identity
rounds-up:
  about: Rounds to the nearest second, which may be one that had not begun.
  misses: timestamp
