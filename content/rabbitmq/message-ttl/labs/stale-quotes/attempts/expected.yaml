default-exchange:
  about: A quorum queue that dead-letters through the default exchange, under a new routing key.
  passes: true
seconds:
  about: Gives the TTL in seconds.
  misses: [sixty-seconds, fresh-only]
no-dead-letters:
  about: Expires the quotes, and keeps none.
  misses: stale-kept
  says: no dead-letter exchange
queue-as-exchange:
  about: Names the queue where an exchange is wanted.
  misses: stale-kept
  says: does not exist
wrong-key:
  about: Binds by the queue's name, though a dead letter keeps its own routing key.
  misses: stale-kept
  says: no binding matched
queue-expiry:
  about: Confuses the queue's expiry with its messages'.
  misses: [fresh-only, stale-kept]
  says: x-expires
stale-expire-too:
  about: Gives both queues the TTL, so the evidence goes a minute later.
  misses: stale-kept
keeps-the-last-hundred:
  about: Limits the length of `quotes.stale`, so the auditors lose the oldest.
  misses: stale-kept
  says: limit of
