questions:
  - id: in-an-export
    type: multiple
    prompt: What is in the file that `rabbitmqctl export_definitions` writes?
    options:
      - { id: bindings, text: Queues and bindings, correct: true }
      - { id: policies, text: Policies, correct: true }
      - { id: users, text: Users and their password hashes, correct: true }
      - { id: messages, text: Persistent messages, feedback: An export is no backup of your messages. }

  - id: import-again
    type: single
    prompt: "`invoices` is a classic queue with a backlog. You change its type to `quorum` in the definitions file, and import the file into the same broker. What is `invoices` afterwards?"
    options:
      - id: converted
        text: A quorum queue, with the backlog
        feedback: Nothing changes the type of a queue that exists.
      - id: replaced
        text: An empty quorum queue
        feedback: An import deletes nothing.
      - id: same
        text: The same classic queue
        correct: true
        feedback: So the file and the broker now differ. To know what you really run, probe a fresh export.

  - id: what-the-probe-misses
    type: multiple
    prompt: "`warren probe` finds no loss in your definitions. Which of these could still lose messages?"
    options:
      - { id: no-confirms, text: A publisher that does not wait for confirms, correct: true }
      - { id: auto-ack, text: A consumer that uses automatic acknowledgement, correct: true }
      - id: shadowed
        text: A policy in the file that hides the one with the dead-letter exchange
        feedback: That is in the definitions, so the probe sees it.
      - id: one-node
        text: A classic queue in the file, whose node is lost
        feedback: The probe plays the loss of a node on each queue.

  - id: nack-on-4-3
    type: predict
    prompt: This runs on RabbitMQ 4.3. How many deliveries are there?
    release: "4.3"
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('jobs', { arguments: { 'x-queue-type': 'quorum', 'x-delivery-limit': 3 } });
      channel.sendToQueue('jobs', Buffer.from('job-1'));

      let deliveries = 0;
      await channel.consume('jobs', (message) => {
        if (++deliveries < 50) channel.nack(message);
      });
      await sleep(2000);
      console.log(deliveries);
    options:
      - { id: one, text: "1", feedback: "`nack` requeues, unless you tell it not to." }
      - { id: limit, text: "4", feedback: "That is the answer on 4.2, or with `reject` on either release." }
      - { id: endless, text: "50", feedback: "On 4.3 a nack does not count, so only the program ends the loop." }

  - id: which-protection
    type: matching
    prompt: Which point of the checklist protects you from each event?
    items:
      - { id: disk, text: A node’s disk breaks, match: quorum }
      - { id: weekend, text: A consumer is down for a whole weekend, match: limit }
      - { id: rolling, text: The cluster is upgraded one node at a time, match: recovery }
      - { id: confirm, text: "A confirm is lost, and the message is published again", match: idempotent }
    options:
      - { id: quorum, text: Queues that have copies on three nodes }
      - { id: limit, text: A length limit and an alert }
      - { id: recovery, text: Clients that reconnect and subscribe again }
      - { id: idempotent, text: Consumers that can handle a message twice }
