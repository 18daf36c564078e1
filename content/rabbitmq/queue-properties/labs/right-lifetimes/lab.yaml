title: Give each queue the right lifetime
brief: |
  A shop publishes every order to the fanout exchange `sales`, which copies it to each queue
  that is bound to it. The orders are persistent, which means that a durable queue keeps them through a restart.
  Two programs listen, and each has declared the wrong kind of queue.

  `invoicer.js` takes orders from the queue `invoices` and acknowledges each one. It must never miss an order: not
  while it is switched off for the night, and not when the broker restarts.

  `screen.js` shows orders as they come in. Two copies of it run at once, and each must show every order. A screen
  has no use for orders that came while it was off, so within a minute of its stopping, its queue must be gone.

  Fix the declaration in each file.
hints:
  - >-
    Ask of each queue: who needs it, and for how long? `invoices` belongs to the business. A screen’s queue belongs to
    one running program.
  - >-
    `invoices` has to outlive its consumer, so it cannot be auto-delete or exclusive. It has to outlive a restart, so it
    must be durable.
  - >-
    Consumers of one queue share its messages, so each screen needs its own. Let the broker name it, and tie it to the
    connection: `assertQueue('', { exclusive: true })` in Node, or `queue_declare('', exclusive=True)` in Python.
steps:
  declare: The shop declares the exchange `sales`
  kitchen-screen: Start `screen` as `kitchen-screen`
  counter-screen: Start `screen` as `counter-screen`
  day: The shop publishes the day’s orders
  minute: Let a minute pass
  night: More orders come in overnight
  invoicer-again: Run `invoicer` again
goals:
  backlog-waits: The night’s orders wait in `invoices` while nobody consumes
  all-invoiced: Every order is invoiced, despite the restart
  every-screen: Each screen gets every one of the day’s orders
  nothing-left: The screens leave no queue behind
