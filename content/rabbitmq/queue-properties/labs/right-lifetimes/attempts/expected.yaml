expiring-screens:
  about: A quorum queue for the backlog. Each screen names its own queue, which expires when unused.
  passes: true
auto-delete-screens:
  about: Server-named queues that go with their last consumer.
  passes: true
durable-auto-delete:
  about: Expects durable to outrank auto-delete.
  misses: backlog-waits
  says: auto-delete
durable-exclusive:
  about: Expects durable to outrank exclusive.
  misses: backlog-waits
  says: exclusive
not-durable:
  about: The backlog outlives its worker, but not the broker.
  misses: all-invoiced
  says: not durable
expiring-backlog:
  about: The backlog expires overnight, though orders keep arriving.
  misses: backlog-waits
  says: x-expires
one-exclusive-name:
  about: Both screens claim the same exclusive queue.
  misses: every-screen
  says: RESOURCE_LOCKED
one-auto-delete-name:
  about: The screens tidy up, but still share a queue.
  misses: every-screen
  says: one consumer
orphaned-screens:
  about: Takes "not durable" to mean "goes away with its program".
  misses: nothing-left
borrowed-stream:
  about: Has the invoicer declare what the screens read, so that they declare nothing to leave behind.
  misses: nothing-left
outlasts-one-night:
  about: Gives the backlog an expiry of a day, which a weekend would pass.
  misses: backlog-waits
  says: longer
capped-backlog:
  about: Caps the backlog at 1,000 orders, which a busy night would pass.
  misses: backlog-waits
  says: limit
screens-never-ack:
  about: A screen never acknowledges, so it stalls at its prefetch.
  misses: every-screen
just-over-a-minute:
  about: A screen’s queue goes just before the story looks, but after more than a minute.
  misses: nothing-left
  says: a minute
