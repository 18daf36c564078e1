title: "Test: Limits and time"
after: priorities
minutes: 30
shuffleQuestions: true
pools:
  - id: overflow
    draw: 1
  - id: priority
    draw: 1
questions:
  - id: spill-count
    type: predict
    points: 2
    prompt: What is printed?
    parameters:
      limit: [3, 4]
      mode: ["drop-head", "reject-publish", "reject-publish-dlx"]
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('dead');
      await channel.assertQueue('jobs', {
        arguments: {
          'x-max-length': {{limit}},
          'x-overflow': '{{mode}}',
          'x-dead-letter-exchange': '',
          'x-dead-letter-routing-key': 'dead',
        },
      });
      for (let n = 1; n <= 9; n++) channel.sendToQueue('jobs', Buffer.from(`${n}`));
      await sleep(500);

      const { messageCount } = await channel.checkQueue('dead');
      console.log(`head ${(await channel.get('jobs')).content}, dead ${messageCount}`);
      await connection.close();
    options:
      - id: first-none
        text: head 1, dead 0
      - id: first-some
        text: head 1, dead {{9 - limit}}
      - id: later-none
        text: head {{10 - limit}}, dead 0
      - id: later-some
        text: head {{10 - limit}}, dead {{9 - limit}}
    explanation: "`drop-head` dead-letters the oldest. Both other modes keep them, and only `reject-publish-dlx` dead-letters what it refuses."

  - id: expired-at-the-front
    type: predict
    points: 2
    prompt: What is printed?
    parameters:
      front: [2, 3]
      back: [4, 6, 7]
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('codes', { arguments: { 'x-message-ttl': 60_000 } });
      function send(times, expiration) {
        for (let n = 0; n < times; n++) channel.sendToQueue('codes', Buffer.from('code'), { expiration });
      }
      send({{front}}, '500');
      send(1, '30000');
      send({{back}}, '500');
      await channel.waitForConfirms();
      await sleep(5000);
      console.log((await channel.checkQueue('codes')).messageCount);
      await connection.close();
    explanation: Those in front have left. Those behind the live message have expired too, but are counted until they reach the head.

  - id: two-ttls
    type: single
    prompt: A policy gives a queue a `message-ttl` of 20,000. The queue was declared with an `x-message-ttl` of 45,000, and is empty. A message with an `expiration` of 30,000 arrives. How long may it wait?
    options:
      - id: policy
        text: "20 seconds"
        correct: true
        feedback: The lowest of them applies.
      - id: message
        text: "30 seconds"
        feedback: A message can shorten its stay, but not lengthen it.
      - id: argument
        text: "45 seconds"
        feedback: For a TTL, an argument does not beat a lower policy.
      - id: sum
        text: "50 seconds"
        feedback: TTLs never add up.

  - id: quorum-full
    pool: overflow
    type: single
    prompt: A full quorum queue on 4.2 has the overflow mode `reject-publish-dlx`. What happens at the next publish?
    options:
      - id: nack-dead
        text: The new one is nacked and dead-lettered
        feedback: That is what a classic queue does.
      - id: nack
        text: The new one is nacked and discarded
        feedback: That is `reject-publish`.
      - id: head
        text: The oldest one is removed to make room
        correct: true
        feedback: A quorum queue accepts the value, and behaves as `drop-head`.
      - id: closed
        text: The publisher’s channel is closed
        feedback: A full queue never closes a channel.

  - id: fanout-full
    pool: overflow
    type: single
    prompt: A fanout exchange feeds two classic queues. One is full, with `reject-publish`. What does a publish with confirms bring about?
    options:
      - id: ack-one
        text: An ack, and a copy in one queue
        feedback: One refusal is enough for a nack.
      - id: nack-one
        text: A nack, and a copy in one queue
        correct: true
        feedback: The queue that had room keeps its copy, so a resend duplicates it.
      - id: nack-none
        text: A nack, and no copy in either queue
        feedback: Queues decide separately, and nothing is undone.
      - id: ack-both
        text: An ack, and a copy in each queue
        feedback: The full queue refuses its copy.

  - id: reach-the-dlx
    type: multiple
    points: 2
    prompt: A quorum queue has a working dead-letter exchange. Which messages arrive there?
    options:
      - id: limit
        text: One that has passed the delivery limit
        correct: true
        feedback: Its reason is `delivery_limit`.
      - id: head
        text: One pushed out under `drop-head`
        correct: true
        feedback: Its reason is `maxlen`.
      - id: refused
        text: One refused under `reject-publish`
        feedback: The publisher is nacked, and nothing is dead-lettered.
      - id: deleted
        text: One that is there when the queue is deleted
        feedback: It goes with the queue.
      - id: rejected
        text: One that is rejected, with requeue off
        correct: true
        feedback: Its reason is `rejected`.

  - id: which-try
    type: numeric
    prompt: "A worker retries through a waiting queue. A message arrives whose `x-death` has two entries: `expired` in `wait` with a count of 3, and `rejected` in `work` with a count of 3. Which try is this?"
    answer: 4
    mistakes:
      - answer: 3
        feedback: Three tries have failed already.
      - answer: 7
        feedback: Each failed try adds to both counts.

  - id: no-ready
    pool: priority
    type: single
    prompt: Urgent messages on a classic priority queue wait for minutes. The queue shows 0 ready and 4,000 unacknowledged. What will help?
    options:
      - id: levels
        text: Raising the queue’s maximum priority
        feedback: Nothing is waiting in the queue to be reordered.
      - id: higher
        text: Publishing them with a higher priority
        feedback: They are delivered at once already.
      - id: prefetch
        text: Lowering the consumers’ prefetch
        correct: true
        feedback: The backlog then stays in the queue, where it can be overtaken.
      - id: limit
        text: Giving the queue a length limit
        feedback: A limit counts only ready messages.

  - id: bulk-stalls
    pool: priority
    type: single
    prompt: On a classic priority queue, urgent messages arrive as fast as they are handled, and ordinary ones have not moved for an hour. What will help?
    options:
      - id: wait
        text: Waiting for their priority to rise
        feedback: A priority does not change with age.
      - id: levels
        text: Raising the queue’s maximum priority
        feedback: More levels are just as strict.
      - id: split
        text: Giving them their own queue and worker
        correct: true
        feedback: They then have capacity that urgent ones cannot take.
      - id: ttl
        text: Giving them a longer time to live
        feedback: They would wait longer, and still not move.

  - id: design-retries
    type: open
    points: 3
    prompt: A worker calls a service that is sometimes down for a minute. A few messages are malformed, and once one crashed the worker. Describe queues and settings that deal with all three, and lose nothing silently.
    solution: "One point each. Outages: retry through a waiting queue with a TTL that dead-letters back, count the tries in `x-death` or a header, and park after the last. Malformed messages: park at once, acknowledging only after the copy is confirmed. Crashes: a quorum queue with a delivery limit and a dead-letter route that ends in a queue that someone watches."
