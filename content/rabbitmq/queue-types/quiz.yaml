questions:
  - id: classic-node-down
    type: single
    prompt: A durable classic queue with persistent messages lives on node 1 of three. Node 1 is stopped for an hour. What becomes of the messages?
    options:
      - id: served-elsewhere
        text: Another node serves them from its own copy
        feedback: The other nodes know the queue's definition, but hold none of its messages.
      - id: moved
        text: They move to another node as node 1 stops
        feedback: A classic queue does not move. It stays with its node, even through a clean shutdown.
      - id: unavailable
        text: They are out of reach until node 1 is back
        correct: true
        feedback: They are safe on node 1's disk, and of no use to anyone until it returns.
      - id: lost
        text: They are lost, and the queue returns empty
        feedback: That happens to transient messages. These are persistent, in a durable queue.

  - id: four-members
    type: numeric
    prompt: A quorum queue has four members. How many of them can be down while it keeps working?
    answer: 1
    mistakes:
      - { answer: 2, feedback: "Two of four is half, and a majority is more than half." }
      - { answer: 3, feedback: One survivor is not enough. The queue needs a majority of all four. }
    feedback: Work out the smallest number that is more than half of four. The rest can be down.
    explanation: A majority of four is three. So four members tolerate no more failures than three do, which is why odd numbers are used.

  - id: reader-returns
    type: single
    prompt: A consumer reads and acknowledges offsets 0 to 9 of a stream, and stops. Offsets 10 to 14 are published. It starts again with no `x-stream-offset`, and then offset 15 is published. What does it get first?
    options:
      - id: zero
        text: Offset 0
        feedback: The messages are all still there, but it would have to ask for `first`.
      - id: ten
        text: Offset 10
        feedback: Acks do not record a place in a stream. The consumer has to store its offset, and ask for it.
      - id: fourteen
        text: Offset 14
        feedback: The default does not look back at all, not even by one message.
      - id: fifteen
        text: Offset 15
        correct: true
        feedback: The default is `next`, so it skips the five that came while it was away.

  - id: private-queue
    type: single
    prompt: On a five-node cluster, each web server needs a queue of its own that vanishes when it disconnects. What do you declare?
    options:
      - id: classic
        text: An exclusive classic queue
        correct: true
        feedback: Only a classic queue can be exclusive, and a queue that dies with its connection has no need of copies.
      - id: quorum
        text: An exclusive quorum queue
        feedback: A large cluster does not call for quorum queues everywhere. The broker refuses this one with 406.
      - id: stream
        text: An auto-delete stream
        feedback: A stream is made to outlive its readers. The broker refuses this one with 406.
      - id: non-durable-quorum
        text: A non-durable quorum queue
        feedback: Quorum queues must be durable. Besides, not being durable has nothing to do with disconnecting.

  - id: change-type
    type: single
    prompt: The classic queue `payments` is in use, and needs to be replicated. What works on RabbitMQ 4.2?
    options:
      - id: mirror
        text: Set a policy that has `ha-mode` set to `all`
        feedback: Mirroring was removed in 4.0, and the broker refuses that policy.
      - id: redeclare
        text: Declare it again with the type `quorum`
        feedback: A declaration never changes a queue. You get `406 PRECONDITION_FAILED`.
      - id: new-queue
        text: Move its traffic to a new quorum queue
        correct: true
        feedback: A type is fixed for life. Send new messages to the new queue, and let consumers drain the old one.
      - id: policy
        text: Set a policy that makes its type `quorum`
        feedback: Policies can change a TTL or a length limit, but no policy sets the type.
