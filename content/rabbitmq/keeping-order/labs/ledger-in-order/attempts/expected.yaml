chains-the-work:
  about: Keeps a large prefetch, and starts each entry when the last one is done.
  passes: true
exclusive-consumer:
  about: Uses an exclusive consumer, which a quorum queue does not enforce.
  misses: in-order
prefetch-only:
  about: Takes one entry at a time, in each of two copies.
  misses: in-order
  says: shares its messages
active-but-concurrent:
  about: Has one active consumer, which works on ten entries at once.
  misses: in-order
  says: given both
on-the-consumer:
  about: Gives the argument to the consumer, where it means nothing.
  misses: in-order
  says: shares its messages
skips-the-check:
  about: Stays in order by leaving out the work.
  misses: in-order
  says: before the work
acks-first:
  about: Acknowledges before the work, so that a kill loses the entry.
  misses: [takes-over, safe]
stops-waiting:
  about: Waits for a confirm for 400 ms at most, and then acknowledges anyway.
  misses: safe
