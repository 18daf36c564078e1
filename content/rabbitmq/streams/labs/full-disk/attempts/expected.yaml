by-policy:
  about: Sets the segment size with a policy that is there before the stream.
  passes: true
lower-limit:
  about: Lowers the limit, which was never the trouble.
  misses: fits
  says: whole segments
adds-an-age:
  about: Adds a limit on age, which also waits for a segment to close.
  misses: fits
keeps-too-little:
  about: Small segments, and a limit that leaves too few of them.
  misses: recent
  says: retention
classic-with-a-limit:
  about: Gets an exact limit from a queue that the first reader empties.
  misses: still-a-stream
short-memory:
  about: Has small segments, and an age limit that removes readings which are still needed.
  misses: recent
