questions:
  - id: frozen-machine
    type: single
    prompt: A worker has a heartbeat timeout of 10 seconds, and holds one unacknowledged message. Its machine loses power. When can another worker get the message?
    options:
      - id: at-once
        text: At once
        feedback: That happens when a process is killed, because its operating system closes the socket. A machine without power closes nothing.
      - id: heartbeat
        text: Within about half a minute
        correct: true
        feedback: The broker notices the missing heartbeats, closes the connection, and requeues the message.
      - id: consumer-timeout
        text: After 30 minutes
        feedback: That is the consumer timeout. The missing heartbeats are noticed long before it.
      - id: on-return
        text: Only when the machine is back
        feedback: The broker does not wait for a client to return.

  - id: after-recovery
    type: predict
    prompt: This program is started, and then the broker restarts. The last step lists the consumers of `orders`. What is printed?
    story: start main.js; restart; advance 10000; rabbitmqctl --silent list_queues consumers
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost', { recovery: true });
      connection.on('error', () => {});
      connection.on('connect', () => console.log('reconnected'));

      const channel = await connection.createChannel();
      await channel.assertQueue('orders', { durable: true });
      await channel.consume('orders', (message) => channel.ack(message));
    options:
      - id: consuming
        text: reconnected 1
        feedback: The consumer was on a channel of the old connection. Only a `setup` function would make it again.
      - id: silent
        text: reconnected 0
        feedback: The connection is back, with no channel and no consumer.
      - id: gone
        text: "0"
        feedback: With `recovery`, amqplib does open a new connection.

  - id: what-is-gone
    type: multiple
    prompt: A program loses its connection, and opens a new one. What must it set up again?
    options:
      - { id: prefetch, text: Its prefetch, correct: true }
      - { id: confirms, text: Confirm mode, correct: true }
      - { id: exclusive, text: Its exclusive queue and that queue’s bindings, correct: true }
      - {
          id: durable,
          text: The binding of a durable queue,
          feedback: "That belongs to the broker, and not to a connection.",
        }

  - id: old-delivery
    type: single
    prompt: A consumer finishes a job just after it has reconnected. The job was delivered on the old connection. What should it do about the ack?
    options:
      - id: new-channel
        text: Send it on the new channel
        feedback: Delivery tags belong to one channel. On the new one, that tag is unknown, or means a different message.
      - id: nothing
        text: Send none, and expect the job again
        correct: true
        feedback: The broker requeued the job when the old connection closed.
      - id: publish
        text: Publish the job again, in case it was lost
        feedback: An unacknowledged message is not lost. This would make one more copy.

  - id: shutdown-steps
    type: ordering
    prompt: A worker gets `SIGTERM`. Put its steps in order.
    items:
      - { id: cancel, text: Cancel the consumer, feedback: "Until you cancel, each ack brings a new message." }
      - { id: finish, text: "Finish the jobs in progress, and wait for the confirms of their results" }
      - { id: ack, text: Acknowledge those jobs, feedback: An ack comes after the result is confirmed. }
      - { id: close, text: Close the channel and the connection }

  - id: prefetch-and-grace
    type: numeric
    prompt: A worker does one job at a time, and a job takes up to {{seconds}} seconds. When it stops, it finishes every job that it has been given. It is killed {{grace}} seconds after `SIGTERM`. What is the largest prefetch that is safe?
    parameters:
      seconds: [4, 7, 8]
      grace: [30, 45]
    answer: floor(grace / seconds)
    feedback: At worst it holds a full prefetch, and has only just begun the first job. How many whole jobs fit in the time?
