syncs-by-hand:
  about: Synchronises the queue each time that a node is back.
  passes: true
refuses-to-promote:
  about: Loses nothing, but only by keeping the queue down until node 1 returns.
  misses: [carries-on, backlog-kept]
always-promotes:
  about: Makes promotion more willing, when it was too willing already.
  misses: backlog-kept
  says: not on the mirror
second-policy:
  about: Puts the new key in a policy of its own, which the broker refuses.
  misses: backlog-kept
short-queue:
  about: Keeps synchronising quick with a length limit, which drops the oldest orders.
  misses: backlog-kept
  says: limit of
