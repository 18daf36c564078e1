by-argument:
  about: Declares the queue with the lowest limit that allows 30 tries.
  passes: true
no-limit:
  about: Switches the limit off, so that the bad label never leaves.
  misses: given-up
  says: can never print
one-too-many:
  about: Forgets that the first delivery is not counted.
  misses: given-up
  says: try number 51
argument-name-in-policy:
  about: Writes the argument's name in a policy, which the broker refuses.
  misses: printed
  says: delivery limit
as-a-stream:
  about: Moves to a type that never drops a message that comes back, and never delivers it again either.
  misses: [printed, still-quorum]
well-timed-expiry:
  about: Has no delivery limit, and a TTL that happens to end between the good labels and the bad one.
  misses: given-up
expires-as-well:
  about: Has the right limit, and a TTL that takes good labels when the printer is off.
  misses: printed
  says: TTL
