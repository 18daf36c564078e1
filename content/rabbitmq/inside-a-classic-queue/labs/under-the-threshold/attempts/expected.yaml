shortens-the-stack:
  about: Keeps every header, and cuts the long one short.
  passes: true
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
