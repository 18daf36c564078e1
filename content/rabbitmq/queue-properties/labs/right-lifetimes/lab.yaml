title: Give each queue the right lifetime
brief: |
  A shop publishes every order to the fanout exchange `sales`, which copies it to each queue
  that is bound to it. The orders are persistent, which means that a durable queue keeps them through a restart.
  Two programs listen, and each has declared the wrong kind of queue.

  `invoicer.js` takes orders from the queue `invoices` and acknowledges each one. It must never miss an order, even
  while it is switched off for the night, or when the broker restarts.

  `screen.js` shows orders as they arrive. Two copies of it run at once, and each must show every order. A screen does
  not need the orders that arrived while it was off, so its queue must be deleted within a minute after it stops.

  Fix the declaration in each file.
hints:
  - >-
    For each queue, ask who needs it, and for how long. `invoices` is needed even when no program is running. A screen’s
    queue is needed only while that screen runs.
  - >-
    `invoices` must still exist after its consumer stops, so it cannot be auto-delete or exclusive. It must survive a
    restart, so it must be durable.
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
  nothing-left: The screens’ queues are deleted after they stop
