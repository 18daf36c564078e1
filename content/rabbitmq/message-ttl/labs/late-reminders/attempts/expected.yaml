own-expiration:
  about: Keeps the TTL on each message, and never mixes two TTLs in a queue.
  passes: true
sorted:
  about: Sorts each batch, which does not help the next one.
  misses: punctual
  says: too long
shortest-for-all:
  about: Gives the one queue the shortest TTL.
  misses: punctual
  says: early
queue-expiry:
  about: Expires the waiting queues, which dead-letters nothing.
  misses: all-due
  says: x-expires
timers:
  about: Waits in the program, which is not there for long enough.
  misses: all-due
queue-per-reminder:
  about: Gives each reminder a waiting queue of its own, which expires long after the reminder has left.
  passes: true
tidies-too-soon:
  about: Lets each waiting queue expire just after its TTL, though publishing to a queue does not count as using it.
  misses: all-due
