own-header:
  about: Publishes to the waiting queue itself, and counts in a header of its own.
  passes: true
counts-in-memory:
  about: Keeps the count where a restart loses it.
  misses: paced
  says: outlive
counts-entries:
  about: Counts the entries of `x-death`, of which one failure makes two.
  misses: paced
  says: "2 for"
seconds:
  about: Gives the wait in seconds, so the tries are spent before the host recovers.
  misses: [recovered, paced]
for-ever:
  about: Never gives up.
  misses: parked
sleeps:
  about: Waits in the consumer, with everything else behind it.
  misses: unblocked
parks-and-rejects:
  about: Parks a copy and rejects the hook as well, so that it goes on round the loop.
  misses: parked
  says: more than once
parks-on-third-delivery:
  about: Parks a hook on its third delivery, without trying it.
  misses: recovered
pauses-on-failure:
  about: Holds each failed hook for half a second, which holds up the rest once they fill its prefetch.
  misses: unblocked
