title: Orders are taking longer and longer
brief: |
  The shop was fine when it opened. It got slower by the minute, and now almost no order is paid for. The bank says that
  it has never had so many calls from us.
hints:
  - >-
    Compare how many messages a queue delivers with how many are acknowledged.
  - >-
    Read the logs. Are the services busy with new work?
cause: A message that can never succeed was requeued for ever
lesson: retries-and-poison
debrief: |
  `payments.js` called `nack` for every failure, and amqplib's `nack` requeues unless you tell it not to. A declined
  card fails every time, so each declined order came straight back and kept a prefetch slot busy. In the end they had
  all 10.

  The sign is a high delivery rate with few acknowledgements. Reject a permanent failure without requeueing, so that it
  is dead-lettered. Retry only temporary failures, and after a delay.
edits:
  - file: payments.js
    replace: "channel.nack(message, false, false);"
    with: "channel.nack(message);"
