confirmed:
  about: Acknowledges a request only when its answer is confirmed.
  passes: true
no-correlation:
  about: Answers without saying to what.
  misses: correlated
  says: not set
own-id:
  about: Makes up a correlation id of its own.
  misses: correlated
  says: It should be
first-caller:
  about: Remembers the first reply queue, and uses it for everyone.
  misses: answered
forgets-the-monitor:
  about: Returns early, before the ack, when there is nobody to answer.
  misses: acked
  says: never acknowledged
acks-first:
  about: Acknowledges the request, and only then answers it.
  misses: acked
  says: before publishing
callback-api:
  about: The callback API, acknowledging each request on its answer's confirm.
  passes: true
skips-sold-out:
  about: Takes a product with 0 in stock for an unknown one, and does not answer.
  misses: answered
skips-known-ids:
  about: Takes a correlation id that it has seen for a repeat, although two tills may choose the same one.
  misses: answered
  says: got no answer
polls:
  about: Polls with `get`, and rests while the queue is empty.
  passes: true
ends-when-idle:
  about: Ends after two minutes without a request.
  misses: answered
