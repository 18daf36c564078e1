questions:
  - id: four-members
    type: numeric
    prompt: A quorum queue has four members, in a cluster of seven nodes. How many of its members can be down while it keeps working?
    answer: 1
    mistakes:
      - { answer: 2, feedback: "Two of four is half, and a majority is more than half." }
      - { answer: 3, feedback: "It is the queue's own members that count, and one survivor is not a majority of four." }
    feedback: Work out the smallest number that is more than half of four. The rest can be down.
    explanation: A majority of four is three. So four members tolerate no more failures than three do.

  - id: counted-deliveries
    type: predict
    prompt: What is printed?
    parameters:
      limit: [3, 4, 6]
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('jobs', {
        arguments: { 'x-queue-type': 'quorum', 'x-delivery-limit': {{limit}} },
      });
      channel.sendToQueue('jobs', Buffer.from('job-1'));

      let deliveries = 0;
      await channel.consume('jobs', (message) => {
        deliveries++;
        channel.reject(message, true);
      });
      setTimeout(async () => {
        const { messageCount } = await channel.checkQueue('jobs');
        console.log(`${deliveries} deliveries, ${messageCount} left`);
      }, 2000);
    options:
      - {
          id: limit-gone,
          text: "{{limit}} deliveries, 0 left",
          feedback: "The limit counts redeliveries. The first delivery is in addition to those.",
        }
      - {
          id: limit-kept,
          text: "{{limit}} deliveries, 1 left",
          feedback: "The first delivery is not counted, and the queue does not hold on to the message.",
        }
      - {
          id: more-gone,
          text: "{{limit + 1}} deliveries, 0 left",
          feedback: "One delivery and {{limit}} redeliveries, and then it is dropped.",
        }
      - {
          id: more-kept,
          text: "{{limit + 1}} deliveries, 1 left",
          feedback: A message that passes the limit leaves the queue.,
        }

  - id: leader-dies
    type: predict
    prompt: Node 1 leads the queue, and is killed while `worker.js` holds a message that it has not acknowledged. What is printed?
    nodes: 3
    story: run send.js; start worker.js; kill-node 1; advance 5000
    files:
      send.js: |
        import amqp from 'amqplib';

        const connection = await amqp.connect('amqp://localhost:5672'); // node 1
        const channel = await connection.createConfirmChannel();
        await channel.assertQueue('jobs', { arguments: { 'x-queue-type': 'quorum' } });
        channel.sendToQueue('jobs', Buffer.from('job-1'));
        await channel.waitForConfirms();
      worker.js: |
        import amqp from 'amqplib';

        const connection = await amqp.connect('amqp://localhost:5673'); // node 2
        connection.on('error', () => console.log('disconnected'));
        const channel = await connection.createChannel();
        await channel.consume('jobs', (message) => {
          console.log(message ? 'delivered' : 'cancelled');
        });
    options:
      - {
          id: again,
          text: delivered delivered,
          feedback: "The replicated log records which consumer holds each message, so the new leader does not send it again.",
        }
      - {
          id: once,
          text: delivered,
          feedback: "The worker's own node is fine, and the new leader knows what it holds.",
        }
      - {
          id: cancelled,
          text: delivered cancelled,
          feedback: That is what happens when a classic queue's node dies. This queue has not gone away.,
        }
      - { id: disconnected, text: delivered disconnected, feedback: Only the connections to node 1 are lost. }

  - id: refused-flags
    type: multiple
    prompt: Which of these does RabbitMQ 4.2 refuse when a quorum queue is declared?
    options:
      - {
          id: exclusive,
          text: Making it exclusive,
          correct: true,
          feedback: "An exclusive queue is deleted with its connection, and a quorum queue cannot be temporary.",
        }
      - {
          id: one-node,
          text: Having only one node,
          feedback: "It is declared with one member, and works until that node stops.",
        }
      - {
          id: auto-delete,
          text: Making it auto-delete,
          correct: true,
          feedback: Only a classic queue can be temporary.,
        }
      - { id: priority, text: Setting `x-max-priority`, correct: true, feedback: That argument is for classic queues. }
      - { id: even, text: Asking for two members, feedback: "It is allowed, though it cannot lose either of them." }

  - id: timed-out
    type: single
    prompt: Two of three members are down. Your publisher waits 10 seconds for a confirm, gives up, and tells the customer that the payment failed. A minute later the members return. What may happen?
    options:
      - {
          id: discarded,
          text: The queue discards the payment as too old,
          feedback: The broker knows nothing of your time limit.,
        }
      - {
          id: delivered,
          text: The queue delivers the payment after all,
          correct: true,
          feedback: "Without an answer, the outcome is unknown. The payment was waiting for a majority, and now there is one.",
        }
      - {
          id: returned,
          text: The broker returns the payment as unroutable,
          feedback: "It was routed. A return is for a message that matches no queue.",
        }
      - {
          id: emptied,
          text: The queue starts again with no payments at all,
          feedback: Losing the majority stops a queue. It does not empty it.,
        }
