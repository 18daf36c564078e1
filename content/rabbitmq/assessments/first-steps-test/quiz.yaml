title: "Test: First steps"
after: a-real-broker
minutes: 20
shuffleQuestions: true
pools:
  - { id: routing, draw: 2 }
  - { id: operating, draw: 1 }
questions:
  - id: what-removes
    type: single
    prompt: A consumer uses manual acknowledgement. At which moment does a message leave its queue for good?
    options:
      - id: sent
        text: When the broker has sent it to the consumer
        feedback: It is then unacknowledged, and would return if the consumer died.
      - id: returned
        text: When the consumer’s handler has returned
        feedback: The broker cannot see a handler. It sees only what is sent to it.
      - id: acked
        text: When the broker has had the consumer’s ack
        correct: true
        feedback: Until then it is only on loan.
      - id: closed
        text: When the consumer has closed its channel
        feedback: That puts an unacknowledged message back.

  - id: two-workers
    type: predict
    points: 2
    prompt: Neither consumer acknowledges anything. Type what is printed.
    parameters:
      first: [2, 3]
      second: [4, 5]
      jobs: [11, 14]
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('jobs', { durable: true });
      for (let n = 1; n <= {{jobs}}; n++) channel.sendToQueue('jobs', Buffer.from(`job ${n}`));

      const workers = [];
      for (const prefetch of [{{first}}, {{second}}]) {
        const worker = await connection.createChannel();
        await worker.prefetch(prefetch);
        await worker.consume('jobs', () => {});
        workers.push(worker);
      }
      await workers[0].close();

      await sleep(500);
      console.log((await channel.checkQueue('jobs')).messageCount); // counts ready messages
    mistakes:
      - {
          answer: "{{jobs - first - second}}",
          feedback: Closing a channel makes its unacknowledged messages ready again.,
        }
    explanation: The first worker’s messages were requeued. The second is at its limit, so it takes none of them.

  - id: ack-first
    type: single
    prompt: What can go wrong with this consumer?
    code: |
      await channel.consume('refunds', async (message) => {
        channel.ack(message);
        await payBack(JSON.parse(message.content.toString()));
      });
    options:
      - id: lost
        text: A crash can leave a refund unpaid for good
        correct: true
        feedback: The message is forgotten before the work is done.
      - id: twice
        text: A crash can cause a refund to be paid twice
        feedback: That is the risk when the ack comes last.
      - id: blocked
        text: A slow refund holds up all the later ones
        feedback: Each is acknowledged at once, so nothing holds deliveries back.
      - id: loop
        text: A failed refund is delivered again for ever
        feedback: Nothing is requeued once it has been acknowledged.

  - id: always-fails
    type: single
    prompt: A queue has one consumer, with a prefetch of 1. It rejects with requeue whenever its handler throws. The oldest of 100 messages makes it throw every time. What happens to the other 99?
    options:
      - id: handled
        text: They are handled, as the bad one goes to the back
        feedback: A requeued message keeps its place.
      - id: starved
        text: They wait, as the bad one is always delivered next
        correct: true
        feedback: It returns to the head, and the consumer takes only one at a time.
      - id: after-two
        text: They are handled, as a second reject discards it
        feedback: Nothing counts the tries here. The consumer would have to decide that.
      - id: closed
        text: They wait, as the broker has closed the channel
        feedback: Rejecting is not an error, however often it is done.

  - id: who-does-what
    type: matching
    points: 2
    prompt: Match each job with the thing that does it.
    items:
      - { id: keeps, text: Keeps messages until they are acknowledged, match: queue }
      - { id: copies, text: Makes the copies when several services want a message, match: exchange }
      - { id: separates, text: Keeps two applications’ names apart in one broker, match: vhost }
      - { id: multiplexes, text: Carries one of several conversations over a socket, match: channel }
    options:
      - { id: channel, text: A channel }
      - { id: exchange, text: An exchange }
      - { id: key, text: A routing key }
      - { id: queue, text: A queue }
      - { id: vhost, text: A virtual host }

  - id: redelivered-means
    type: true-false
    prompt: A message that arrives marked as redelivered has already been processed once, so it is safe to acknowledge it and skip the work.
    answer: false
    explanation: The flag says only that it may have been seen. The last consumer could have died before doing anything.

  - id: topic-count
    pool: routing
    type: predict
    points: 2
    prompt: Type what is printed.
    parameters:
      pattern: ["user.*", "user.#", "*.created.*", "#.eu"]
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertExchange('events', 'topic', { durable: true });
      await channel.assertQueue('mine', { durable: true });
      await channel.bindQueue('mine', 'events', '{{pattern}}');

      const keys = ['user', 'user.created', 'user.created.eu', 'team.created.eu', 'user.left.eu', 'team.created'];
      for (const key of keys) channel.publish('events', key, Buffer.from(key));
      await sleep(300); // lets the queue catch up
      console.log((await channel.checkQueue('mine')).messageCount);
    explanation: "`*` is exactly one word, and `#` is any number of words, even none."

  - id: bound-late
    pool: routing
    type: predict
    points: 2
    prompt: Type what is printed.
    parameters:
      before: [2, 3]
      after: [4, 5]
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertExchange('news', 'fanout', { durable: true });
      await channel.assertQueue('reader', { durable: true });

      for (let n = 0; n < {{before}}; n++) channel.publish('news', 'sport', Buffer.from('early'));
      await channel.bindQueue('reader', 'news', 'weather');
      for (let n = 0; n < {{after}}; n++) channel.publish('news', 'sport', Buffer.from('late'));
      await sleep(300); // lets the queue catch up
      console.log((await channel.checkQueue('reader')).messageCount);
    explanation: An exchange keeps nothing for later bindings, and a fanout exchange ignores keys.

  - id: direct-twice
    pool: routing
    type: predict
    points: 2
    prompt: Type what is printed.
    parameters:
      errors: [2, 3]
      warnings: [4, 6]
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertExchange('logs', 'direct', { durable: true });
      for (const queue of ['pager', 'file']) await channel.assertQueue(queue, { durable: true });
      await channel.bindQueue('pager', 'logs', 'error');
      await channel.bindQueue('file', 'logs', 'error');
      await channel.bindQueue('file', 'logs', 'warning');

      for (let n = 0; n < {{errors}}; n++) channel.publish('logs', 'error', Buffer.from('!'));
      for (let n = 0; n < {{warnings}}; n++) channel.publish('logs', 'warning', Buffer.from('?'));
      await sleep(300); // lets the queue catch up
      console.log((await channel.checkQueue('file')).messageCount);
    explanation: Every queue with a matching binding gets its own copy. Queues do not take turns.

  - id: hoarder
    pool: operating
    type: single
    prompt: A queue shows 0 ready, 48,000 unacknowledged and 3 consumers. Two of the consumers are idle. What is the likeliest cause?
    options:
      - id: no-prefetch
        text: The busy consumer has not set a prefetch
        correct: true
        feedback: It was sent the whole backlog, which leaves nothing ready for the others.
      - id: auto-ack
        text: The busy consumer acknowledges automatically
        feedback: Then nothing would be unacknowledged.
      - id: binding
        text: The idle consumers lack their own bindings
        feedback: Bindings belong to the queue, which all three share.
      - id: small
        text: The idle consumers have too small a prefetch
        feedback: Even a prefetch of 1 gets work, if any is ready.

  - id: purge-or-delete
    pool: operating
    type: single
    prompt: A queue with no consumers is filling up from a fanout exchange, and nobody will ever want it again. An operator purges it. What will she find tomorrow?
    options:
      - id: gone
        text: It has gone, along with its binding
        feedback: That is what deleting does.
      - id: unbound
        text: It is empty, as it has been unbound
        feedback: A purge touches only messages.
      - id: refilled
        text: It has begun to fill up once more
        correct: true
        feedback: The queue and its binding are still there.
      - id: dropped
        text: It is empty, as nobody consumes
        feedback: A queue keeps messages whether or not it has consumers.
