title: Split the scans by parcel
brief: |
  One queue can no longer keep up with the scans of all parcels. Depots publish each scan to the exchange `scans`. Its routing key
  is the name of the depot, such as `leeds`, and its header `parcel` has the parcel’s id. You cannot change the depots, and
  a parcel passes through several of them.

  In `topology.js`, declare the durable exchange `scans` and the quorum queues `scans.1`, `scans.2` and `scans.3`.
  Each scan must reach exactly one queue, and all the scans of one parcel must reach the same queue. Give the queues
  equal shares, and let no scan expire or be dropped.

  Every queue will have two workers, for failover. Only one of them may be given scans at a time.
hints:
  - The exchange type is `x-consistent-hash`. The key of a binding is then a weight, such as `'1'`, and not a pattern.
  - >-
    Unless you say otherwise, the exchange hashes the routing key. Is that the same for every scan of one parcel?
  - >-
    Declare the exchange with the argument `hash-header` set to `parcel`, and each queue with
    `x-single-active-consumer`.
debrief: |
  What you hash decides what stays in order. Hashing the depot would keep each depot’s scans in order, which nobody
  needs. Choose the number of queues with room to grow, because adding one later moves some parcels to another queue.
steps:
  scans: The depots publish their scans
goals:
  once: Each scan reaches exactly one queue
  together: The scans of one parcel stay together
  shared: The three queues have equal shares
  one-worker: Each queue is safe, and serves one worker at a time
