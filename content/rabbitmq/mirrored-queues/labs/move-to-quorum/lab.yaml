title: Move a mirrored queue to quorum
brief: |
  The cluster runs RabbitMQ 3.13, and will soon be upgraded. Before that, the mirrored queue `orders` must be replaced.
  It has a backlog, and is bound to the exchange `sales` with the key `placed`. It was declared with `x-queue-mode` set
  to `lazy` and `x-max-length` set to 10000.

  Write `migrate.js`. When it exits, a quorum queue `orders.v2` with the same length limit must have the binding and the
  whole backlog, and `orders` must be deleted. Each order must keep its body and its `message_id`.

  The shop stays open, so an order can arrive at any moment. `sales` must always have a queue for it, and `orders.v2`
  must be bound before `orders` is emptied. An order that arrives while both queues are bound may be packed twice.

  No order may leave `orders` until the broker has confirmed it in `orders.v2`, where it must be able to wait for any
  length of time. The new queue must survive the loss of any one node. The lab kills one to check.
hints:
  - >-
    There are five steps: declare the new queue, bind it, unbind the old queue, move the backlog, and delete the old
    queue. Run the starter code to see why the first step fails.
  - >-
    A quorum queue refuses `x-queue-mode`, and has no need of it. For the backlog, `get` (in pika, `basic_get`) gives
    one message at a time, until there are none left.
  - >-
    For each message: publish its body with its properties, wait for the confirm (`waitForConfirms` in amqplib; pika
    waits by itself), and only then acknowledge.
steps:
  policy: A policy mirrors `orders`
  declare: The shop declares `sales` and `orders`
  backlog: A backlog builds up
  shop-open: The shop stays open
  confirms: Wait until the shop has its confirms
  other-node: The shop publishes more, through another node
  packer: The packer works through `orders.v2`
goals:
  replaced: A quorum queue with the same limit has replaced `orders`
  all-packed: The packer gets every order, old and new, with its id
  no-gap: "`sales` always has a queue for an order"
  safe-move: No order leaves the old queue before it is safe in the new
