title: "Incident: parcels without labels"
brief: |
  Since `labels` became a quorum queue, a few parcels a day get no label. The shop has a confirm for each of them. No
  node has failed, and the queue is empty.

  The printer belongs to another team, and has not changed. When it jams, it requeues the label and tries again. That
  team says that a good label always prints within 30 attempts. Sometimes there is a bad label that can never be
  printed.

  Every good label must be printed, however many are waiting and however long they wait. A bad label must leave the
  queue after at most 50 attempts, and may be discarded. The queue must stay a quorum queue. `topology.js` declares it,
  and then any `rabbitmqctl` commands in `operator.sh` are run. You may change either file.
hints:
  - Run it, and follow a missing label through the timeline. How many times was it delivered?
  - A quorum queue counts how often a message comes back, and has a limit even if you set none.
  - >-
    A delivery limit of N allows N + 1 attempts. Set the argument `x-delivery-limit`, or the policy key
    `delivery-limit`, to allow at least 30 attempts and at most 50.
steps:
  requests: The shop asks for some labels
  printer: The printer works through `labels`
goals:
  printed: Every good label is printed
  given-up: The bad label leaves the queue within 50 attempts
  still-quorum: "`labels` is still a quorum queue"
