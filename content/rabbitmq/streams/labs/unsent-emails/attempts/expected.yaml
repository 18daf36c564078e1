remembers-ids:
  about: Reads the whole stream each time, and skips the orders that it has noted.
  passes: true
always-from-first:
  about: Misses nothing, and mails everyone again at each start.
  misses: none-twice
  says: more than once
from-last:
  about: Takes `last` to mean where this consumer last was.
  misses: none-missed
  says: x-stream-offset
repeats-the-last:
  about: Starts at the noted offset, which was already dealt with.
  misses: none-twice
no-note-means-next:
  about: Resumes properly, but skips what came before its first run.
  misses: from-the-start
zero-is-nothing:
  about: Takes offset 0 for no offset.
  misses: none-twice
uses-up-the-note:
  about: Acknowledges the note as it reads it, so that a run with no orders leaves none for the next.
  misses: none-twice
  says: was not there
takes-and-rewrites:
  about: Takes the note and then writes it back, so that a kill in between loses it.
  misses: none-twice
  says: was not there
notes-now-and-then:
  about: Writes its note a little after the email, by when it may have been killed.
  misses: none-twice
never-acks:
  about: Resumes properly, and stalls once more orders wait than its prefetch allows.
  misses: none-missed
no-note-means-last:
  about: Starts from `last` on its first run, which is the beginning only while there is one order.
  misses: from-the-start
remembers-a-hundred:
  about: Reads the whole stream each time, and remembers only the last hundred orders.
  misses: none-twice
