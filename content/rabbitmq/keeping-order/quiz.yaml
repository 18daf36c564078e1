questions:
  - id: how-many-work
    type: predict
    prompt: Three consumers subscribe, and six messages are published. How many does each get?
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('entries', { arguments: { 'x-single-active-consumer': true } });

      const counts = [0, 0, 0];
      await channel.prefetch(2);
      for (const n of [0, 1, 2]) await channel.consume('entries', () => counts[n]++); // No acks.
      for (let n = 0; n < 6; n++) channel.sendToQueue('entries', Buffer.from('entry'));
      await sleep(500);
      console.log(counts.join(' '));
    options:
      - id: shared
        text: 2 2 2
        feedback: That is an ordinary queue. Here the others wait, even when the active consumer is full.
      - id: all
        text: 6 0 0
        feedback: The prefetch still applies to the active consumer.
      - id: prefetch
        text: 2 0 0
        feedback: Being busy or stuck does not make the active consumer give up its place.

  - id: still-out-of-order
    type: multiple
    prompt: A queue has a single active consumer. Which of these can still make two related messages finish in the wrong order?
    options:
      - { id: concurrent, text: The consumer works on several messages at once, correct: true }
      - { id: retry-queue, text: "The first one fails, and waits in a retry queue", correct: true }
      - { id: publishers, text: They are published by two different programs, correct: true }
      - { id: spare, text: A third consumer subscribes, feedback: It only waits for its turn. }

  - id: what-to-hash
    type: single
    prompt: Each order has the events created, paid and shipped, which must be handled in that order. What should a consistent-hash exchange hash?
    options:
      - id: event
        text: The name of the event
        feedback: Then “paid” and “shipped” of one order can be in different queues.
      - id: message-id
        text: The id of the message
        feedback: Every message has its own, so the events of one order are spread over the queues.
      - id: order-id
        text: The id of the order
        correct: true
        feedback: It is the same for the events that belong together, and has many values.

  - id: weights
    type: numeric
    prompt: Three queues are bound to a consistent-hash exchange, with the keys `1`, `1` and `{{weight}}`. About what percentage of the routing keys go to the third queue?
    parameters:
      weight: [2, 3, 8]
    answer: 100 * weight / (weight + 2)
    tolerance: 1
    unit: "%"
    feedback: A binding key is a weight. Divide this queue’s weight by the sum of all three.

  - id: busy-customer
    type: true-false
    prompt: The exchange hashes the customer’s id, and one customer sends more than one worker can handle. Adding queues will solve that.
    answer: false
    feedback:
      true: All the messages of one customer go to one queue, however many queues there are.
      false: You would have to hash something smaller, such as the order’s id, and give up order between orders.

  - id: growing
    type: ordering
    prompt: You want to add a queue to a consistent-hash exchange without any message overtaking another. Put the steps in order.
    items:
      - { id: pause, text: Pause the publishers }
      - {
          id: drain,
          text: Wait until the queues are empty,
          feedback: An old message that still waits can be overtaken.,
        }
      - { id: bind, text: Bind the new queue }
      - { id: resume, text: Let the publishers go on }
