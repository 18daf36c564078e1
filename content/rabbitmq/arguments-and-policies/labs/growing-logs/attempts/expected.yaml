operator-cap:
  about: Makes the cap an operator policy, which is combined with the other.
  passes: true
cap-wins:
  about: Raises the cap’s priority, and so displaces the clean-up.
  misses: debug-goes
one-for-all:
  about: Merges the two for every log queue.
  misses: others-stay
  says: x-expires
third-policy:
  about: Adds another policy, expecting it to add up.
  misses: debug-goes
no-cap:
  about: Drops the cap that seemed not to work.
  misses: capped
caps-everything:
  about: Puts a ceiling on every queue of the broker.
  misses: others-stay
no-last-dot:
  about: Also deletes log queues such as `logs.debugger.web`.
  misses: others-stay
