polls:
  about: Asks for one message at a time, in place of subscribing.
  passes: true
never-acks:
  about: Does the work, and never says so.
  misses: acknowledged
  says: never acknowledged
leaves-early:
  about: Takes what is waiting, and goes.
  misses: labelled
  says: reached only
reads-the-envelope:
  about: Looks for the order on the message, not in its body.
  misses: labelled
  says: undefined
only-acks:
  about: Acknowledges without doing the work.
  misses: labelled
  says: never published
acks-first:
  about: Acknowledges the order, and only then labels it.
  misses: acknowledged
  says: before publishing
leaves-when-quiet:
  about: Goes home when no order has come for half a minute.
  misses: labelled
