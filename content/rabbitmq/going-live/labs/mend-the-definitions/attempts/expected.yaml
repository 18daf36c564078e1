fanout-for-failures:
  about: Makes `failed` a fanout, so that a dead letter’s key does not matter.
  passes: true
still-shadowed:
  about: Mends the lower policy, and leaves the one that outranks it.
  misses: [parked, flood]
first-key:
  about: Leaves dead letters their first key, which no binding matches.
  misses: parked
  says: reached no queue
at-most-once:
  about: Has a route that works, unless a node fails at that moment.
  misses: parked
  says: loses the dead letter
drops-the-oldest:
  about: Has the limit, with the default overflow.
  misses: flood
parked-on-one-node:
  about: Replicates the work, and not the queue of failures.
  misses: node-lost
parked-has-a-limit:
  about: Leaves `parked` its default delivery limit.
  misses: stays
  says: -1
