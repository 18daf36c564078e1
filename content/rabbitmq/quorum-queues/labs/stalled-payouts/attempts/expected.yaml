default-size:
  about: Leaves the number of members to the broker.
  passes: true
one-member:
  about: Reasons that one member is always its own majority.
  misses: [accepted, paid]
moves-the-leader:
  about: Blames the place of the leader.
  misses: paid
  says: majority
member-on-node-2:
  about: Dodges the kill with one member on another node.
  misses: accepted
  says: no majority
member-on-node-3:
  about: The same dodge, on the last node.
  misses: accepted
capped:
  about: Has three members, and a length limit that drops the oldest payouts on a busy day.
  misses: paid
  says: limit of
