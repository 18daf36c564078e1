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
        feedback: They are safe on node 1's disk, but nobody can consume them until it starts again.
      - id: lost
        text: They are lost, and the queue returns empty
        feedback: That happens to transient messages. These are persistent, in a durable queue.

  - id: jobs-and-types
    type: matching
    prompt: Which type suits each job, on a cluster of three?
    items:
      - {
          id: charges,
          text: "Card charges, each to be made once, even if a node dies",
          match: quorum,
          feedback: "Each charge should be removed once it is done, and the queue must be replicated.",
        }
      - {
          id: audit,
          text: A month of events that every new service reads from the start,
          match: stream,
          feedback: Only one type keeps a message after it is acknowledged.,
        }
      - {
          id: replies,
          text: "Replies to one client, for as long as it is connected",
          match: classic,
          feedback: Only one type can be exclusive.,
        }
      - {
          id: thumbnails,
          text: Thumbnail jobs that are cheap to ask for again,
          match: classic,
          feedback: "These jobs are easy to replace, so they do not need the cost of replication.",
        }
    options:
      - { id: classic, text: Classic }
      - { id: quorum, text: Quorum }
      - { id: stream, text: Stream }

  - id: untyped-on-a-cluster
    type: predict
    prompt: This cluster has three nodes, and its default settings. What is printed?
    nodes: 3
    story: run main.js; rabbitmqctl --silent list_queues type
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('payments', { durable: true });
      await connection.close();
    options:
      - {
          id: quorum,
          text: quorum,
          feedback: "Neither a cluster nor `durable` chooses the type. You have to ask for this one.",
        }
      - {
          id: classic,
          text: classic,
          feedback: "It is the default, however many nodes there are, and it has one copy.",
        }
      - { id: mirrored, text: mirrored, feedback: "Mirroring was a policy and not a type, and it was removed in 4.0." }
      - { id: stream, text: stream, feedback: A stream has to be asked for with `x-queue-type`. }

  - id: private-queue
    type: single
    prompt: On a five-node cluster, each web server needs a queue of its own that vanishes when it disconnects. What do you declare?
    options:
      - id: classic
        text: An exclusive classic queue
        correct: true
        feedback: Only a classic queue can be exclusive. A queue that is deleted with its connection does not need replicas.
      - id: quorum
        text: An exclusive quorum queue
        feedback: A large cluster does not call for quorum queues everywhere. The broker refuses this one with 406.
      - id: stream
        text: An auto-delete stream
        feedback: A stream cannot be auto-delete. The broker refuses this one with 406.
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
        feedback: A queue's type cannot be changed. Send new messages to the new queue, and let consumers drain the old one.
      - id: policy
        text: Set a policy that makes its type `quorum`
        feedback: Policies can change a TTL or a length limit, but no policy sets the type.
