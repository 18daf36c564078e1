rejects-them:
  about: Discards the signups that it skips.
  passes: true
bigger-prefetch:
  about: Makes room for more forgotten messages, which only puts the stall off.
  misses: drained
hands-them-back:
  about: Requeues what it skips, and gets it straight back.
  misses: welcomed
  says: still in
automatic:
  about: Stops acknowledging altogether.
  misses: still-safe
  says: automatic
mails-everyone:
  about: Removes the branch.
  misses: welcomed
  says: should not be among them
acks-with-the-next:
  about: Acknowledges skipped signups along with the next mail, which may never come.
  misses: drained
waits-for-confirms:
  about: Takes one signup at a time, and waits for each mail’s confirm.
  passes: true
drains-and-exits:
  about: Empties the queue with `get` and exits, so that later signups get no mail.
  misses: welcomed
