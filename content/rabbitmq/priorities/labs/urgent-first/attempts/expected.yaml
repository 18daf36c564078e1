spaced-out:
  about: Leaves room between the levels, and gives newsletters no priority at all.
  passes: true
plain-queue:
  about: Sets priorities that the queue ignores.
  misses: [few-levels, in-order]
  says: ignores
above-the-maximum:
  about: Uses two priorities that both count as the maximum.
  misses: in-order
  says: too early
first-is-one:
  about: Takes 1 for the most urgent.
  misses: in-order
every-level:
  about: Asks for all the levels that there are.
  misses: few-levels
  says: inner queue
republishes:
  about: Takes the waiting mail out, and puts it all back in order.
  misses: in-order
  says: Publish each message once
sorts-the-batch:
  about: Sorts each batch, so the second still waits behind the first.
  misses: in-order
ranks-what-it-sees:
  about: Numbers the kinds that are in each run, so that two runs can disagree.
  misses: in-order
