one-at-a-time:
  about: The callback API, waiting for each confirm before the next publish.
  passes: true
no-confirms:
  about: Persistent messages, and no confirms.
  misses: [confirmed, crash-safe]
  says: without confirms
confirmed-but-transient:
  about: Takes a confirm for a promise that the message is on disk.
  misses: kept
  says: transient
never-waits:
  about: Opens a confirm channel, and closes it without waiting.
  misses: confirmed
  says: still unconfirmed
sleeps-instead:
  about: Waits a few seconds in the hope that the broker has written everything.
  misses: confirmed
replaces-the-queue:
  about: Swaps in a quorum queue, which keeps transient messages too.
  misses: same-queue
sleeps-for-confirms:
  about: Opens a confirm channel, and then sleeps in place of waiting for the confirms.
  misses: [confirmed, crash-safe]
  says: still unconfirmed
never-ends:
  about: Neither waits nor closes, so it stays connected until the confirms have come.
  misses: confirmed
  says: An open connection
waits-two-minutes:
  about: Gives up on the confirms after two minutes, and ends as if it had them.
  misses: confirmed
