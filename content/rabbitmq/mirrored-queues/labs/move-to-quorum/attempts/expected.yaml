in-one-batch:
  about: Consumes the whole backlog, waits once for the confirms, and acknowledges it all together.
  passes: true
acks-first:
  about: Lets go of each order before its copy is safe.
  misses: safe-move
unbinds-first:
  about: Leaves a moment in which an order would reach no queue.
  misses: no-gap
bodies-only:
  about: Moves the bodies, and leaves the properties behind.
  misses: all-packed
  says: message_id
abandons-the-backlog:
  about: Expects the messages to follow the binding.
  misses: [all-packed, safe-move]
drops-every-argument:
  about: Throws out the length limit along with the lazy mode.
  misses: replaced
leaves-the-old-queue:
  about: Leaves a mirrored queue for the upgrade to find.
  misses: replaced
one-member-elsewhere:
  about: Dodges the kill with a single member on another node.
  misses: replaced
  says: any one
empties-first:
  about: Moves the backlog while the old queue is still the only one bound, and deletes it with whatever came since.
  misses: no-gap
  says: nobody is emptying
counts-first:
  about: Counts the backlog before it moves the binding, and deletes whatever came in between.
  misses: [all-packed, safe-move]
two-channels:
  about: Binds and unbinds at once on two channels, which the broker may handle in either order.
  misses: no-gap
until-it-is-quiet:
  about: Takes a second without a delivery to mean that the backlog has all been moved.
  misses: safe-move
never-unbinds:
  about: Lets the binding go with the old queue, since whatever came late is in both.
  passes: true
