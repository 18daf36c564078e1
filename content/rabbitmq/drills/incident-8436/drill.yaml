title: A queue that only grows
brief: |
  Monitoring says that one queue has been growing since the last release. The team that owns it says that their service
  is running and busy. A few customers also missed an email when the services were last restarted.
hints:
  - >-
    List the queues and the consumers. Is each service reading what the brief says that it reads?
  - >-
    What happens to that service's queue while the service is stopped?
cause: A service read from a temporary queue in place of its durable one
lesson: queue-properties
debrief: |
  `mailer.js` declared an exclusive queue with a name from the server, as many examples do. That queue is deleted with
  its connection, along with whatever is in it. Meanwhile `receipts` was still bound, and filled up with no consumer.

  The sign is an `amq.gen-` queue beside a named queue that nobody reads. Exclusive queues suit data that matters only
  while the reader is connected. Work that must be done needs a durable queue with a fixed name.
edits:
  - file: mailer.js
    replace: "assertQueue('receipts')"
    with: "assertQueue('', { exclusive: true })"
