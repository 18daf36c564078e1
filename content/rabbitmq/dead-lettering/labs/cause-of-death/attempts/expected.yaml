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
batches-by-get:
  about: Polls in batches, waits for the confirms of each batch, and acknowledges it all together.
  passes: true
prefers-rejections:
  about: Looks in `x-death` for a rejection, and otherwise takes the latest death.
  misses: reported
