operator-policy:
  about: Adds the version with an operator policy, which leaves the ordinary one in force.
  passes: true
higher-priority:
  about: Outranks the old policy with one that repeats its keys.
  passes: true
outranked:
  about: The right key, in a policy that loses to the one that was there.
  misses: converted
  says: order-rules
drops-the-limit:
  about: Expects two policies to add up.
  misses: nothing-lost
limits-the-mail:
  about: Widens the old policy, so that `mail` gets a limit that it never had.
  misses: nothing-lost
only-todays-queues:
  about: Names the queues that exist now.
  misses: converted
  says: order-rules
lazy-mode:
  about: Takes the mode for the version.
  misses: converted
there-and-back:
  about: Converts everything, and then takes `exports` back.
  misses: exports-untouched
  says: take it back
