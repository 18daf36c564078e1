oldest-entry:
  about: Reads the end of `x-death`.
  passes: true
latest-entry:
  about: Takes the first entry for the first death.
  misses: reported
  says: holding
routing-key:
  about: Takes the routing key for the queue, though dead-lettering replaced it.
  misses: reported
never-acks:
  about: Leaves the dead letters to be reported again.
  misses: acked
  says: never acknowledged
