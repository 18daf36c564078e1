questions:
  - id: what-answers-what
    type: matching
    prompt: Which part of the design answers each failure?
    items:
      - { id: node, text: A node dies, match: quorum }
      - { id: flood, text: Orders outrun the workers, match: refuse }
      - {
          id: poison,
          text: An order crashes every worker that takes it,
          match: limit,
          feedback: A worker that crashes cannot reject anything.,
        }
      - { id: worker, text: A worker is killed in the middle of an order, match: late-ack }
      - {
          id: deleted,
          text: An operator deletes the queue,
          match: copy,
          feedback: A deletion is replicated like anything else.,
        }
    options:
      - { id: limit, text: A delivery limit }
      - { id: copy, text: A record outside the broker }
      - { id: quorum, text: Replicas on three nodes }
      - { id: late-ack, text: Acknowledging last }
      - { id: refuse, text: A length limit that refuses }

  - id: bystander
    type: predict
    prompt: A worker with a prefetch of {{prefetch}} crashes whenever it starts, because the first order is poison. It is restarted until the queue parks something. Type how many orders are parked.
    parameters:
      prefetch: [3, 4]
    story: run setup.js; run worker.js; run worker.js; run count.js
    files:
      setup.js: |
        import amqp from 'amqplib';

        const connection = await amqp.connect('amqp://localhost');
        const channel = await connection.createConfirmChannel();
        await channel.assertQueue('parked', { durable: true });
        await channel.assertQueue('orders', {
          durable: true,
          deadLetterExchange: '',
          deadLetterRoutingKey: 'parked',
          arguments: { 'x-queue-type': 'quorum', 'x-delivery-limit': 1 },
        });
        for (let n = 1; n <= 8; n++) channel.sendToQueue('orders', Buffer.from(`order ${n}`));
        await channel.waitForConfirms();
        await connection.close();
      worker.js: |
        import amqp from 'amqplib';

        const connection = await amqp.connect('amqp://localhost');
        const channel = await connection.createChannel();
        await channel.prefetch({{prefetch}});
        await channel.consume('orders', () => setTimeout(process.exit, 200));
      count.js: |
        import { setTimeout as sleep } from 'node:timers/promises';
        import amqp from 'amqplib';

        const connection = await amqp.connect('amqp://localhost');
        const channel = await connection.createChannel();
        await sleep(500);
        console.log((await channel.checkQueue('parked')).messageCount);
    mistakes:
      - {
          answer: "1",
          feedback: The broker cannot tell which message caused the crash. What else was the worker holding?,
        }
    explanation: Each crash requeued every message that the worker held, so the valid orders reached the limit together with the poison message.

  - id: killed-before-the-ack
    type: single
    prompt: The worker has had its shipment confirmed, and is killed before it acknowledges the order. What follows?
    options:
      - id: lost
        text: The order is removed, and the shipment is lost
        feedback: A confirmed shipment is safe, and an unacknowledged order is not removed.
      - id: rolled-back
        text: The shipment is withdrawn, and the order returns
        feedback: The publish and the ack are separate. Nothing undoes a publish.
      - id: twice
        text: The order returns, and a second shipment is sent
        correct: true
        feedback: If the worker acknowledged first, a crash could lose the order instead. So readers of the shipments must handle duplicates.
      - id: deduplicated
        text: The order returns, and the broker drops the repeat
        feedback: The broker does not look for duplicates, even with a `message_id`.

  - id: confirm-means
    type: single
    prompt: The checkout has a positive confirm for an order. What may it truthfully tell the customer?
    options:
      - id: accepted
        text: We have your order, and it is stored
        correct: true
        feedback: A majority of the queue’s members have it on disk, provided that it was routed to the queue.
      - id: picked-up
        text: A worker has started on your order
        feedback: A confirm says nothing about consumers.
      - id: shipped
        text: Your order has been shipped
        feedback: Only a message from the worker could say that.
      - id: once
        text: Your order will be handled only once
        feedback: It may be delivered more than once.

  - id: state-the-losses
    type: open
    points: 2
    prompt: Your manager asks, “So now we can never lose an order?” Answer in a few sentences.
    solution: No. A confirmed order survives a restart, a crash and the loss of one node, though it may be shipped twice. With two nodes down we take no orders, and in a flood we refuse some and say so. We would still lose orders if someone deleted the queue or every disk went, unless we also keep them outside the broker. Parked orders need a person to look at them. And we have not tested power cuts, partitions or real load.
