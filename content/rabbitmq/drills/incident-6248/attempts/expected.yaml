clears-the-policy:
  about: Removes the policy, so the retries wait for ever.
  misses: backlog
