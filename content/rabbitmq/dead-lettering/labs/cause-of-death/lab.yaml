title: Report why each message was dead-lettered
brief: |
  Several queues send their dead letters to the queue `dead`. Some messages were dead-lettered twice before they got
  there. The on-call engineer wants to know where each problem started.

  Write `coroner.js`. For each message in `dead`, publish a report to `reports`, such as
  `{"id":"order-17","queue":"packing","reason":"expired"}`. The report has the `id` from the message’s body, the first
  queue that dead-lettered it, and the broker’s reason at that time. Then acknowledge the message.
hints:
  - Run it, and read the headers that it prints. Find a message with two entries in `x-death`. Which is the older?
  - >-
    `x-death` has the latest entry first. There are also headers that describe only the first dead-lettering.
  - Read `x-first-death-queue` and `x-first-death-reason` from the headers, or take the last entry of `x-death`.
steps:
  declare: Declare the queues
  orders: The shop publishes orders
  bad-day: A worker rejects some messages
  dead-letters: The dead letters arrive in `dead`
goals:
  reported: Each report names the first queue and reason
  acked: Every dead letter is acknowledged, after its report
