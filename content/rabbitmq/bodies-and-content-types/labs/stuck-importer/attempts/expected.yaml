polls:
  about: Fetches one message at a time until the queue is empty.
  passes: true
discards:
  about: Rejects bad messages, with nowhere for them to go.
  misses: parked
  says: dropped
syntax-only:
  about: Takes any JSON for an order.
  misses: imported
  says: should not be among them
ignores-the-label:
  about: Imports a cancellation, because it has the shape of an order.
  misses: imported
through-a-string:
  about: Parks a copy that has been through a string.
  misses: parked
  says: damaged
acks-first:
  about: Acknowledges a message before passing it on.
  misses: drained
  says: before publishing
automatic-ack:
  about: Lets the broker forget each message before it is safe elsewhere.
  misses: drained
  says: automatic
any-number:
  about: Takes any number for a quantity, whole or not.
  misses: imported
any-id:
  about: Checks that there is an id, but not that it is text.
  misses: imported
truthy-fields:
  about: Takes a quantity of 0 for a missing one.
  misses: imported
parks-redelivered:
  about: Takes any message that has been delivered before for a bad one.
  misses: imported
label-begins-with:
  about: Accepts a content type that only begins as it should.
  misses: imported
