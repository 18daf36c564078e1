title: "Test: Choosing a queue type"
after: streams
minutes: 20
shuffleQuestions: true
questions:
  - id: read-twice
    type: predict
    points: 2
    prompt: One consumer reads the queue and acknowledges everything. Then a second one does the same. What is printed?
    parameters:
      count: [4, 6, 7]
      type: [quorum, stream]
    variants: 4
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const type = '{{type}}';
      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('prices', { arguments: { 'x-queue-type': type } });
      for (let n = 0; n < {{count}}; n++) channel.sendToQueue('prices', Buffer.from('price'));
      await channel.waitForConfirms();

      await channel.prefetch(10);
      const options = type === 'stream' ? { arguments: { 'x-stream-offset': 'first' } } : {};
      for (const reader of ['first', 'second']) {
        let seen = 0;
        const read = (message) => {
          seen++;
          channel.ack(message);
        };
        const { consumerTag } = await channel.consume('prices', read, options);
        await sleep(1000);
        await channel.cancel(consumerTag);
        console.log(reader, seen);
      }
      await connection.close();
    options:
      - { id: removed, text: "first {{count}} second 0" }
      - { id: kept, text: "first {{count}} second {{count}}" }
      - { id: last, text: "first {{count}} second 1" }
      - { id: none, text: first 0 second 0 }
    explanation: An ack removes a message from a quorum queue, and leaves it in a stream.

  - id: members-that-may-fail
    type: numeric
    prompt: A quorum queue has {{members}} members. How many of them can be down while it still confirms messages?
    parameters:
      members: [3, 4, 5, 7]
    answer: floor((members - 1) / 2)
    explanation: More than half of the members must be running.

  - id: classic-node-stopped
    type: single
    prompt: A durable classic queue is on node 1 of three, and holds persistent messages. Node 1 is stopped for an hour. What happens to those messages?
    options:
      - { id: wait, text: Nobody can get them until node 1 is back, correct: true }
      - { id: served, text: Another node delivers its copies of them, feedback: A classic queue has no copies. }
      - { id: moved, text: They move to another node during the stop, feedback: The queue stays on its node. }
      - { id: lost, text: They are discarded when node 1 starts, feedback: They are persistent and in a durable queue. }

  - id: refused-by-quorum
    type: multiple
    prompt: Which of these does the broker refuse when you declare a quorum queue?
    options:
      - { id: exclusive, text: Making it exclusive, correct: true }
      - { id: auto-delete, text: Making it auto-delete, correct: true }
      - { id: one-node, text: Declaring it on a broker with one node, feedback: It then has one member. }
      - { id: limit, text: Giving it a delivery limit, feedback: Only quorum queues have one. }

  - id: after-a-failover
    type: single
    prompt: A consumer is connected to node 2, which also has the leader of its quorum queue. Node 2 is killed, and the other two nodes stay up. What must happen before that consumer gets messages again?
    options:
      - { id: reconnect, text: It must connect to another node and subscribe, correct: true }
      - { id: nothing, text: The other nodes must take over its connection, feedback: A connection ends with its node. }
      - { id: operator, text: An operator must choose the next leader, feedback: The members elect one. }
      - { id: back, text: Node 2 must start and catch up with the rest, feedback: Two of three members are enough. }

  - id: resume-a-stream
    type: single
    prompt: A stream consumer is restarted after ten minutes, and must handle exactly the messages that it has not handled yet. Where should it start?
    options:
      - { id: stored, text: Just after an offset that it stored itself, correct: true }
      - { id: next, text: "At `next`, which is the default", feedback: That skips what came in the ten minutes. }
      - {
          id: last,
          text: "At `last`, the newest part of the stream",
          feedback: That has nothing to do with what it handled.,
        }
      - { id: acked, text: Wherever the broker saw its latest ack, feedback: An ack stores no position. }

  - id: type-for-the-job
    type: matching
    points: 3
    prompt: On a cluster of three nodes, which type fits each job best?
    items:
      - { id: refunds, text: "Refunds, which one of several workers pays, even with a node down", match: quorum }
      - { id: audit, text: "An audit log, which a new service must read from last month on", match: stream }
      - { id: replies, text: "Replies to one client, which are useless once it disconnects", match: classic }
    options:
      - { id: classic, text: Classic }
      - { id: quorum, text: Quorum }
      - { id: stream, text: Stream }
