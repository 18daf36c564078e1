title: Report each cause of death
brief: |
  Several queues send their dead letters to the queue `dead`. Some messages have died twice on the way there. The
  on-call engineer wants to know where the trouble began.

  Write `coroner.js`. For each message in `dead`, publish a report to `reports`, such as
  `{"id":"order-17","queue":"packing","reason":"expired"}`: the `id` from its body, the queue in which it first
  died, and the broker’s reason for that first death. Then acknowledge the message.
hints:
  - Run it, and read the headers that it prints. Find a message with two entries in `x-death`. Which is the older?
  - "`x-death` has the latest death first. There are also headers that hold only the first."
  - Read `x-first-death-queue` and `x-first-death-reason` from the headers, or take the last entry of `x-death`.
steps:
  declare: Declare the queues
  orders: The shop publishes orders
  bad-day: A worker has a bad day
  dead-letters: The dead letters gather
goals:
  reported: Each report names the first death
  acked: Every dead letter is acknowledged, after its report
