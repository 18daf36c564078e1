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
