title: "Incident: out of memory every night"
brief: |
  This broker runs RabbitMQ 3.10, and cannot be upgraded until spring. Every night the queue `exports` fills up, since its
  consumer starts only at six, and every night the broker runs short of memory. The messages are persistent, and the disk
  is nearly empty.

  Put `rabbitmqctl` commands in `fix.sh`, which runs in the evening. Tonight, none of the backlog of `exports` may stay
  in memory, and none of it may be lost, however long it waits.

  The queue `checkout` is always short, and customers are waiting for its messages, so it must keep them in memory as it
  does now. Do not delete either queue, and keep every setting that they have today.
hints:
  - Run it as it is. The listings show how many messages are in memory, and which policy each queue has.
  - On this release, one policy key sends a backlog to disk and frees its memory. It is not the storage version.
  - >-
    Only one policy applies to a queue. Give `exports` its own policy, with a higher `--priority`. It needs
    `"queue-mode": "lazy"`, and also the keys of the old policy.
steps:
  declare: The two queues are declared
  set-up: Long ago, an operator sets things up
  backlog: The night’s backlog builds up
  morning-check: The morning check lists the queues
goals:
  on-disk: The backlog is all there, and none of it is in memory
  checkout-fast: "`checkout` is served as before"
  settings-kept: Both queues keep their settings
