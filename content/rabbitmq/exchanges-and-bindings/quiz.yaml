questions:
  - id: three-consumers
    type: single
    prompt: Two queues are bound to a fanout exchange. One has three consumers, and the other has one. You publish one message, and whoever gets it acknowledges it. How many consumers get it?
    options:
      - id: one
        text: One
        feedback: A queue hands a message to one consumer, but the exchange first gives each queue a copy.
      - id: two
        text: Two
        correct: true
        feedback: Each of the two queues gets a copy, and gives it to one of its consumers.
      - id: three
        text: Three
        feedback: The three consumers of one queue take turns. They do not each get a copy.
      - id: four
        text: Four
        feedback: A fanout exchange copies to every queue, not to every consumer.

  - id: patterns
    type: multiple
    prompt: Which of these bindings to a topic exchange match the routing key `stock.low.kale`?
    options:
      - id: one-star
        text: "`stock.*`"
        feedback: "`*` is exactly one word, and two follow `stock`."
      - id: hash
        text: "`stock.#`"
        correct: true
        feedback: "`#` covers both of the remaining words."
      - id: middle
        text: "`*.low.*`"
        correct: true
        feedback: There is one word on each side of `low`.
      - id: prefix
        text: "`stock.low`"
        feedback: A pattern has to cover the whole key.
      - id: empty-hash
        text: "`stock.low.kale.#`"
        correct: true
        feedback: "`#` can stand for no words at all."

  - id: star-on-direct
    type: predict
    prompt: Look at the type of the exchange. What is printed?
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertExchange('logs', 'direct', { durable: true });
      await channel.assertQueue('alerts', { durable: true });
      await channel.bindQueue('alerts', 'logs', 'disk.*');
      await channel.bindQueue('alerts', 'logs', 'cpu.hot');

      for (const key of ['disk.full', 'disk.slow', 'cpu.hot', 'cpu.idle']) {
        channel.publish('logs', key, Buffer.from(key));
      }
      await sleep(300); // lets the queue catch up
      console.log((await channel.checkQueue('alerts')).messageCount);
    options:
      - id: none
        text: "0"
        feedback: The key `cpu.hot` is equal to the key of one binding.
      - id: exact
        text: "1"
        feedback: A direct exchange compares whole keys, so `*` is only a character.
      - id: as-topic
        text: "3"
        feedback: That is what a topic exchange would do.
      - id: as-fanout
        text: "4"
        feedback: That is what a fanout exchange would do.

  - id: new-service
    type: single
    prompt: A new service, which runs as four instances, has to handle each order once. Other services already get orders from the exchange `sales`. What should it consume from?
    options:
      - id: existing
        text: One of the queues that others already use
        feedback: It would take messages away from that queue’s service.
      - id: per-instance
        text: Four new queues, one for each instance
        feedback: Each queue gets a copy, so every order would be handled four times.
      - id: exchange
        text: The exchange itself, with no queue between
        feedback: An exchange does not store messages, so you cannot consume from it.
      - id: one-queue
        text: One new queue, which all its instances share
        correct: true
        feedback: The exchange puts one copy in the service’s queue, and the queue gives it to one of the instances.

  - id: other-vhost
    type: true-false
    prompt: One broker can have a fanout exchange called `sales` in the vhost `staging`, and a topic exchange called `sales` in the vhost `/`.
    answer: true
    feedback:
      true: Each vhost has its own exchanges, queues and bindings, and nothing is routed between them.
      false: A name has to be unique only within its vhost. These are two unrelated exchanges.
