questions:
  - id: no-consumer
    type: single
    prompt: A shop publishes to the queue `orders`, which exists, while no consumer is running. What happens to the message?
    options:
      - id: error
        text: The publish fails, and the shop must try again
        feedback: A publish does not depend on whether any consumer is running.
      - id: blocks
        text: The shop waits until a consumer has taken it
        feedback: Not having to wait is the reason for using a broker.
      - id: waits
        text: The queue keeps it until a consumer turns up
        correct: true
        feedback: The shop can exit, and the message will still be there.
      - id: dropped
        text: The broker drops it, since nobody wants it
        feedback: That happens when there is no such queue. This one exists.

  - id: which-comes-out
    type: predict
    prompt: The consumer takes a single message. What is printed?
    parameters:
      first: [11, 21, 31]
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('tickets', { durable: true });
      for (const ticket of [{{first + 4}}, {{first}}, {{first + 7}}]) {
        channel.sendToQueue('tickets', Buffer.from(`ticket ${ticket}`));
      }

      await channel.consume('tickets', (message) => {
        console.log(message.content.toString());
        process.exit();
      });
    options:
      - id: smallest
        text: ticket {{first}}
        feedback: The broker does not read bodies, so it cannot sort by them.
      - id: oldest
        text: ticket {{first + 4}}
        feedback: A queue gives out its oldest message first.
      - id: newest
        text: ticket {{first + 7}}
        feedback: That is how a stack works. A queue is first in, first out.

  - id: life-of-a-message
    type: ordering
    prompt: One program sends itself a message through a new queue. Put its moves in order.
    items:
      - { id: connect, text: Open a connection }
      - { id: channel, text: Open a channel, feedback: A channel lives inside a connection. }
      - { id: declare, text: Declare the queue, feedback: A message for a queue that does not exist yet is dropped. }
      - { id: publish, text: Publish the message }
      - { id: ack, text: Acknowledge the message }

  - id: declared-twice
    type: single
    prompt: The queue `orders` holds three messages. A consumer starts, and declares `orders` just as the publisher did. What does that do?
    options:
      - id: nothing
        text: It leaves the queue just as it was
        correct: true
        feedback: Declaring means “create this unless it is there”, so every program can safely do it.
      - id: empties
        text: It replaces the queue with an empty one
        feedback: Declaring never destroys anything.
      - id: second
        text: It makes a second queue of that name
        feedback: A name belongs to one queue. That is how two programs find each other.
      - id: fails
        text: It fails, because the name is taken
        feedback: The broker accepts a second declaration, as long as it has the same settings as the first.

  - id: no-error
    type: true-false
    prompt: If publishing raises no error, the message has reached a queue.
    answer: false
    feedback:
      true: By default the broker does not answer a publish. A message for a misspelt queue is dropped with no error.
      false: By default a publisher hears nothing, whether the message arrived or not.
