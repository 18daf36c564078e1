title: Final exam
minutes: 90
pools:
  - { id: first-steps, draw: 2 }
  - { id: queue-properties, draw: 2 }
  - { id: message-properties, draw: 3 }
  - { id: persistence, draw: 3 }
  - { id: queue-types, draw: 3 }
  - { id: limits-and-time, draw: 2 }
  # The optional module. If you teach it, draw 1 or 2 here, or add its questions to a quiz in the builder.
  - { id: old-releases, draw: 0 }
  - { id: predictions, draw: 4 }
questions:
  - id: copies-and-turns
    pool: first-steps
    type: numeric
    points: 2
    prompt: A topic exchange has three queues. `a` is bound with `ride.#` and with `*.ended`, and has two consumers. `b` is bound with `ride.*.*`, and has one. `c` is bound with `#`, and has three. Ten messages are published with the key `ride.ended`, and every delivery is acknowledged. How many deliveries are there in all?
    answer: 20
    explanation: "`a` and `c` get one copy of each message, and give it to one consumer. `b` does not match."

  - id: held-at-the-crash
    pool: first-steps
    type: numeric
    points: 2
    prompt: A queue has 40 messages and one consumer, whose prefetch is 8. The consumer has acknowledged 15, and been sent all that its prefetch allows, when it is killed. How many messages are ready once the broker notices?
    answer: 25
    explanation: Only the 15 that were acknowledged have gone. The 8 that it held are ready again.

  - id: ten-then-silence
    pool: first-steps
    type: single
    points: 2
    prompt: After each start, a consumer logs exactly 20 messages and then falls silent, though thousands are ready. It logs the same 20 every time. What is wrong?
    options:
      - id: no-ack
        text: It has a prefetch, and never settles a message
        correct: true
        feedback: It fills up, and what it held is requeued when it stops.
      - id: auto-ack
        text: It has a prefetch, and acknowledges automatically
        feedback: Then it would get everything, and never the same ones again.
      - id: limit
        text: Its queue has a length limit that drops the rest
        feedback: Thousands are ready, so nothing was dropped.
      - id: requeues
        text: It rejects each message, and asks for a requeue
        feedback: Then it would log without end.

  - id: missing-things
    pool: first-steps
    type: single
    points: 2
    prompt: A program publishes once to an exchange that does not exist. On another channel it publishes once, through the default exchange, to a queue that does not exist. It uses no options. Which of these causes an error?
    options:
      - id: exchange
        text: Only the missing exchange
        correct: true
        feedback: That closes the channel with `404`. A missing queue is only a key that matches nothing.
      - id: queue
        text: Only the missing queue
        feedback: A queue’s name is only a routing key here, and an unroutable message is dropped.
      - id: both
        text: Each of the two publishes
        feedback: An unroutable message is no error.
      - id: neither
        text: Neither of the publishes
        feedback: Publishing to a missing exchange closes the channel.

  - id: rolling-release
    pool: queue-properties
    type: single
    points: 2
    prompt: A durable, auto-delete queue has served three workers for a year, through many releases that replaced one worker at a time. Today all three were stopped together, and the backlog vanished. Why?
    options:
      - id: last-consumer
        text: It had never before been left with no consumer
        correct: true
        feedback: That is the event for which auto-delete waits.
      - id: owner
        text: The worker that first declared it had never left
        feedback: That would matter to an exclusive queue.
      - id: transient
        text: Its messages were transient, and lost their consumer
        feedback: Delivery mode matters only at a restart of the broker.
      - id: unacked
        text: Its unacknowledged messages had nowhere to return to
        feedback: They return to the queue, if there still is one.

  - id: new-policy
    pool: queue-properties
    type: single
    points: 2
    prompt: A policy with priority 0 gives every queue a dead-letter exchange. Someone adds a policy with priority 1 that gives `quotes` only a `message-ttl`. The queue has no arguments. What happens to a quote that expires?
    options:
      - id: merged
        text: It is dead-lettered, as the two are merged
        feedback: Only one policy applies to a queue.
      - id: dropped
        text: It is discarded, as only the new one applies
        correct: true
        feedback: The new policy has to repeat the dead-letter key.
      - id: old-wins
        text: It never expires, as only the old one applies
        feedback: The higher priority wins.
      - id: refused
        text: It never expires, as the new one is refused
        feedback: Policies may overlap.

  - id: needs-a-new-queue
    pool: queue-properties
    type: multiple
    points: 2
    prompt: A durable classic queue was declared with no arguments. Which of these changes need a new queue?
    options:
      - id: type
        text: Making it a quorum queue
        correct: true
        feedback: No policy sets the type.
      - id: ttl
        text: Giving its messages a TTL
        feedback: A policy can do that.
      - id: priority
        text: Giving it priority levels
        correct: true
        feedback: No policy sets `x-max-priority`.
      - id: dead-letters
        text: Giving it a dead-letter exchange
        feedback: A policy can do that.

  - id: reply-to-private
    pool: queue-properties
    type: single
    points: 2
    prompt: Program A has an exclusive queue. Program B, on another connection, publishes to it, and then tries to consume from it. What happens?
    options:
      - id: publish-only
        text: The message arrives, and consuming is refused
        correct: true
        feedback: Exclusive restricts everything but publishing.
      - id: neither
        text: The message is dropped, and consuming is refused
        feedback: Anyone may publish to it. Replies reach private queues that way.
      - id: both
        text: The message arrives, and B becomes a consumer
        feedback: B gets `405 RESOURCE_LOCKED`.
      - id: standby
        text: The message arrives, and B waits until A leaves
        feedback: The queue is deleted when A leaves.

  - id: acted-on
    pool: message-properties
    type: multiple
    points: 2
    prompt: A program that is logged in as `shop` publishes five messages to a durable classic queue, each on a channel of its own. A consumer starts a minute later. Which of them does it never get?
    options:
      - id: expiration
        text: One with an `expiration` of 5000
        correct: true
        feedback: That is 5 seconds, so it has expired.
      - id: content-type
        text: One whose `content_type` is untrue
        feedback: It is a label that the broker never checks.
      - id: user-id
        text: One with a `user_id` of `admin`
        correct: true
        feedback: The broker refuses any but the publisher’s own login.
      - id: message-id
        text: One with a `message_id` used before
        feedback: The broker does not look for duplicates.
      - id: timestamp
        text: One with a `timestamp` from 1999
        feedback: It is passed on, and plays no part in expiry.

  - id: far-future
    pool: message-properties
    type: single
    points: 2
    prompt: A Go consumer reports that messages from a Node publisher were sent tens of thousands of years from now. What is the likeliest cause?
    options:
      - id: milliseconds
        text: The publisher gave milliseconds for seconds
        correct: true
        feedback: The property is in seconds, and nothing converts it.
      - id: broker-clock
        text: The broker stamped them from a wrong clock
        feedback: The broker adds no timestamp.
      - id: seconds
        text: The publisher gave seconds for milliseconds
        feedback: That would put them in January 1970, and the unit is seconds.
      - id: zone
        text: The two programs use different time zones
        feedback: A timestamp has no zone, and a zone is hours, not years.

  - id: late-reply
    pool: message-properties
    type: single
    points: 2
    prompt: An RPC client has one reply queue. A request times out, and the client sends another. Then a reply arrives. How can the client know which request it answers?
    options:
      - id: correlation
        text: By the `correlation_id` that the server copied
        correct: true
        feedback: Each request gets its own, and the server sends it back.
      - id: order
        text: By the order in which the replies have arrived
        feedback: Servers may finish in any order, or not at all.
      - id: tag
        text: By the delivery tag that the broker has assigned
        feedback: A tag only counts the deliveries on a channel.
      - id: reply-to
        text: By the `reply_to` that the two requests carried
        feedback: It is the same for both.

  - id: mislabelled
    pool: message-properties
    type: single
    points: 2
    prompt: A message is labelled `application/json`, and its body is half of a JSON document. What should a well-built system do with it?
    options:
      - id: broker-refuses
        text: The broker refuses it with a negative confirm
        feedback: The broker never reads a body.
      - id: broker-dead-letters
        text: The broker dead-letters it before any delivery
        feedback: The broker never reads a body.
      - id: requeues
        text: The consumer requeues it until it can be parsed
        feedback: It will be the same every time.
      - id: parks
        text: The consumer has it parked, and goes on to the next
        correct: true
        feedback: Only the consumer can tell, and no retry will help.

  - id: charged-twice
    pool: message-properties
    type: single
    points: 2
    prompt: A publisher may send a payment again when a confirm is lost. Several consumers share the queue, and may restart. What stops a card from being charged twice?
    options:
      - id: broker
        text: A stable `message_id`, by which the broker drops repeats
        feedback: The broker delivers both.
      - id: flag
        text: A check of `redelivered`, by which consumers skip repeats
        feedback: A second publish is a new message, without the flag.
      - id: store
        text: A stable `message_id`, which is stored with each charge
        correct: true
        feedback: Every consumer can see it, and it outlasts a restart.
      - id: memory
        text: A set of seen ids, which each consumer keeps in memory
        feedback: The repeat may go to another consumer, or come after a restart.

  - id: after-a-clean-restart
    pool: persistence
    type: matching
    points: 2
    prompt: Each queue holds one confirmed message when the broker is cleanly restarted. What is there afterwards?
    items:
      - { id: classic-transient, text: "Durable classic queue, transient message", match: empty }
      - { id: transient-queue, text: "Non-durable classic queue, persistent message", match: nothing }
      - { id: quorum-transient, text: "Quorum queue, transient message", match: both }
      - { id: exclusive, text: "Durable exclusive queue, persistent message", match: nothing }
    options:
      - { id: both, text: The queue and its message }
      - { id: empty, text: The queue without its message }
      - { id: nothing, text: No queue at all }

  - id: confirmed-nowhere
    pool: persistence
    type: single
    points: 2
    prompt: A publisher with confirms sends a persistent, mandatory message to an exchange on which no binding matches. What does it get?
    options:
      - id: return-ack
        text: The message back, and then a positive confirm
        correct: true
        feedback: The broker has dealt with it. Only the return says that no queue has it.
      - id: return-nack
        text: The message back, and then a negative confirm
        feedback: Being unroutable is not a refusal.
      - id: nack
        text: A negative confirm, without the message
        feedback: Being unroutable is not a refusal.
      - id: closed
        text: An error that closes the channel, with `404`
        feedback: That is for a missing exchange.

  - id: purged-by-mistake
    pool: persistence
    type: single
    points: 2
    prompt: An operator purges the wrong quorum queue, on a healthy five-node cluster. From what could its messages be recovered?
    options:
      - id: follower
        text: A follower, by making it the leader
        feedback: The purge was replicated.
      - id: definitions
        text: Last night’s export of definitions
        feedback: Definitions hold no messages.
      - id: outside
        text: The publishers’ own record of them
        correct: true
        feedback: Only an independent copy undoes a deletion.
      - id: dead-letters
        text: The queue’s dead-letter exchange
        feedback: A purge dead-letters nothing.

  - id: why-slower
    pool: persistence
    type: single
    points: 2
    prompt: On RabbitMQ 4.2, a publisher waits for each confirm from a durable classic queue with a long backlog. Why is it slower with persistent messages than with transient ones?
    options:
      - id: only-written
        text: Only persistent messages are ever written to disk
        feedback: Both kinds are stored alike.
      - id: waits
        text: Only for those does the confirm wait for the write
        correct: true
        feedback: A transient message is confirmed on arrival.
      - id: replicated
        text: Only persistent messages are copied to other nodes
        feedback: A classic queue is never replicated.
      - id: consumer
        text: Only for those is a consumer’s ack needed first
        feedback: The write is enough.

  - id: killed-at-once
    pool: persistence
    type: single
    points: 2
    prompt: A program publishes 100 persistent messages to a durable classic queue, without confirms. The broker is killed a few milliseconds later. How many are there after it restarts?
    options:
      - id: all
        text: All 100, since the messages were persistent
        feedback: Persistent says what to keep, not that it has been written yet.
      - id: unknown
        text: From 0 to 100, since none was confirmed
        correct: true
        feedback: Only a confirm says that a message has been written.
      - id: none
        text: None, since only confirms make it write
        feedback: The queue writes them soon in any case.
      - id: counted
        text: At least as many as the queue had counted
        feedback: A message is counted before it is written.

  - id: home-node-down
    pool: queue-types
    type: single
    points: 2
    prompt: On a three-node RabbitMQ 4.2 cluster, a client on node 2 declares a durable queue with no arguments. Node 2 is then stopped. What does a client on node 1 find?
    options:
      - id: down
        text: The queue is down, since it has no replicas
        correct: true
        feedback: It is a classic queue, and lives on one node.
      - id: quorum
        text: The queue works, since quorum is the default
        feedback: The default type is classic, however many nodes there are.
      - id: mirror
        text: The queue works, since a mirror is promoted
        feedback: Mirroring was removed in 4.0.
      - id: moved
        text: The queue is empty, since it has been moved
        feedback: Nothing moves it.

  - id: majority-lost
    pool: queue-types
    type: single
    points: 2
    prompt: Two of a quorum queue’s three members stop. A publisher on the third node, which has been using the queue, sends another message with confirms. What does it see in the next half minute?
    options:
      - id: silence
        text: No confirm of either kind
        correct: true
        feedback: The message waits for a majority, and is confirmed if one returns.
      - id: ack
        text: A confirm from the survivor
        feedback: One member of three cannot confirm.
      - id: nack
        text: A negative confirm at once
        feedback: That is what a classic queue on a dead node gives.
      - id: returned
        text: The message, as unroutable
        feedback: The queue and its bindings still exist.

  - id: stream-restart
    pool: queue-types
    type: single
    points: 2
    prompt: An AMQP 0-9-1 consumer reads and acknowledges a stream’s first 50 messages, and stops. Ten more are published. It subscribes again, and gives no offset. Which of the 60 does it get?
    options:
      - id: all
        text: All of them
        feedback: It would have to ask for `first`.
      - id: resumes
        text: The last ten
        feedback: An ack does not store a position. The consumer must keep its own offset.
      - id: last
        text: The last one
        feedback: It would have to ask for `last`, or for that offset.
      - id: none
        text: None of them
        correct: true
        feedback: "The default is `next`: only what is published from now on."

  - id: fourth-member
    pool: queue-types
    type: single
    points: 2
    prompt: A team grows a quorum queue from three members to four, each on a node of its own. How does that change the number of nodes that can be down while the queue still works?
    options:
      - id: same
        text: It stays at one
        correct: true
        feedback: More than half of the members must be running, which is three of four.
      - id: two
        text: It rises to two
        feedback: Two of four are only half, and not a majority.
      - id: three
        text: It rises to three
        feedback: One member alone cannot confirm a message.
      - id: none
        text: It falls to none
        feedback: Three of four are still a majority.

  - id: stream-over-its-limit
    pool: queue-types
    type: single
    points: 2
    prompt: A stream has an `x-max-length-bytes` of 10 MB, and the default segment size. It holds 80 MB, and every reader has acknowledged all of it. Why has nothing been removed?
    options:
      - id: one-segment
        text: Its first segment is not full yet
        correct: true
        feedback: Retention removes whole segments, and a segment is 500 MB by default.
      - id: readers
        text: Its readers are still subscribed
        feedback: Retention does not wait for readers.
      - id: persistent
        text: Its messages are all persistent
        feedback: A stream treats both delivery modes alike.
      - id: age
        text: It has no maximum age as well
        feedback: Either limit works without the other.

  - id: shared-store
    pool: old-releases
    type: single
    points: 2
    prompt: A classic queue on RabbitMQ 4.2 has a long backlog. A transient message arrives, with a body of 3,000 bytes and 2,000 bytes of headers. Where is it kept?
    options:
      - id: memory
        text: In memory only, because it is transient
        feedback: Transient messages are written too.
      - id: own-store
        text: In the queue’s own store, because of its body’s size
        feedback: The threshold of 4,096 bytes counts the headers too.
      - id: shared
        text: In the shared store, because of its whole size
        correct: true
        feedback: With its headers it is over 4,096 bytes.
      - id: lazy
        text: In memory only, because the queue is not lazy
        feedback: Lazy mode has made no difference since 3.12.

  - id: upgraded-mirrors
    pool: old-releases
    type: single
    points: 2
    prompt: A team relies on an `ha-mode` policy on RabbitMQ 3.13. What must it do to keep its queues replicated on 4.2?
    options:
      - id: nothing
        text: Nothing, since an upgrade converts them
        feedback: They stay classic queues, and are no longer replicated.
      - id: policy
        text: Change the policy to set the quorum type
        feedback: No policy sets a queue’s type.
      - id: redeclare
        text: Declare the same queues again as quorum
        feedback: A declaration never changes a queue.
      - id: migrate
        text: Move the traffic to new quorum queues
        correct: true
        feedback: The type is fixed at creation, so it takes new queues.

  - id: quorum-refuses
    pool: queue-types
    type: multiple
    points: 2
    prompt: Which of these does RabbitMQ 4.2 refuse in the declaration of a quorum queue?
    options:
      - id: auto-delete
        text: The auto-delete flag
        correct: true
        feedback: Temporary queues have to be classic.
      - id: max-priority
        text: "`x-max-priority`"
        correct: true
        feedback: It has two levels of priority, without asking.
      - id: ttl
        text: "`x-message-ttl`"
        feedback: Quorum queues have TTLs. Streams do not.
      - id: one-node
        text: A broker with only one node
        feedback: It runs with one member, which tolerates no failure.

  - id: dead-letter-causes
    pool: limits-and-time
    type: multiple
    points: 2
    prompt: A classic queue has a dead-letter exchange. Which of these send a message there?
    options:
      - id: drop-head
        text: It is the oldest, and `drop-head` needs room
        correct: true
        feedback: The reason is `maxlen`.
      - id: expires
        text: Its queue is deleted under `x-expires`
        feedback: The queue’s contents go with it.
      - id: rejected
        text: It is rejected without requeue
        correct: true
        feedback: The reason is `rejected`.
      - id: refused
        text: It is refused under `reject-publish`
        feedback: Only `reject-publish-dlx` dead-letters what it refuses.

  - id: one-wait-queue
    pool: limits-and-time
    type: single
    points: 2
    prompt: Retries wait in one classic queue with no consumers, each with its own `expiration`, and are then dead-lettered back to work. A retry of 60 seconds is published, and straight after it one of 5 seconds. When does the second come back?
    options:
      - id: five
        text: After about 5 seconds
        feedback: A message expires only when it reaches the head.
      - id: sixty
        text: After about 60 seconds
        correct: true
        feedback: It is stuck behind the first. Use one queue for each delay.
      - id: sum
        text: After about 65 seconds
        feedback: Its clock runs while it waits.
      - id: never
        text: Only once it is consumed
        feedback: Expiry needs no consumer.

  - id: urgent-waits
    pool: limits-and-time
    type: single
    points: 2
    prompt: A classic queue has `x-max-priority` 5 and one slow consumer. It shows 0 ready and 2,000 unacknowledged. Urgent jobs wait as long as any others. What would help?
    options:
      - id: prefetch
        text: Giving the consumer a small prefetch
        correct: true
        feedback: Only messages that are still ready can be overtaken.
      - id: levels
        text: Giving the queue more priority levels
        feedback: There is nothing ready for it to reorder.
      - id: higher
        text: Giving urgent jobs a priority of 255
        feedback: Anything above the maximum counts as the maximum.
      - id: persistent
        text: Giving urgent jobs delivery mode 2
        feedback: Persistence has no bearing on order.

  - id: twenty-one-times
    pool: limits-and-time
    type: single
    points: 2
    prompt: A quorum queue on RabbitMQ 4.2 has no other arguments, and no policy. While a database is down, its consumer rejects every message with requeue, as fast as it can, for an hour. What becomes of those messages?
    options:
      - id: kept
        text: They are kept until the database is back
        feedback: Quorum queues have a default delivery limit of 20.
      - id: dropped
        text: They are dropped at the delivery limit
        correct: true
        feedback: With no dead-letter exchange, they are gone.
      - id: parked
        text: They are moved to a built-in error queue
        feedback: There is none. You have to set up dead-lettering.
      - id: delayed
        text: They are retried at ever longer intervals
        feedback: On 4.2 a requeued message comes straight back.

  - id: limit-and-unacked
    pool: predictions
    type: predict
    points: 3
    prompt: Type what is printed.
    parameters:
      prefetch: [2, 3]
      limit: [4, 5]
      count: [12, 15]
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('dropped', { durable: true });
      await channel.assertQueue('jobs', {
        durable: true,
        maxLength: {{limit}},
        deadLetterExchange: '',
        deadLetterRoutingKey: 'dropped',
      });
      await channel.prefetch({{prefetch}});
      await channel.consume('jobs', () => {});

      for (let n = 1; n <= {{count}}; n++) {
        channel.sendToQueue('jobs', Buffer.from(`job ${n}`));
        await channel.waitForConfirms();
      }
      await sleep(500);
      console.log((await channel.checkQueue('dropped')).messageCount);
    explanation: A length limit counts only ready messages, so what the consumer holds is extra.

  - id: mixed-restart
    pool: predictions
    type: predict
    points: 3
    prompt: Type what is printed.
    parameters:
      persistent: [2, 3]
      transient: [4, 5]
    story: run send.js; restart; run count.js
    files:
      send.js: |
        import amqp from 'amqplib';

        const connection = await amqp.connect('amqp://localhost');
        const channel = await connection.createConfirmChannel();
        await channel.assertExchange('both', 'fanout', { durable: true });
        await channel.assertQueue('a', { durable: true });
        await channel.assertQueue('b', { durable: true, arguments: { 'x-queue-type': 'quorum' } });
        for (const queue of ['a', 'b']) await channel.bindQueue(queue, 'both', '');

        for (let n = 0; n < {{persistent}}; n++) channel.publish('both', '', Buffer.from('x'), { persistent: true });
        for (let n = 0; n < {{transient}}; n++) channel.publish('both', '', Buffer.from('y'));
        await channel.waitForConfirms();
        await connection.close();
      count.js: |
        import amqp from 'amqplib';

        const connection = await amqp.connect('amqp://localhost');
        const channel = await connection.createChannel();
        for (const queue of ['a', 'b']) {
          let count = 0;
          while (await channel.get(queue)) count++;
          console.log(count);
        }
    explanation: A classic queue keeps only persistent messages through a restart. A quorum queue keeps them all.

  - id: two-clocks
    pool: predictions
    type: predict
    points: 3
    prompt: Type what is printed.
    parameters:
      ttl: [4000, 9000]
      first: [2000, 20000]
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('offers', { durable: true, messageTtl: {{ttl}} });
      channel.sendToQueue('offers', Buffer.from('a'), { expiration: '{{first}}' });
      await sleep(3000);
      channel.sendToQueue('offers', Buffer.from('b'), { expiration: '1000' });
      channel.sendToQueue('offers', Buffer.from('c'));
      await sleep(2500);

      for (let message; (message = await channel.get('offers')); ) console.log(`${message.content}`);
    explanation: Each message lives for the shorter of the queue’s TTL and its own, counted from its arrival. An expired one is never delivered.

  - id: over-the-maximum
    pool: predictions
    type: predict
    points: 3
    prompt: Type what is printed.
    parameters:
      maximum: [3, 5, 9]
      low: [1, 2]
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('jobs', { durable: true, maxPriority: {{maximum}} });
      const priorities = { a: {{low}}, b: 3, c: 8, d: 0, e: 5 };
      for (const [job, priority] of Object.entries(priorities)) {
        channel.sendToQueue('jobs', Buffer.from(job), { priority });
      }
      await channel.waitForConfirms();

      let order = '';
      for (let message; (message = await channel.get('jobs')); ) order += message.content;
      console.log(order);
    explanation: A priority above the maximum counts as the maximum, and equals leave in the order in which they came.

  - id: two-readers
    pool: predictions
    type: predict
    points: 3
    prompt: Type what is printed.
    parameters:
      count: [7, 9]
      offset: [2, 4]
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('log', { durable: true, arguments: { 'x-queue-type': 'stream' } });
      for (let n = 0; n < {{count}}; n++) channel.sendToQueue('log', Buffer.from(`entry ${n}`));
      await channel.waitForConfirms();

      await channel.prefetch(20);
      for (const offset of ['first', {{offset}}]) {
        let seen = 0;
        const read = (message) => {
          seen++;
          channel.ack(message);
        };
        await channel.consume('log', read, { arguments: { 'x-stream-offset': offset } });
        await sleep(1000);
        console.log(seen);
      }
    explanation: Acknowledging removes nothing from a stream, and offsets count from 0.

  - id: counted-deliveries
    pool: predictions
    type: predict
    points: 3
    prompt: Type what is printed.
    parameters:
      limit: [2, 3, 4]
      count: [2, 3]
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('jobs', {
        durable: true,
        arguments: { 'x-queue-type': 'quorum', 'x-delivery-limit': {{limit}} },
      });
      for (let n = 1; n <= {{count}}; n++) channel.sendToQueue('jobs', Buffer.from('job'), { messageId: 'same' });

      let deliveries = 0;
      await channel.prefetch(1);
      await channel.consume('jobs', (message) => {
        deliveries++;
        channel.reject(message, true);
      });
      await sleep(2000);
      console.log(deliveries);
    explanation: The limit counts returns, so each message is delivered once more than the limit. Sharing a `message_id` changes nothing.

  - id: ticket-office
    type: lab
    points: 14
    prompt: Build the ticket office. Each goal that you meet earns its share of the points.
    lab: ticket-office
