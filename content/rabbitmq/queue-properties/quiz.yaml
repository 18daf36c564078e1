questions:
  - id: durable-and-exclusive
    type: single
    prompt: A service declares this queue. An hour later its connection drops for a few seconds. What happens to the queue?
    code: |
      await channel.assertQueue('jobs', { durable: true, exclusive: true });
    options:
      - id: kept-whole
        text: It stays, with all of its messages
        feedback: Durable protects a queue only from a broker restart. Its other settings can still delete it.
      - id: deleted
        text: It is deleted, with its messages
        correct: true
        feedback: An exclusive queue lives exactly as long as the connection that declared it, durable or not.
      - id: kept-empty
        text: It stays, but is emptied of messages
        feedback: No property empties a queue when a client leaves. Think about who owns an exclusive queue.
      - id: deleted-at-restart
        text: It is deleted at the next restart
        feedback: That happens to a queue that is not durable. An exclusive queue is deleted sooner.

  - id: never-consumed
    type: single
    prompt: A program declares a durable, auto-delete queue, and crashes before it starts to consume. When is the queue deleted?
    options:
      - id: on-disconnect
        text: When the broker sees the connection close
        feedback: That is when an exclusive queue is deleted. Auto-delete depends on consumers, not on connections.
      - id: when-empty
        text: When its last message has been taken out
        feedback: Being empty never deletes a queue. Most healthy queues are empty most of the time.
      - id: on-restart
        text: When the broker is next restarted
        feedback: It is durable, so it comes back after a restart.
      - id: after-a-consumer
        text: When a consumer has come and gone
        correct: true
        feedback: Auto-delete happens when the last consumer leaves. A queue that has never had a consumer stays.

  - id: one-of-two-leaves
    type: predict
    prompt: The queue is auto-delete, and has two consumers. One leaves. What is printed?
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      channel.on('error', () => {});
      await channel.assertQueue('jobs', { durable: true, autoDelete: true });

      const first = await channel.consume('jobs', () => {});
      await channel.consume('jobs', () => {});
      await channel.cancel(first.consumerTag);

      await channel.checkQueue('jobs').then(
        ({ consumerCount }) => console.log(`Consumers: ${consumerCount}`),
        () => console.log('No such queue'),
      );
    options:
      - id: gone
        text: No such queue
        feedback: The queue is deleted only when its last consumer leaves, and it still has one.
      - id: none
        text: "Consumers: 0"
        feedback: Cancelling one consumer leaves the other alone.
      - id: one
        text: "Consumers: 1"
        feedback: One consumer remains, so the queue stays. It would be deleted if both stopped at the same time.

  - id: redeclare
    type: single
    prompt: The durable queue `jobs` holds 50 messages. A new release of your program runs this line. What does the broker do?
    code: |
      await channel.assertQueue('jobs', { durable: true, expires: 60_000 });
    options:
      - id: refuses
        text: Closes the channel, and keeps the queue
        correct: true
        feedback: The declarations differ, so you get `406 PRECONDITION_FAILED`. The 50 messages are safe.
      - id: updates
        text: Adds the expiry, and keeps the messages
        feedback: A declaration creates a queue or checks it. It never changes one.
      - id: replaces
        text: Replaces the queue with an empty one
        feedback: Declaring never destroys anything. You would have to delete the queue yourself.
      - id: ignores
        text: Ignores the expiry, and reports success
        feedback: The broker compares `x-expires` too, and refuses a declaration that differs.

  - id: other-connection
    type: multiple
    prompt: One connection owns an exclusive queue. Which of these does the broker refuse to a second connection?
    options:
      - id: consume
        text: Consuming from the queue
        correct: true
        feedback: It gets `405 RESOURCE_LOCKED`.
      - id: publish
        text: Publishing to the queue
        feedback: Anyone may publish to it. That is how messages get into a private queue in the first place.
      - id: declare
        text: Declaring the same queue
        correct: true
        feedback: It gets `405 RESOURCE_LOCKED`, which is why exclusive queues should have server-chosen names.
