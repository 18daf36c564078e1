claims-first:
  about: Works on many at once, and claims each id before it waits for anything.
  passes: true
memory-only:
  about: Forgets what was charged before it started.
  misses: not-twice
  says: in the ledger
ledger-only:
  about: Never adds to what it knows.
  misses: not-twice
  says: earlier in this run
races:
  about: Checks many at once, and records each only after a wait.
  misses: not-twice
  says: earlier in this run
by-body:
  about: Takes two equal purchases for one.
  misses: all-charged
still-trusts-the-flag:
  about: Checks the id, and skips redeliveries too.
  misses: all-charged
rejects-repeats:
  about: Rejects a repeat, as if it were a failure.
  misses: settled
careful-when-marked:
  about: Acknowledges first, unless the message is marked as redelivered.
  misses: settled
  says: before publishing
