replicates-all-three:
  about: Leaves the publisher alone, and moves the three lasting queues to a type that keeps everything.
  passes: true
quorum-everywhere:
  about: Gives every queue the most protection, so that old prices survive too.
  misses: prices
durable-and-persistent:
  about: Expects a cluster to copy a durable classic queue.
  misses: payments
only-the-queues:
  about: Fixes the declarations, and leaves `durable` where `persistent` belongs.
  misses: invoices
  says: transient
only-the-messages:
  about: Expects a persistent message to outlive its queue.
  misses: receipts
  says: not durable
payments-on-node-2:
  about: Dodges the death by putting a classic queue on another node.
  misses: payments
well-timed-expiry:
  about: Has the prices expire while the broker is down.
  misses: prices
two-members:
  about: Keeps `payments` on two nodes, so that the one which is left is no majority.
  misses: payments
