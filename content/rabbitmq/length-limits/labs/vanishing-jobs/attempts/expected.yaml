broker-forwards:
  about: Lets the broker dead-letter what it refuses.
  passes: true
no-limit:
  about: Removes the limit.
  misses: limit
unhandled-nack:
  about: Has the queue refuse, and crashes at the first refusal.
  misses: declined
  says: nacked
declines-the-oldest:
  about: Dead-letters the jobs that had been accepted.
  misses: kept
  says: length limit
counts-first:
  about: Looks for room before each publish, which races with the other branches.
  misses: declined
  says: out of date
refused-elsewhere:
  about: Counts first, and has another queue do the refusing, while `jobs` still drops its oldest.
  misses: declined
  says: refused 0
all-in-flight:
  about: Offers every job at once, and follows each one through to a confirm.
  passes: true
silence-means-yes:
  about: Takes 100 ms without a nack to mean that the job was accepted.
  misses: declined
silence-means-no:
  about: Declines a job whose confirm takes over a second, although the queue has it.
  misses: declined
trusts-the-count:
  about: Expects no refusal while its count says that there is room, although another branch may take that room.
  misses: declined
stops-waiting:
  about: Waits for an answer for 5 seconds at most, and then goes on.
  misses: declined
