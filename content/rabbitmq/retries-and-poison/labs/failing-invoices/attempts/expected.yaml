at-least-once:
  about: Allows three tries, and dead-letters at least once through the default exchange.
  passes: true
off-by-one:
  about: Takes the limit for the number of deliveries.
  misses: bounded
  says: again 5 times
too-strict:
  about: Gives up on invoices that would have worked.
  misses: rendered
  says: delivery limit
limit-only:
  about: Drops them sooner.
  misses: kept
  says: no dead-letter exchange
redeclares:
  about: Replaces the queue, and its backlog with it.
  misses: rendered
  says: deleted
second-policy:
  about: Adds a policy, which displaces the first.
  misses: rule-kept
  says: the one policy
kept-for-a-while:
  about: Gives the failed invoices a TTL, so that they vanish later instead.
  misses: kept
  says: TTL
keeps-the-last-hundred:
  about: Limits the length of `invoices.failed`, so that the oldest vanish after all.
  misses: kept
  says: limit of
