title: The emails have stopped
brief: |
  Customers got their emails for about a minute after the last release, and then no more. Parcels still go out. A
  restart of the services helps, but only for a short time.
hints:
  - >-
    Which queue is growing? Look at its other numbers too, and at when they stopped changing.
  - >-
    Follow each kind of order through the service that reads that queue, to the end of the function.
cause: One path through the consumer never acknowledged its message
lesson: acks-and-prefetch
debrief: |
  `mailer.js` returned early for an order with no email address, before its `ack`. Each such message kept one of the 10
  prefetch slots. When all 10 were taken, the broker stopped delivering. A restart requeued them, so it helped only
  until they filled the slots again.

  The sign is an unacknowledged count that climbs to the prefetch and stays there, while nothing is acknowledged. Every
  path through a consumer must acknowledge or reject its message. A higher prefetch only delays the stop.
edits:
  - file: mailer.js
    replace: |2
        if (order.email && !sent.has(messageId)) {
          await publish(channel, '', 'emails', await writeEmail(order));
          sent.add(messageId);
        }
    with: |2
        if (!order.email) return;
        if (!sent.has(messageId)) {
          await publish(channel, '', 'emails', await writeEmail(order));
          sent.add(messageId);
        }
