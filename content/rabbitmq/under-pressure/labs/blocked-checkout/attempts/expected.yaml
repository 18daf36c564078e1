operator-policy:
  about: Uses an operator policy, which a team’s own policy cannot loosen.
  passes: true
purges:
  about: Clears the alarm for today.
  misses: [unblocked, bounded, newest-kept]
lowers-the-free-limit:
  about: Lets the broker use more of the disk, which only delays the alarm.
  misses: bounded
  says: no length limit
only-the-culprit:
  about: Limits the one queue that is large today.
  misses: bounded
  says: no length limit
shared-limit:
  about: Expects one policy’s limit to be shared by its queues.
  misses: bounded
  says: each queue separately
counts-messages:
  about: Limits the number of previews, which differ in size.
  misses: newest-kept
  says: 1 kB
refuses-the-newest:
  about: Keeps the oldest previews.
  misses: newest-kept
  says: refuses the newest
limits-everything:
  about: Would drop orders too.
  misses: orders-kept
  says: throws out
little-room:
  about: Leaves no room for the 20 kB that go when one preview is dropped.
  misses: newest-kept
  says: dropped whole
