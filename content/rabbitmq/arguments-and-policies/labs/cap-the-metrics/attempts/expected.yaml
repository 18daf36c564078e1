operator-policy:
  about: Sets the limit as an operator policy.
  passes: true
not-anchored:
  about: Matches the word anywhere in a name.
  misses: bystanders
  says: billing.metrics.daily
any-character:
  about: Forgets that a bare dot matches any character.
  misses: bystanders
  says: metrics-invoices
only-today:
  about: Names the one queue that exists.
  misses: future
argument-name:
  about: Writes the key as an argument.
  misses: existing
  says: not recognised
purges:
  about: Empties the queue, and sets no limit.
  misses: existing
  says: purged
exempts-by-name:
  about: Caps everything, and then excuses the other queues that it can see.
  misses: bystanders
classic-only:
  about: Covers only the kind of queue that exists today.
  misses: future
lower-case-only:
  about: Expects a small letter after the dot.
  misses: future
