questions:
  - id: two-minutes
    type: numeric
    prompt: Which value of `x-message-ttl` lets a message wait for two minutes?
    answer: 120000
    mistakes:
      - { answer: 120, feedback: That is 120 milliseconds. The unit is not the second. }
      - { answer: 2, feedback: That is 2 milliseconds. The unit is not the minute. }
      - { answer: 2000, feedback: "The unit is right, but that is two seconds." }
    feedback: A TTL is in milliseconds, and a minute has 60,000 of them.
    explanation: Two minutes is 120 seconds, or 120,000 milliseconds.

  - id: both-ttls
    type: single
    prompt: The queue is empty, and has no consumer. When does this message expire?
    code: |
      await channel.assertQueue('quotes', {
        arguments: { 'x-message-ttl': 30_000 },
      });
      channel.sendToQueue('quotes', body, { expiration: '90000' });
    options:
      - id: thirty
        text: After 30 seconds
        correct: true
        feedback: The shorter TTL applies, whether it is set on the queue or on the message.
      - id: sixty
        text: After 60 seconds
        feedback: The two are not averaged or subtracted. Each is a limit of its own.
      - id: ninety
        text: After 90 seconds
        feedback: A message’s own TTL can be shorter than the queue’s, but it cannot extend it.
      - id: sum
        text: After 120 seconds
        feedback: The two do not add up. Both clocks start when the message enters the queue.

  - id: behind-the-head
    type: single
    prompt: A classic queue has a dead-letter exchange and no consumer. You publish A with a TTL of 10 minutes, and straight after it B with a TTL of 1 minute. When is B dead-lettered?
    options:
      - id: one
        text: After 1 minute, before A
        feedback: B has expired by then, but the broker looks only at the head of the queue, where A still is.
      - id: one-with-a
        text: After 1 minute, along with A
        feedback: One message's TTL never shortens another's. A has nine minutes left.
      - id: ten
        text: After 10 minutes, just after A
        correct: true
        feedback: When A leaves, B reaches the head, and is found to have expired long ago.
      - id: eleven
        text: After 11 minutes, well after A
        feedback: B's clock started when it entered the queue, not when it reached the head.

  - id: what-dead-letters
    type: multiple
    prompt: A queue has a working dead-letter exchange. Which of these send a message there?
    options:
      - id: ttl
        text: Its `x-message-ttl` runs out
        correct: true
        feedback: An expired message is published to that exchange.
      - id: expires
        text: The queue's `x-expires` runs out
        feedback: That deletes the queue, and its messages go with it. None is dead-lettered.
      - id: rejected
        text: A consumer rejects it without requeueing
        correct: true
        feedback: A rejected message is dead-lettered, just as an expired one is.
      - id: disconnects
        text: Its consumer disconnects before the ack
        feedback: An unacknowledged message goes back into its queue, to be delivered again.

  - id: lost-dead-letters
    type: single
    prompt: Messages are published with the routing key `quotes`, and expire. Where do they end up?
    code: |
      await channel.assertExchange('dead', 'direct');
      await channel.assertQueue('stale');
      await channel.bindQueue('stale', 'dead', 'stale');
      await channel.assertQueue('quotes', {
        arguments: { 'x-message-ttl': 1000, 'x-dead-letter-exchange': 'dead' },
      });
    options:
      - id: stale
        text: They arrive in `stale`
        feedback: The binding wants the key `stale`, and these messages still have the key `quotes`.
      - id: exchange
        text: They wait in `dead`
        feedback: An exchange stores nothing. It routes a message at once, or not at all.
      - id: back
        text: They return to `quotes`
        feedback: An expired message has left its queue. Only a matching binding could put it anywhere.
      - id: dropped
        text: They are discarded
        correct: true
        feedback: No binding matches the key `quotes`. Bind with that key, or set `x-dead-letter-routing-key`.

  - id: who-survives
    type: predict
    prompt: What is printed?
    parameters:
      ms: [200, 300]
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('offers', { arguments: { 'x-message-ttl': 60_000 } });
      channel.sendToQueue('offers', Buffer.from('a'));
      channel.sendToQueue('offers', Buffer.from('b'), { expiration: '{{ms}}' });
      channel.sendToQueue('offers', Buffer.from('c'));
      await channel.waitForConfirms();
      await sleep(5000);

      const { messageCount } = await channel.checkQueue('offers');
      let got = 0;
      while (await channel.get('offers')) got++;
      console.log(`counted ${messageCount}, got ${got}`);
      await connection.close();
    options:
      - id: two-two
        text: counted 2, got 2
        feedback: "`b` has expired, but it cannot leave while `a` is in front of it."
      - id: three-two
        text: counted 3, got 2
        feedback: "`b` is counted until it reaches the head, and is then discarded."
      - id: three-three
        text: counted 3, got 3
        feedback: The shorter TTL wins, and an expired message is not delivered.
      - id: one-one
        text: counted 1, got 1
        feedback: When one message expires, the others are not affected.
