throws-them-away:
  about: Acknowledges what failed, so the declined orders are gone.
  misses: declined
