shortens-the-stack:
  about: Cuts short the one long entry that it has seen, and expects no other.
  misses: whole
only-the-body:
  about: Expects the threshold to count only the body.
  misses: small
  says: headers count too
only-the-headers:
  about: Trims the headers, and leaves the indentation.
  misses: small
  says: body alone
no-headers:
  about: Drops the headers that the consumer needs along with the one that it does not.
  misses: traceable
cuts-the-scan:
  about: Gets under the threshold by leaving data out.
  misses: whole
goes-transient:
  about: Expects a transient message to stay out of the stores.
  misses: small
one-at-a-time:
  about: Picks the headers from a list, adds a few small properties, and waits for each confirm.
  passes: true
strips-every-space:
  about: Removes the indentation with a pattern, which also takes the spaces out of text.
  misses: whole
keeps-small-entries:
  about: Leaves out only the long entries, although many short ones add up.
  misses: small
