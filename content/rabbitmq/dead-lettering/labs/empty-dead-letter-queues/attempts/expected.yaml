topic-exchange:
  about: Keeps the original keys, and matches them with patterns.
  passes: true
fanout:
  about: Sends every dead letter to both queues.
  misses: [orders, refunds]
  says: should not be among them
patterns-on-direct:
  about: Binds patterns to an exchange that does not know them.
  misses: [orders, refunds]
  says: no binding matched
redeclares:
  about: Replaces a live queue, to give it arguments.
  misses: undisturbed
binds-todays-keys:
  about: Binds each key that is in the backlog, and so misses a region that opens later.
  misses: [orders, refunds]
  says: no binding matched
dead-queues-expire:
  about: Routes properly, to queues that are deleted when nobody has looked at them for a day.
  misses: [orders, refunds]
  says: expiry
