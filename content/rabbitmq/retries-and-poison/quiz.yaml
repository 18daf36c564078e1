questions:
  - id: deliveries
    type: predict
    prompt: What is printed?
    parameters:
      limit: [4, 6, 7]
    mistakes:
      - answer: "{{limit}}"
        feedback: The limit counts the deliveries after the first.
    feedback: It is delivered once, and then again until the limit is used up.
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('jobs', { arguments: { 'x-queue-type': 'quorum', 'x-delivery-limit': {{limit}} } });
      channel.sendToQueue('jobs', Buffer.from('poison'));

      let deliveries = 0;
      await channel.consume('jobs', (message) => {
        deliveries++;
        channel.reject(message, true);
      });
      await sleep(2000);
      console.log(deliveries);
      await connection.close();

  - id: one-trip
    type: ordering
    prompt: Put one delayed retry in order.
    items:
      - id: fails
        text: The consumer rejects the message, with requeue off
      - id: moves
        text: The work queue dead-letters it
      - id: waits
        text: It sits in a queue that has no consumer
      - id: expires
        text: Its TTL ends, and it is dead-lettered again
        feedback: The waiting queue dead-letters it back to the work queue.
      - id: returns
        text: It joins the back of the work queue

  - id: where-to-count
    type: single
    prompt: Three workers share a queue, and are restarted often. Where should the number of tries be kept?
    options:
      - id: memory
        text: In a map in each worker
        feedback: Each would see only some of the tries, and forget them at a restart.
      - id: flag
        text: In the `redelivered` flag
        feedback: It is only yes or no, and a dead letter arrives as a new delivery.
      - id: header
        text: In a header of the message
        correct: true
        feedback: The count then stays with the message, whichever worker gets it.
      - id: tag
        text: In the delivery tag
        feedback: That numbers the deliveries on one channel, whatever the message.

  - id: crashes
    type: single
    prompt: One message makes the worker run out of memory before it can reject anything. What stops it from killing workers for ever?
    options:
      - id: catch
        text: A `try` round the handler
        feedback: A process that is killed catches nothing.
      - id: death
        text: A check of the `x-death` count
        feedback: A crash requeues the message. It is not dead-lettered, so there is no such header.
      - id: classic
        text: A classic queue’s dead-letter exchange
        feedback: A classic queue has no delivery limit, and a requeue does not dead-letter a message.
      - id: limit
        text: A quorum queue’s delivery limit
        correct: true
        feedback: The broker counts each return, including those caused by a crash.

  - id: way-back
    type: single
    prompt: A topic exchange feeds the queues `billing` and `shipping`. The waiting queue of `billing` dead-letters back to that exchange, with the original key. What goes wrong?
    options:
      - id: both
        text: "`shipping` gets each retry too"
        correct: true
        feedback: The exchange routes it afresh, to every queue that matches.
      - id: cycle
        text: The broker drops it as a cycle
        feedback: A cycle is allowed when a consumer’s rejection is part of it.
      - id: ttl
        text: It expires again in `billing`
        feedback: A queue’s TTL applies only in that queue.
      - id: count
        text: Its `x-death` count is reset
        feedback: The broker keeps the history through any exchange.
