splits-the-policy:
  about: Narrows the old policy, so that the two never compete.
  passes: true
version-two:
  about: Expects CQv2 to make a queue lazy.
  misses: on-disk
  says: Version 2
outranked:
  about: The right policy, which loses to the one that was there.
  misses: on-disk
  says: house-rules
drops-the-limit:
  about: Expects two policies to add up.
  misses: settings-kept
everything-lazy:
  about: Makes the short, urgent queue pay for the disk too.
  misses: checkout-fast
no-backlog:
  about: Frees the memory by throwing the messages away.
  misses: on-disk
gone-by-morning:
  about: Is lazy, and also expires whatever has waited for four hours.
  misses: on-disk
  says: TTL
