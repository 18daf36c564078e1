title: "Incident: out of memory every night"
brief: |
  This broker runs RabbitMQ 3.10, and cannot be upgraded until spring. Every night the queue `exports` fills up, since its
  consumer starts only at six, and every night the broker runs short of memory. The messages are persistent, and the disk
  is nearly empty.

  Put `rabbitmqctl` commands in `fix.sh`, which is run in the evening. Tonight, none of the backlog of `exports` may stay in
  memory, and none may be lost, however long it waits. The queue `checkout` is always short, has customers waiting on it, and must be served from memory
  as it is now. Neither queue may be deleted, or lose a setting that it has today.
hints:
  - Run it as it is. The listings show how many messages are in memory, and which policy each queue has.
  - On this release, one policy key sends a backlog to disk and frees its memory. It is not the storage version.
  - >-
    Only one policy applies to a queue. Give `exports` its own, with a higher `--priority`, that has `"queue-mode":
    "lazy"` and repeats what the old one says.
steps:
  declare: The two queues are declared
  set-up: Long ago, an operator sets things up
  backlog: The night’s backlog builds up
  morning-check: The morning check lists the queues
goals:
  on-disk: The backlog is all there, and none of it is in memory
  checkout-fast: "`checkout` is served as before"
  settings-kept: Both queues keep their settings
