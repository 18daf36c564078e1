larger-weights:
  about: Gives every queue the weight 20.
  passes: true
behind-a-fanout:
  about: Keeps `scans` a fanout, and hashes in a second exchange behind it.
  passes: true
hashes-the-depot:
  about: Leaves the exchange to hash the routing key.
  misses: together
  says: header `parcel`
hashes-the-message-id:
  about: Spreads the scans evenly, and parts those of one parcel.
  misses: together
wrong-header:
  about: Hashes a header that no scan has.
  misses: shared
  says: hash alike
numbers-the-bindings:
  about: Takes the binding key for the number of the queue.
  misses: shared
  says: is a weight
binds-with-a-pattern:
  about: Binds as if to a topic exchange.
  misses: once
  says: must be an integer
workers-compete:
  about: Splits the scans well, and lets two workers share each queue.
  misses: one-worker
