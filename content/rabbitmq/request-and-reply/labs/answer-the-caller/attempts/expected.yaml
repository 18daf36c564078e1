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
