questions:
  - id: which-dies
    type: predict
    prompt: What is printed?
    parameters:
      limit: [3, 5]
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('dead');
      await channel.assertQueue('jobs', {
        arguments: { 'x-max-length': {{limit}}, 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': 'dead' },
      });
      for (let n = 1; n <= {{limit + 1}}; n++) channel.sendToQueue('jobs', Buffer.from(`job ${n}`));
      await sleep(500);

      const { content, properties } = await channel.get('dead');
      console.log(`${content}: ${properties.headers['x-first-death-reason']}`);
      await connection.close();
    options:
      - id: old-maxlen
        text: "job 1: maxlen"
        feedback: The default overflow mode discards the oldest message.
      - id: old-rejected
        text: "job 1: rejected"
        feedback: That reason is only for a consumer’s rejection.
      - id: new-maxlen
        text: "job {{limit + 1}}: maxlen"
        feedback: That would happen with `reject-publish-dlx`.
      - id: new-rejected
        text: "job {{limit + 1}}: rejected"
        feedback: By default the newest is accepted, and no consumer was involved.

  - id: reasons
    type: matching
    prompt: A queue has a working dead-letter exchange. What reason does each message get?
    items:
      - id: nack
        text: A consumer nacks it, with requeue off
        match: rejected
      - id: old
        text: It waits for longer than its `expiration`
        match: expired
      - id: purged
        text: An operator purges the queue
        match: none
        feedback: A purge discards, and dead-letters nothing.
      - id: unused
        text: The queue’s `x-expires` runs out
        match: none
        feedback: The queue is deleted, with all that it holds.
    options:
      - id: rejected
        text: "`rejected`"
      - id: expired
        text: "`expired`"
      - id: maxlen
        text: "`maxlen`"
      - id: none
        text: It is not dead-lettered

  - id: which-key
    type: single
    prompt: A message is published to a topic exchange with the key `order.eu`, and rejected from the queue `billing`. That queue sets only `x-dead-letter-exchange`, to `dead`. With which key does it reach `dead`?
    options:
      - id: original
        text: "`order.eu`"
        correct: true
        feedback: A dead letter keeps its key unless the queue sets another.
      - id: queue
        text: "`billing`"
        feedback: The queue’s name is the key only if it was published with that key.
      - id: reason
        text: "`rejected`"
        feedback: The reason goes in a header.
      - id: exchange
        text: "`dead`"
        feedback: The exchange’s name is never used as a key.

  - id: entries
    type: numeric
    prompt: A message has been rejected from `work` three times, and has expired from `wait` three times. How many entries are in its `x-death`?
    answer: 2
    mistakes:
      - answer: 6
        feedback: A repeat raises the `count` of its entry, and adds no new one.
      - answer: 3
        feedback: That is the `count` in each entry.
    feedback: There is one entry for each pair of queue and reason.

  - id: target-down
    type: single
    prompt: A classic queue dead-letters a message while the node of the target queue is down. What becomes of it?
    options:
      - id: kept
        text: Its own queue keeps it until then
        feedback: Only a quorum queue with `at-least-once` does that.
      - id: exchange
        text: The exchange holds it until then
        feedback: An exchange stores nothing.
      - id: returned
        text: It goes back to its publisher
        feedback: The broker confirmed the message long ago, so the publisher is no longer involved.
      - id: lost
        text: It is removed, and is then lost
        correct: true
        feedback: By default the broker does not wait for the target to confirm.
