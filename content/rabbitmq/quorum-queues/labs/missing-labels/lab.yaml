title: "Incident: parcels without labels"
brief: |
  Since `labels` became a quorum queue, a few parcels a day get no label. The shop has a confirm for each of them. No node
  has failed, and the queue is empty.

  The printer is another team's, and has not changed. When it jams, it hands the label back to the queue and tries again. They
  say that a good label always prints by the 30th try. Now and then there is a bad one that never will.

  Every good label must be printed, however many wait and for however long. A bad one must leave the queue after 50 tries at most,
  and may be thrown away. The queue must stay a quorum queue. It is declared by `topology.js`, and then any `rabbitmqctl` commands
  in `operator.sh` are run. Change either.
hints:
  - Run it, and follow a missing label through the timeline. How many times was it delivered?
  - A quorum queue counts how often a message comes back, and has a limit even if you set none.
  - >-
    A delivery limit of N allows N + 1 tries. Set the argument `x-delivery-limit`, or the policy key `delivery-limit`,
    to allow at least 30 tries and at most 50.
steps:
  requests: The shop asks for some labels
  printer: The printer works through `labels`
goals:
  printed: Every good label is printed
  given-up: The bad label is given up in time
  still-quorum: "`labels` is still a quorum queue"
