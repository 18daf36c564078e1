default-exchange:
  about: Names the default exchange itself.
  passes: true
wrong-name:
  about: Misspells the queue, which is not an error.
  misses: waiting
  says: did not exist
not-json:
  about: Turns the order into `[object Object]`.
  misses: waiting
  says: "[object Object]"
not-bytes:
  about: Passes text where bytes are needed.
  misses: waiting
  says: not a buffer
whole-list:
  about: Sends the whole list each time.
  misses: delivered
  says: different body
as-ascii:
  about: Encodes the text as ASCII, which damages an accent.
  misses: waiting
one-by-one:
  about: Waits for the broker to confirm each order.
  passes: true
