several-at-once:
  about: Works on five bookings at a time, and parks bad messages by publishing them itself.
  passes: true
seconds:
  about: Gives the TTL in seconds.
  misses: stale
classic-bookings:
  about: Leaves the bookings on one node.
  misses: dead-node
classic-failures:
  about: Leaves the failures on one node.
  misses: bad-messages
placed-on-node-2:
  about: Declares classic queues on a node that the public story spares.
  misses: any-node
wrong-property:
  about: Puts the id in `message_id`.
  misses: tickets
same-show:
  about: Takes equal bodies for duplicates.
  misses: once-each
trusts-the-broker:
  about: Expects the broker to drop a repeated id.
  misses: once-each
  says: more than once
ignores-the-label:
  about: Issues a ticket for whatever parses.
  misses: bad-messages
no-confirms:
  about: Acknowledges before the ticket is safe.
  misses: careful
  says: confirmed
fails-after-the-ack:
  about: Acknowledges a bad message, and only then publishes it to `bookings.failed`.
  misses: careful
  says: before publishing
ack-after-a-pause:
  about: Gives each ticket half a second, and does not look at its confirm.
  misses: careful
races:
  about: Works on five bookings at a time, and records each id only after its confirm.
  misses: once-each
trusts-the-flag:
  about: Takes a redelivered booking for one that has its ticket.
  misses: careful
polls:
  about: Polls with `get`, and rests while the queue is empty.
  passes: true
content-type-prefix:
  about: Accepts any content type that begins with the right one.
  misses: bad-messages
