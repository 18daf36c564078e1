questions:
  - id: capped
    type: predict
    prompt: What is printed?
    parameters:
      big: [7, 9]
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('jobs', { arguments: { 'x-max-priority': 3 } });
      const send = (name, priority) => channel.sendToQueue('jobs', Buffer.from(name), { priority });
      send('a', 1);
      send('b', 3);
      send('c', {{big}});
      await channel.waitForConfirms();

      const next = async () => (await channel.get('jobs')).content;
      console.log(`${await next()} ${await next()} ${await next()}`);
      await connection.close();
    options:
      - id: arrival
        text: a b c
        feedback: All three were waiting, so the queue could reorder them.
      - id: uncapped
        text: c b a
        feedback: A priority above the maximum counts as the maximum.
      - id: capped
        text: b c a
        feedback: "`b` and `c` are on the same level, and `b` came first."
      - id: wrapped
        text: b a c
        feedback: Too high a priority is lowered to the maximum, not to 0.

  - id: held-already
    type: predict
    prompt: What is printed?
    parameters:
      prefetch: [4, 5, 6]
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('jobs', { arguments: { 'x-max-priority': 1 } });
      for (let n = 0; n < 9; n++) channel.sendToQueue('jobs', Buffer.from('ordinary'));

      const got = [];
      await channel.prefetch({{prefetch}});
      await channel.consume('jobs', (message) => got.push(message));
      await sleep(300);
      channel.sendToQueue('jobs', Buffer.from('urgent'), { priority: 1 });
      await channel.waitForConfirms();
      channel.ackAll();
      await sleep(300);
      console.log(got.findIndex(({ content }) => String(content) === 'urgent'), 'came before it');
      await connection.close();
    options:
      - id: none
        text: "0 came before it"
        feedback: The broker cannot take back messages that it has already delivered.
      - id: one
        text: "1 came before it"
        feedback: That would be so with a prefetch of 1.
      - id: window
        text: "{{prefetch}} came before it"
        feedback: Those had been delivered. It overtook the ones that were still ready.
      - id: all
        text: "9 came before it"
        feedback: The prefetch left some in the queue, and it overtook those.

  - id: quorum-levels
    type: single
    prompt: On 4.2, messages with priorities 1, 4 and 3 are waiting in a quorum queue, in that order. How are they delivered?
    options:
      - id: arrival
        text: "1, 4, 3"
        correct: true
        feedback: All of 0 to 4 are one level, so they keep their order.
      - id: descending
        text: "4, 3, 1"
        feedback: That is a classic queue with enough levels, or a quorum queue on 4.3.
      - id: ascending
        text: "1, 3, 4"
        feedback: A lower number is never more urgent.
      - id: one-high
        text: "4, 1, 3"
        feedback: The high level starts at 5.

  - id: add-later
    type: single
    prompt: A live classic queue has no priorities, and needs them. What works?
    options:
      - id: policy
        text: Set `max-priority` in a policy
        feedback: The broker refuses that key.
      - id: redeclare
        text: Declare it again with the argument
        feedback: The declarations differ, so the channel closes with 406.
      - id: property
        text: Publish with the `priority` property
        feedback: The queue would ignore it.
      - id: migrate
        text: Move its traffic to a new queue
        correct: true
        feedback: The maximum is fixed when a queue is created.

  - id: starvation
    type: true-false
    prompt: A classic priority queue makes sure that low-priority messages get a share of the deliveries.
    answer: false
    feedback:
      true: "It is strict: a low message waits for as long as any higher one is ready."
      false: A classic queue does not. Only a quorum queue on 4.2 does, by delivering one normal message for every two high ones.
