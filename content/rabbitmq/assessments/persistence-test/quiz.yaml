title: "Test: Persistence"
after: four-protections
minutes: 25
shuffleQuestions: true
pools:
  - { id: reports, draw: 2 }
questions:
  - id: mixed-modes
    type: predict
    points: 2
    prompt: "`send.js` is run, the broker is restarted, and `count.js` is run. What is printed?"
    story: run send.js; restart; run count.js
    parameters:
      marked: { from: 2, to: 4 }
      plain: [5, 7]
    variants: 4
    files:
      send.js: |
        import amqp from 'amqplib';

        const connection = await amqp.connect('amqp://localhost');
        const channel = await connection.createConfirmChannel();
        await channel.assertQueue('jobs', { durable: true, arguments: { 'x-queue-type': 'classic' } });
        const body = Buffer.from('job');
        for (let n = 0; n < {{marked}}; n++) channel.sendToQueue('jobs', body, { deliveryMode: 2 });
        for (let n = 0; n < {{plain}}; n++) channel.sendToQueue('jobs', body, { durable: true });
        await channel.waitForConfirms();
      count.js: |
        import amqp from 'amqplib';

        const connection = await amqp.connect('amqp://localhost');
        const channel = await connection.createChannel();
        console.log((await channel.checkQueue('jobs')).messageCount);
    explanation: Only the {{marked}} with delivery mode 2 are persistent. `durable` is not an option of a publish, and a confirm does not make a message last.

  - id: acks-and-returns
    type: predict
    points: 2
    prompt: What is printed?
    parameters:
      bound: [2, 3]
      unbound: [4, 6]
    variants: 4
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('tickets');
      await channel.bindQueue('tickets', 'amq.direct', 'open');

      let [acks, returns] = [0, 0];
      channel.on('return', () => returns++);
      function send(key) {
        channel.publish('amq.direct', key, Buffer.from('ticket'), {}, (error) => {
          if (!error) acks++;
        });
      }
      for (let n = 0; n < {{bound}}; n++) send('open');
      for (let n = 0; n < {{unbound}}; n++) send('closed');
      setTimeout(() => console.log(`${acks} acks, ${returns} returns`), 1000);
    options:
      - {
          id: routed-returned,
          text: "{{bound}} acks, {{unbound}} returns",
          feedback: "An unroutable message is confirmed too, and is returned only if it is mandatory.",
        }
      - { id: routed-only, text: "{{bound}} acks, 0 returns", feedback: An unroutable message is confirmed too. }
      - {
          id: all-returned,
          text: "{{bound + unbound}} acks, {{unbound}} returns",
          feedback: A listener is not enough. The publish has to be mandatory.,
        }
      - { id: all-acked, text: "{{bound + unbound}} acks, 0 returns" }
    explanation: Without `mandatory`, a message that matches no binding is dropped and confirmed.

  - id: switch-to-transient
    type: single
    prompt: A publisher with confirms switches from persistent to transient messages. Its classic queue, on 4.2, has a long backlog. What gets smaller?
    options:
      - { id: disk, text: The disk space that the backlog takes, feedback: Both kinds are written to disk. }
      - { id: memory, text: The memory that the backlog takes, feedback: Neither kind is held in memory. }
      - { id: wait, text: The wait for each message's confirm, correct: true }
      - {
          id: duplicates,
          text: The chance of a duplicate after a retry,
          feedback: A lost confirm leaves the same doubt in either mode.,
        }
    explanation: Both kinds are stored alike. A transient message is confirmed on arrival, and a persistent one after the write.

  - id: proved-by-a-confirm
    type: multiple
    points: 2
    prompt: A persistent, mandatory message is confirmed, and was not returned. What does the publisher now know?
    options:
      - { id: some-queue, text: It reached at least one queue, correct: true }
      - { id: right-queue, text: It reached the intended queue, feedback: Any queue at all satisfies `mandatory`. }
      - { id: none-refused, text: No matching queue refused it, correct: true }
      - { id: consumed, text: A consumer has received it, feedback: A confirm does not wait for a consumer. }
      - { id: replicated, text: More than one node has it, feedback: That depends on the type of the queue. }

  - id: fewest-to-resend
    type: numeric
    prompt: A publisher sends 50 mandatory messages. It gets acks for 38, none of them returned, and nacks for 3. Then its connection is lost. How many must it publish again, to be sure that all 50 are queued with as few repeats as it can?
    answer: 12
    mistakes:
      - { answer: 3, feedback: The 9 with no answer may never have arrived. }
      - { answer: 9, feedback: The 3 that were nacked were not taken. }
      - { answer: 50, feedback: The 38 that were confirmed would all be duplicates. }
    explanation: The 3 that were refused, and the 9 of which it knows nothing.

  - id: report-bad-release
    pool: reports
    type: single
    prompt: A faulty release of a consumer acknowledged a day's orders without packing them. They came from a quorum queue with three members. Where can you get them back from?
    options:
      - { id: follower, text: A follower of the queue, feedback: The acks were replicated like everything else. }
      - { id: export, text: The exported definitions, feedback: Definitions hold no messages. }
      - { id: outbox, text: The publisher's outbox, correct: true }
      - { id: restart, text: The disk after a restart, feedback: An acknowledged message is not recovered. }

  - id: report-power-cut
    pool: reports
    type: single
    prompt: After a power cut, a durable classic queue is missing its last few persistent messages, all of which were confirmed. Why?
    options:
      - { id: not-synced, text: The system had not yet put them on the disk, correct: true }
      - { id: not-mandatory, text: The publisher had not made them mandatory, feedback: That flag is about routing. }
      - { id: in-memory, text: The queue writes only when it is shut down, feedback: It writes before it confirms. }
      - {
          id: no-consumer,
          text: The queue had no consumer at that moment,
          feedback: Persistence does not depend on consumers.,
        }
    explanation: A classic queue confirms without `fsync`.

  - id: report-double-charge
    pool: reports
    type: single
    prompt: After a network fault, a few customers were charged twice. The publisher had sent again, with the same `message_id`, whatever was unconfirmed. What is the right fix?
    options:
      - {
          id: no-retry,
          text: Have the publisher stop sending again,
          feedback: That trades duplicates for lost charges.,
        }
      - { id: quorum, text: Have a quorum queue drop the repeats, feedback: No queue type compares `message_id`. }
      - { id: consumer, text: Have the consumer skip ids it has seen, correct: true }
      - {
          id: mandatory,
          text: Have the publisher set the mandatory flag,
          feedback: That catches unroutable messages and not repeated ones.,
        }

  - id: report-empty-replay
    pool: reports
    type: single
    prompt: On a rebuilt cluster, a replay program declares its exchange and publishes 900 orders, which are all confirmed. Then the definitions are imported. What is in the orders queue?
    options:
      - {
          id: all,
          text: The 900 orders that were replayed,
          feedback: An exchange stores nothing for a queue that comes later.,
        }
      - { id: exported, text: The orders it had at the export, feedback: Definitions hold no messages. }
      - {
          id: both,
          text: Both of those sets of orders,
          feedback: "An exchange stores nothing, and nor do definitions.",
        }
      - { id: nothing, text: Neither of those sets of orders, correct: true }

  - id: design-for-bookings
    type: open
    points: 4
    prompt: Bookings must outlive a restart, the loss of any one of three machines, and an operator deleting their queue. Say what you would do about the queue, in the publisher, and outside the broker. Then name one loss or fault that your design still allows.
    solution: "A point for each. The queue: a durable quorum queue with three members. The publisher: persistent, mandatory messages with confirms, sent again under the same id until confirmed. Outside: exported definitions, and a record of bookings from which unfinished ones can be replayed. Still allowed: for example duplicates after a retry or replay, a stop while two machines are down, or the loss of the outside record together with the cluster."
