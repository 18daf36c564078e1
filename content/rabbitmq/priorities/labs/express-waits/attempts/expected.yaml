fetches:
  about: Asks for the next parcel only when the bench is free.
  passes: true
zero:
  about: Takes a prefetch of 0 for the smallest.
  misses: express-soon
  says: delivered already
too-late:
  about: Sets the prefetch after the consumer has started.
  misses: express-soon
starts-late:
  about: Dawdles until the first express parcel is there, and then takes everything.
  misses: express-soon
all-at-once:
  about: Packs everything at the same time.
  misses: all-packed
  says: one bench
acks-first:
  about: Acknowledges as the packing starts.
  misses: all-packed
  says: loses the work
waits-for-both:
  about: Packs nothing until both express parcels are there, so that none is finished ahead of them.
  misses: all-packed
  says: idle
naps-when-empty:
  about: Sleeps for five seconds whenever the queue is empty.
  misses: all-packed
  says: idle
holds-three:
  about: Takes the largest prefetch that keeps the promise.
  passes: true
four-at-a-time:
  about: Fetches four parcels at once, which is too many if an express one comes just afterwards.
  misses: express-soon
backs-off:
  about: Doubles its sleep while the queue is empty, up to two seconds.
  misses: all-packed
  says: idle
