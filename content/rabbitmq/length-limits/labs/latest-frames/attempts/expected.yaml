quorum:
  about: Uses a quorum queue, and names the overflow mode.
  passes: true
count-only:
  about: Limits the count, and lets the size grow.
  misses: by-size
keeps-the-oldest:
  about: Refuses new frames, and so keeps the stale ones.
  misses: by-count
  says: refused
policy-names:
  about: Uses the keys of a policy as arguments.
  misses: [by-count, by-size]
gone-when-unwatched:
  about: Has both limits, and an expiry that deletes the queue on a quiet weekend.
  misses: by-count
  says: expiry
