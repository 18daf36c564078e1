title: "Test: Queue types, with the optional module on internals"
after: mirrored-queues
minutes: 30
shuffleQuestions: true
pools:
  - { id: majorities, draw: 1 }
  - { id: older-releases, draw: 2 }
questions:
  - id: two-readers-each
    type: predict
    points: 2
    prompt: Each queue has {{readers}} consumers. What is printed?
    parameters:
      readers: [2, 3]
      count: [5, 7]
    variants: 4
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.prefetch(100);
      const deliveries = { quorum: 0, stream: 0 };
      for (const type of ['quorum', 'stream']) {
        await channel.assertQueue(type, { arguments: { 'x-queue-type': type } });
        await channel.bindQueue(type, 'amq.fanout', '');
        for (let n = 0; n < {{readers}}; n++) {
          await channel.consume(type, (message) => {
            deliveries[type]++;
            channel.ack(message);
          });
        }
      }
      for (let n = 0; n < {{count}}; n++) channel.publish('amq.fanout', '', Buffer.from('event'));
      setTimeout(() => console.log(`quorum ${deliveries.quorum}, stream ${deliveries.stream}`), 1000);
    options:
      - {
          id: both-shared,
          text: "quorum {{count}}, stream {{count}}",
          feedback: Each reader of a stream gets every message.,
        }
      - { id: right, text: "quorum {{count}}, stream {{count * readers}}" }
      - {
          id: swapped,
          text: "quorum {{count * readers}}, stream {{count}}",
          feedback: It is the queue that shares out its messages.,
        }
      - {
          id: both-copied,
          text: "quorum {{count * readers}}, stream {{count * readers}}",
          feedback: "A quorum queue has several copies, but gives each message to one consumer.",
        }

  - id: late-reader
    type: predict
    points: 2
    prompt: What number is printed?
    parameters:
      before: { from: 4, to: 6 }
      after: [2, 3]
    variants: 4
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('log', { arguments: { 'x-queue-type': 'stream' } });
      async function add(count) {
        for (let n = 0; n < count; n++) channel.sendToQueue('log', Buffer.from('line'));
        await channel.waitForConfirms();
      }

      await add({{before}});
      let read = 0;
      await channel.prefetch(100);
      await channel.consume('log', (message) => {
        read++;
        channel.ack(message);
      });
      await add({{after}});
      setTimeout(() => console.log(read), 1000);
    explanation: With no `x-stream-offset`, a reader starts at `next`, and gets only the {{after}} that came later.

  - id: members-for-two
    pool: majorities
    type: numeric
    prompt: What is the smallest number of members with which a quorum queue keeps working when any two of them are down?
    answer: 5
    explanation: Three must be left, to be more than half of five.

  - id: six-members
    pool: majorities
    type: numeric
    prompt: A quorum queue has six members. How many of them must have a message before it is confirmed?
    answer: 4
    explanation: Three is only half.

  - id: default-on-five
    pool: majorities
    type: numeric
    prompt: A quorum queue is declared with the default number of members, on a cluster of five nodes. How many of its members can be down while it keeps working?
    answer: 1
    explanation: It has three members, however large the cluster is.

  - id: publisher-in-an-outage
    type: matching
    points: 3
    prompt: A publisher has been publishing to a queue through node 3, with confirms. Then nodes are stopped. What does it see at its next publish?
    items:
      - { id: classic, text: "A classic queue on node 1, and node 1 stops", match: nack }
      - { id: leader, text: "A quorum queue led by node 1, and node 1 stops", match: ack }
      - { id: majority, text: "A quorum queue on all three, and nodes 1 and 2 stop", match: silence }
    options:
      - { id: ack, text: An ack }
      - { id: nack, text: A nack }
      - { id: returned, text: A return }
      - { id: silence, text: No answer }

  - id: shrinks-a-stream
    type: single
    prompt: Which of these can make messages leave a stream?
    options:
      - { id: all-acked, text: The last of its readers acknowledges them, feedback: Acks remove nothing. }
      - { id: ttl, text: Their time to live runs out at the head, feedback: Streams have no TTL. }
      - { id: segment, text: A new segment opens with the log too big, correct: true }
      - { id: restart, text: A restart finds that they are transient, feedback: A stream ignores the delivery mode. }

  - id: just-over
    type: single
    prompt: A message has a body of 3,900 bytes, and 400 bytes of properties and headers. It is routed to ten classic queues in one virtual host, on one 4.2 node, with no consumers. How is its body stored?
    options:
      - {
          id: own,
          text: "Ten times, in the per-queue stores",
          feedback: The threshold counts the properties and headers too.,
        }
      - {
          id: index,
          text: "Ten times, in the queues' indexes",
          feedback: "Only CQv1 embedded messages in the index, and only small ones.",
        }
      - { id: shared, text: "Once, in the shared message store", correct: true }
      - { id: memory, text: "Once, in the memory of the node", feedback: A backlog goes to disk. }

  - id: why-lazy-went
    pool: older-releases
    type: single
    prompt: Why does RabbitMQ 4.2 ignore `x-queue-mode`?
    options:
      - { id: default, text: Backlogs now go to disk in any case, correct: true }
      - { id: policy, text: The mode is now set only by a policy, feedback: The policy key is ignored too. }
      - { id: unsafe, text: Lazy queues lost confirmed messages, feedback: The mode had no effect on safety. }
      - { id: memory, text: Backlogs now stay in memory for speed, feedback: It is the other way round. }

  - id: mirror-catches-up
    pool: older-releases
    type: multiple
    prompt: On 3.13, a mirror has just rejoined a queue that has a backlog. Which of these make it synchronised?
    options:
      - { id: consumed, text: The older messages are consumed, correct: true }
      - { id: command, text: An operator runs `sync_queue`, correct: true }
      - { id: confirmed, text: A newer message is confirmed, feedback: "It has the new one, and still lacks the old." }
      - { id: restarted, text: Its node is restarted once more, feedback: It starts empty again. }

  - id: who-may-lead
    pool: older-releases
    type: single
    prompt: Why can a failover lose confirmed messages from a mirrored queue, but not from a quorum queue?
    options:
      - { id: more-copies, text: A quorum queue keeps a greater number of copies, feedback: Both may have three. }
      - { id: election, text: A quorum queue elects only a complete member, correct: true }
      - { id: all, text: A quorum queue waits for all its members to write, feedback: It waits for a majority. }
      - {
          id: resend,
          text: A quorum queue has publishers send them again,
          feedback: A publisher may forget what was confirmed.,
        }

  - id: choose-for-a-shop
    type: open
    points: 3
    prompt: A shop on three nodes needs a queue of parcels to ship, a record of price changes that several teams replay, and a queue for each open browser tab. Choose a type for each, and give for each one thing that its clients or its owner must then take care of.
    solution: "A point for each. Parcels: quorum; clients must reconnect to another node, or the delivery limit must be chosen. Price changes: a stream; readers must store their offsets, or retention and the segment size must be set. Tabs: exclusive classic queues; their messages go with the connection or the node, so a client must declare and bind again and cope with the gap."
