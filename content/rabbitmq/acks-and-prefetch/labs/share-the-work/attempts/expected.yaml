fetches-one:
  about: Asks for the next cake only when the last is done.
  passes: true
one-in-reserve:
  about: Keeps a second cake at hand.
  passes: true
zero:
  about: Takes a prefetch of 0 to mean none in advance.
  misses: holds-few
  says: at once
too-late:
  about: Sets the limit after it has begun to consume.
  misses: holds-few
  says: before it began
acks-on-arrival:
  about: Frees its place before the cake is baked, so the limit never bites.
  misses: all-baked
  says: before publishing
automatic:
  about: Expects the limit to hold without acknowledgements.
  misses: holds-few
  says: automatic
skips-the-oven:
  about: Reports cakes without baking them.
  misses: shared
bins-the-rest:
  about: Bakes two cakes, and throws away the next two.
  misses: all-baked
  says: discarded
reports-early:
  about: Reports each cake as baked before it goes into the oven.
  misses: all-baked
  says: oven
fixed-time:
  about: Bakes every cake for a second, whatever it needs.
  misses: all-baked
  says: bakeMs
waits-for-confirms:
  about: Acknowledges a cake only when the broker has confirmed its report.
  passes: true
