moves-the-messages:
  about: Copies the backlog to the new queue, and lets go of each original once the broker has confirmed its copy.
  passes: true
moves-them-carelessly:
  about: Takes each message out of the old queue before its copy is in the new one.
  misses: no-gap
  says: automatic
unbinds-first:
  about: Leaves a gap between the two bindings.
  misses: no-gap
  says: before the new one
never-unbinds:
  about: Leaves both queues bound, so that orders are invoiced twice.
  misses: [switched, all-invoiced]
deletes-at-once:
  about: Deletes the old queue along with its backlog.
  misses: all-invoiced
  says: deleted it
forgets-the-backlog:
  about: Consumes only from the new queue. The guard on the deletion saves the backlog.
  misses: [all-invoiced, retired]
redeclares:
  about: Tries to add the argument to the queue that is there.
  misses: switched
  says: inequivalent
acks-first:
  about: Lets go of each order before its invoice is published.
  misses: all-invoiced
  says: before publishing
two-channels:
  about: Binds and unbinds at once, on two channels, which the broker may handle in either order.
  misses: no-gap
  says: before the new one
counts-first:
  about: Counts the backlog before the switch, and so leaves behind an order that comes in between.
  misses: all-invoiced
