checks-in:
  about: Has no consumer, and keeps its queue in use by fetching from it.
  passes: true
seconds:
  about: Gives the expiry in seconds.
  misses: catches-up
  says: x-expires
still-exclusive:
  about: Expects the expiry to outrank exclusive.
  misses: catches-up
  says: exclusive
new-name-each-time:
  about: Keeps the queue, and cannot find it again.
  misses: catches-up
  says: amq.gen
one-name-for-all:
  about: Shares one queue among the tables.
  misses: catches-up
  says: next-table
for-ever:
  about: Keeps every queue.
  misses: nothing-left
fits-the-story:
  about: Waits just long enough for this outage, but not for one of 3 seconds.
  misses: catches-up
  says: 3 seconds
lingers:
  about: Goes just before the story looks, but after more than 8 seconds.
  misses: nothing-left
  says: 8 seconds
stale-too-soon:
  about: Keeps the queue for long enough, but not its notices.
  misses: catches-up
  says: TTL
