title: Build the order system
brief: |
  Design the queues of a shop, on a cluster of three nodes, and write the two programs that use them. Everything is
  published through the default exchange, with the name of a queue as its routing key.

  `topology.js` runs once, and declares `orders`, `orders.parked` and `shipments`. `policies.sh` is played after it,
  if you want it. The queue `turned-away` is there already. Keep connecting to `AMQP_URL`, as the starter
  does: it always names a node that is running.

  `checkout.js` publishes each order in `input.json` to `orders`, as JSON, and exits. Partners publish there too.
  The limit on waiting orders is 10: beyond it, new ones are refused, and none that was accepted is dropped. The checkout
  publishes each order that is refused to `turned-away`, unchanged.

  `worker.js` takes from `orders`, at most 5 at a time. For the order `order-17` it publishes
  `{"shipped": "order-17"}` to `shipments`. Any number of teams must be able to read all of `shipments` from the
  beginning, whenever they like.

  A message that is not a JSON object with a text `id` must go to `orders.parked` on its first delivery. One that
  another team’s worker keeps handing back must go there after 2 to 5 deliveries.

  All of this must keep working while any one node is dead. Nothing that the broker has confirmed may be lost, however
  long it waits, or if the whole broker restarts or crashes at any moment. The one exception is a message that the broker is
  dead-lettering just then. Your programs need not reconnect, and after a failure, shipping an order twice is tolerable.
  The server plays more failures than the story here.
hints:
  - >-
    Take one goal at a time, from the top. Begin with the types: which queues must work with a node dead, and which must
    keep what has been read?
  - >-
    `orders` needs a length limit, an overflow rule, a delivery limit and somewhere to send dead letters. The place
    where they go has to survive a dead node too.
  - >-
    Only a confirm tells the checkout whether an order was accepted. Wait for each before sending the next: a quorum
    queue takes a moment to tell publishers that it is full.
  - >-
    The worker needs a prefetch and confirms of its own. It acknowledges an order only when the shipment is confirmed,
    and rejects what it cannot read without requeueing it.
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
  handed-back: That worker keeps handing it back
  flood: Run `checkout` with a flood of orders
  worker-again: Run `worker` again
  courier: "`courier` reads `shipments` from the beginning"
  auditor: "`auditor` reads `shipments` from the beginning"
goals:
  restart: The morning’s orders survive a restart, and any wait
  dead-node: They are shipped while a node is dead
  bad-body: What is not an order is parked at once
  poison: An order that keeps coming back is parked
  flood: In a flood, each order is either kept or turned away
  careful-worker: The worker takes few orders, and never lets one go too soon
  history: Two teams each read every shipment
hidden:
  goals:
    crash: A crash just after the checkout exits loses nothing
    shared-flood: A flood that finds orders already waiting is accounted for
    crash-at-work: A crash while the worker is busy loses nothing
