questions:
  - id: not-copied
    type: predict
    prompt: What is printed?
    parameters:
      n: [4, 7, 9]
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('requests');
      await channel.assertQueue('replies');
      channel.sendToQueue('requests', Buffer.from('ping'), { replyTo: 'replies', correlationId: 'call-{{n}}' });
      await channel.checkQueue('requests');

      const request = await channel.get('requests');
      channel.sendToQueue(request.properties.replyTo, Buffer.from('pong'));
      await channel.checkQueue('replies');

      const reply = await channel.get('replies');
      console.log(`${reply.content} for ${reply.properties.correlationId}`);
      await connection.close();
    options:
      - id: copied
        text: pong for call-{{n}}
        feedback: The broker does not know that one message answers another. The server must copy the id.
      - id: unset
        text: pong for undefined
        feedback: The reply is a new message, with only the properties that the server gave it.
      - id: queue
        text: pong for replies
        feedback: "`reply_to` became the routing key, and nothing else."

  - id: who-does-what
    type: matching
    prompt: Who does each of these in a call with an ordinary reply queue?
    items:
      - id: choose
        text: Chooses the correlation id
        match: caller
        feedback: It must be unique among the caller’s open calls.
      - id: copy
        text: Puts the correlation id on the reply
        match: server
        feedback: The broker never links two messages.
      - id: route
        text: Routes the reply to its queue
        match: broker
      - id: timeout
        text: Decides that the answer is too late
        match: caller
        feedback: Only the caller knows that it is waiting.
    options:
      - id: caller
        text: The caller
      - id: server
        text: The server
      - id: broker
        text: The broker

  - id: timed-out
    type: single
    prompt: A call to reserve a seat times out. Which of these does the caller now know?
    options:
      - id: failed
        text: The seat has not been reserved
        feedback: The server may have done the work, and only the reply be late.
      - id: withdrawn
        text: The request has left the queue
        feedback: A timeout in the caller does nothing in the broker.
      - id: unknown
        text: The answer has not reached it
        correct: true
        feedback: That is all that it knows. The request may be waiting, in progress or finished.
      - id: down
        text: The server is no longer running
        feedback: It may only be slow, or busy with a backlog.

  - id: shared-replies
    type: single
    prompt: Three instances of a caller all consume from one reply queue, and use unique correlation ids. What happens to a reply?
    options:
      - id: matched
        text: It goes to the instance whose id it has
        feedback: The broker does not route by correlation id.
      - id: any
        text: It goes to the one whose turn it is
        correct: true
        feedback: Consumers of a queue take turns, so a reply often reaches an instance that did not send the request.
      - id: all
        text: It goes to each of the three
        feedback: A queue gives each message to one consumer.
      - id: first
        text: It goes to the one that started first
        feedback: Unless told otherwise, a queue shares messages among all its consumers.

  - id: unknown-id
    type: single
    prompt: A reply arrives with a correlation id that is not among the open calls. What should the caller do?
    options:
      - id: oldest
        text: Give it to the oldest call
        feedback: That call would get the answer to another question.
      - id: requeue
        text: Requeue it for later
        feedback: The id will never be in the map again, so the reply would be redelivered forever.
      - id: drop
        text: Drop it and carry on
        correct: true
        feedback: It is a late or repeated answer, and both are normal.
      - id: restart
        text: Close the connection
        feedback: That would make every pending call fail, and this reply does no harm.
