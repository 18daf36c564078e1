by-policy:
  about: Declares only the types, sets the rest by policy, and has the worker park bad bodies itself.
  passes: true
classic-orders:
  about: Trusts a durable classic queue, which lives on one node.
  misses: dead-node
transient-orders:
  about: Sends transient messages to a classic queue.
  misses: restart
  says: transient
classic-parking:
  about: Replicates the orders, but not the place where they are parked.
  misses: bad-body
retries-bad-bodies:
  about: Leaves it to the delivery limit to park what can never be read.
  misses: bad-body
  says: deliveries
default-limit:
  about: Relies on the default delivery limit.
  misses: poison
  says: "21"
drops-the-oldest:
  about: Leaves the overflow rule at its default.
  misses: flood
  says: length limit
ignores-refusals:
  about: Never tells the customers who were refused.
  misses: flood
  says: refused
counts-to-ten:
  about: Guesses which orders fit, and does not ask the broker.
  misses: shared-flood
turns-all-away:
  about: Turns orders away when there is room for them.
  misses: flood
  says: room
acks-before-the-confirm:
  about: Lets an order go while its shipment may still be lost.
  misses: careful-worker
  says: confirmed
no-prefetch:
  about: Takes the whole backlog at once.
  misses: careful-worker
  says: prefetch
quorum-shipments:
  about: Keeps shipments in a queue, which forgets what has been read.
  misses: history
placed-on-node-2:
  about: Puts the parking queue on a node that the usual play spares.
  misses: bad-body
any-json:
  about: Takes whatever parses to be an order.
  misses: bad-body
fire-and-forget:
  about: Asks how full the queue is, and never waits for a confirm.
  misses: crash
  says: without confirms
parks-after-the-ack:
  about: Acknowledges a bad message, and only then publishes it to the parking queue.
  misses: bad-body
  says: before publishing
any-id:
  about: Ships an order whose id is a number.
  misses: bad-body
turns-away-unconfirmed:
  about: Waits for confirms from `orders`, but not from `turned-away`.
  misses: shared-flood
  says: without confirms
ack-after-a-pause:
  about: Acknowledges an order 100 ms after publishing its shipment, without looking at the confirm.
  misses: careful-worker
expiring:
  about: Gives every queue a time limit that is longer than any test.
  misses: [restart, bad-body, history]
parks-redeliveries:
  about: Takes every redelivered order for poison, although a crash redelivers good ones.
  misses: crash-at-work
polls:
  about: Sends the whole flood at once, and has the worker poll with `get`.
  passes: true
truthy-id:
  about: Takes an order whose id is the empty text for a bad message.
  misses: dead-node
