questions:
  - id: killed-mid-job
    type: single
    prompt: A worker sends an email, and is killed just before its ack. Another worker is on the same queue. What happens?
    options:
      - id: nothing
        text: Nothing more, since the message was delivered
        feedback: Delivering a message does not remove it. It stays in the queue until it is acknowledged.
      - id: twice
        text: The other worker sends the email a second time
        correct: true
        feedback: The broker cannot know how far the first got. That is what “at least once” means.
      - id: same-worker
        text: The message waits for the first worker to return
        feedback: A requeued message goes to whichever consumer is free.
      - id: detects
        text: The broker sees that it is done, and removes it
        feedback: The broker knows that the work is done only when it receives the ack.

  - id: left-ready
    type: predict
    prompt: This consumer acknowledges only its first {{acks}} messages. How many are ready at the end? Type what is printed.
    parameters:
      prefetch: [3, 4]
      acks: [2, 5]
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('jobs', { durable: true });
      for (let n = 1; n <= 12; n++) channel.sendToQueue('jobs', Buffer.from(`job ${n}`));

      let seen = 0;
      await channel.prefetch({{prefetch}});
      await channel.consume('jobs', (message) => {
        if (++seen <= {{acks}}) channel.ack(message);
      });

      await sleep(500);
      console.log((await channel.checkQueue('jobs')).messageCount); // counts ready messages
    mistakes:
      - { answer: "{{12 - prefetch}}", feedback: "After each ack, the broker delivers one more message." }
      - { answer: "{{12 - acks}}", feedback: That counts the unacknowledged ones too. They are not ready. }
    feedback: Start from 12. Subtract the messages that were acknowledged, and then those that the consumer still holds.

  - id: settle
    type: matching
    prompt: How should the consumer settle each of these?
    items:
      - { id: done, text: The order has been packed, match: ack }
      - { id: timeout, text: The database timed out for a moment, match: requeue, feedback: Another try could succeed. }
      - {
          id: garbage,
          text: The body can never be parsed,
          match: discard,
          feedback: "If you requeue it, it will fail and be redelivered forever.",
        }
    options:
      - { id: discard, text: Reject without requeue }
      - { id: ack, text: Acknowledge }
      - { id: silent, text: Leave it unanswered }
      - { id: requeue, text: Reject with requeue }

  - id: prefetch-and-auto-ack
    type: single
    prompt: "500 messages are ready. A consumer sets a prefetch of 10, and consumes with automatic acknowledgement. It takes a minute over each. How many does the broker send it straight away?"
    options:
      - id: one
        text: "1"
        feedback: The broker does not know when a handler has finished, except by its ack.
      - id: ten
        text: "10"
        feedback: A prefetch counts unacknowledged messages, and this consumer never has any.
      - id: all
        text: "500"
        correct: true
        feedback: Each message counts as acknowledged as soon as it is sent, so the limit is never reached.

  - id: requeued-place
    type: predict
    prompt: The first message is handed back. What is printed?
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('jobs', { durable: true });
      for (const job of ['a', 'b', 'c']) channel.sendToQueue('jobs', Buffer.from(job));

      channel.reject(await channel.get('jobs'), true);

      const rest = [];
      for (let message; (message = await channel.get('jobs')); ) rest.push(message.content);
      console.log(rest.join(' '));
    options:
      - id: front
        text: a b c
        feedback: It goes back to its old place, so a message that always fails is always next.
      - id: back
        text: b c a
        feedback: A requeue is not a new publish. The message keeps its place.
      - id: gone
        text: b c
        feedback: That is a reject without requeue.
