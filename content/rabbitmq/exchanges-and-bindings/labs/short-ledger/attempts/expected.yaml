own-exchange:
  about: Feeds an exchange of its own from `money`, and binds its queue to that.
  passes: true
only-the-queue:
  about: Gets a queue of its own, and keeps the narrow pattern.
  misses: all-checked
  says: reached only
only-the-pattern:
  about: Widens the pattern, and still shares the queue.
  misses: ledger-whole
  says: one consumer
takes-everything:
  about: Binds to every key.
  misses: all-checked
  says: should not be among them
puts-them-back:
  about: Shares the queue, and republishes what it took.
  misses: ledger-whole
  says: more than once
sorts-them-itself:
  about: Takes every event, and discards those that are not payments.
  misses: all-checked
  says: should not be among them
counts-the-words:
  about: Binds one pattern for each length of key that it has seen.
  misses: all-checked
up-to-six-words:
  about: Binds a pattern for every length of key that seems likely.
  misses: all-checked
short-queue:
  about: Caps its queue, which drops payments if it falls behind.
  misses: all-checked
  says: fell behind
automatic:
  about: Uses automatic acknowledgement, which the brief rules out.
  misses: all-checked
  says: automatic
