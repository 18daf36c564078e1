same-priority:
  about: Sets the old policy again, which still loses to the new one.
  misses: declined
