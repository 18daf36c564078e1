questions:
  - id: diagnose
    type: matching
    prompt: Each queue’s numbers have not moved for five minutes, except as shown. What is the likeliest cause?
    items:
      - { id: nobody, text: "900 ready and rising, 0 unacknowledged, 0 consumers", match: down }
      - {
          id: full,
          text: "900 ready and rising, 10 unacknowledged, 1 consumer",
          match: stuck,
          feedback: "The consumer holds 10 messages, which looks like its prefetch, and acknowledges none of them.",
        }
      - {
          id: quiet,
          text: "0 ready, 0 unacknowledged, 1 consumer that gets nothing",
          match: unbound,
          feedback: Nothing is arriving in the queue.,
        }
    options:
      - { id: stuck, text: The consumer has stopped settling messages }
      - { id: unbound, text: No binding matches what is published }
      - { id: down, text: The consumer is not connected here }
      - { id: unlimited, text: The consumer has set no prefetch }

  - id: after-a-purge
    type: predict
    prompt: A consumer holds what it can, and then the queue is purged. The listing shows ready and unacknowledged messages. What is printed?
    parameters:
      prefetch: [2, 3]
    story: start main.js; rabbitmqctl purge_queue --silent jobs; rabbitmqctl list_queues --silent messages_ready messages_unacknowledged
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('jobs', { durable: true });
      for (let n = 1; n <= 7; n++) channel.sendToQueue('jobs', Buffer.from(`job ${n}`));
      await channel.prefetch({{prefetch}});
      await channel.consume('jobs', () => {});
    options:
      - id: all-gone
        text: "0 0"
        feedback: A purge takes only the ready messages.
      - id: requeued
        text: "{{prefetch}} 0"
        feedback: The consumer is still connected, so what it holds is not requeued.
      - id: held-stay
        text: "0 {{prefetch}}"
        feedback: A purge does not remove messages that were delivered and are still unacknowledged.
      - id: untouched
        text: "{{7 - prefetch}} {{prefetch}}"
        feedback: A purge does not wait for consumers to leave.

  - id: client-port
    type: numeric
    prompt: The management page is on port 15672. On which port does a client library connect?
    answer: 5672
    mistakes:
      - { answer: 15672, feedback: "That port is for HTTP. Client libraries use AMQP on another port." }

  - id: missing-queue
    type: single
    prompt: A service connects to `amqp://shop:PASSWORD@broker/shop`, and works. Yet `rabbitmqctl list_queues` on that broker shows none of its queues. Why?
    options:
      - id: vhost
        text: They belong to another virtual host
        correct: true
        feedback: The address ends in the vhost `shop`. List it with `-p shop`.
      - id: empty
        text: They are empty, so they are left out
        feedback: Empty queues are listed too.
      - id: user
        text: They are private to the user `shop`
        feedback: Queues belong to a vhost, not to a user.
      - id: delay
        text: They appear only after a restart
        feedback: A queue is listed as soon as it is declared.

  - id: get-messages
    type: true-false
    prompt: Looking at a message with Get messages on the management page, and requeueing it, changes what its consumer will later see.
    answer: true
    feedback:
      true: It was a real delivery, so the message is now marked as redelivered.
      false: The page cannot show a message without delivering it. After the requeue, it is marked as redelivered.
