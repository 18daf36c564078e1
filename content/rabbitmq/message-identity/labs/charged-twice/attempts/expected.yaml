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
ack-on-a-timer:
  about: Acknowledges 200 ms after a delivery, while charges go out one confirm at a time.
  misses: settled
last-id-only:
  about: Remembers only the previous id.
  misses: not-twice
last-hundred:
  about: Remembers the last 100 ids, to save memory.
  misses: not-twice
forgets-in-an-hour:
  about: Forgets each id after an hour.
  misses: not-twice
polls:
  about: Polls with `get`, and rests while the queue is empty.
  passes: true
searches-the-text:
  about: Looks for an id in the text of the ledger, where it also finds the start of a longer id.
  misses: all-charged
