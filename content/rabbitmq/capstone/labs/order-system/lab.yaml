title: Build the order system
brief: |
  Design the queues of a shop, on a cluster of three nodes, and write the two programs that use them. Everything is
  published through the default exchange, with the name of a queue as its routing key. In this diagram, the names in
  brackets are queues.

  ```
  partners   checkout --> [turned-away]
  |          |        if refused
  v          v
  [  orders   ] --> [orders.parked]
  |             if invalid, or failing
  v
  worker --> [shipments] --> many teams
  ```

  `topology.js` runs once, and declares `orders`, `orders.parked` and `shipments`. `policies.sh` runs after it, and you
  may leave it empty. The queue `turned-away` already exists. Keep connecting to `AMQP_URL`, as the starter code does.
  It always names a node that is running.

  `checkout.js` publishes each order in `input.json` to `orders`, as JSON, and exits. Partners publish to `orders` too.
  The limit on waiting orders is 10. Beyond that, the queue must refuse new orders, and must never drop one that it has
  accepted. The checkout publishes each refused order to `turned-away`, unchanged.

  `worker.js` consumes from `orders`, and holds at most 5 orders at a time. For the order `order-17` it publishes
  `{"shipped": "order-17"}` to `shipments`. Any number of teams must be able to read all of `shipments` from the
  beginning, at any time.

  A message that is not a JSON object with a string `id` must go to `orders.parked` on its first delivery. A message
  that another team’s worker keeps requeueing must go there after 2 to 5 deliveries.

  All of this must keep working while any one node is down. Nothing that the broker has confirmed may be lost, however
  long it waits, even if the whole broker restarts or crashes at any moment. The only exception is a message that the
  broker is dead-lettering at that moment. Your programs do not need to reconnect. After a failure, it is acceptable to
  ship an order twice. The server also tests failures that the story here does not show.
hints:
  - >-
    Work on one goal at a time, from the top. Start with the queue types. Which queues must work while a node is down,
    and which must keep messages after they are read?
  - >-
    `orders` needs a length limit, an overflow mode, a delivery limit and a dead-letter exchange. The queue that
    receives the dead letters must also work while a node is down.
  - >-
    Only a confirm tells the checkout whether an order was accepted. Wait for each confirm before you send the next
    order, because a quorum queue takes a moment to tell publishers that it is full.
  - >-
    The worker needs a prefetch, and confirms for what it publishes. It should acknowledge an order only after the
    shipment is confirmed. If it cannot read a message, it should reject it without requeue.
  - >-
    Make `orders` and `orders.parked` quorum queues, and `shipments` a stream. On `orders`, set a maximum length of 10,
    `reject-publish`, a delivery limit of 3, and the default exchange with the key `orders.parked` for dead letters.
steps:
  declare: Declare `turned-away`
  morning: Run `checkout` with the morning’s orders
  kill: Kill one node
  bad-body: A partner sends something that is not JSON
  other-node: Run `worker` on another node
  node-returns: Start the dead node
  poison: A partner sends an order that another worker cannot handle
  handed-back: That worker keeps requeueing it
  flood: Run `checkout` with too many orders
  worker-again: Run `worker` again
  courier: "`courier` reads `shipments` from the beginning"
  auditor: "`auditor` reads `shipments` from the beginning"
goals:
  restart: The morning’s orders survive a restart, however long they wait
  dead-node: They are shipped while a node is dead
  bad-body: An invalid message is parked on its first delivery
  poison: An order that keeps being requeued is parked
  flood: When too many orders arrive, each is either kept or sent to `turned-away`
  careful-worker: The worker holds at most 5 orders, and acknowledges none too early
  history: Two teams each read every shipment
hidden:
  goals:
    crash: A crash just after the checkout exits loses nothing
    shared-flood: No order is lost when too many arrive and some are already waiting
    crash-at-work: A crash while the worker is busy loses nothing
