throws-them-away:
  about: Acknowledges what failed, so the declined orders are gone.
  misses: declined
one-more-try:
  about: Requeues every failure once, so the bank is asked again about a declined card.
  misses: lasting
retries-at-once:
  about: Requeues when the bank is busy, with no wait.
  misses: lasting
parks-the-id:
  about: Parks only the id of a declined order.
  misses: declined
