questions:
  - id: after-restart
    type: single
    prompt: This runs with no consumer. A minute later the broker is restarted. What do you find afterwards?
    code: |
      await channel.assertQueue('orders', { durable: false });
      channel.sendToQueue('orders', Buffer.from('order-1'), { persistent: true });
    options:
      - id: both
        text: The queue, with the order in it
        feedback: A persistent message is deleted with its queue, and this queue is not durable.
      - id: empty-queue
        text: The queue, with nothing in it
        feedback: That is what a durable queue and a transient message give you. Here it is the other way round.
      - id: nothing
        text: No queue, and no order either
        correct: true
        feedback: The queue was not durable, so it is gone, and its messages with it.
      - id: order-returns
        text: No queue, until a declare restores the order
        feedback: Declaring it again makes a new, empty queue. Messages are not kept apart from their queue.

  - id: confirmed-transient
    type: single
    prompt: A transient message is published to a durable classic queue, on a channel with confirms. What happens?
    options:
      - id: confirmed-lost
        text: It is confirmed, and a restart loses it
        correct: true
        feedback: The confirm says only that the queue has the message. It is transient, so a restart discards it.
      - id: confirmed-kept
        text: It is confirmed, and a restart keeps it
        feedback: Confirms report what happened to a message. They do not change its delivery mode.
      - id: nacked
        text: It is nacked, since it is not persistent
        feedback: Transient messages are perfectly acceptable. A nack means that the broker could not take the message.
      - id: waits
        text: It is unconfirmed until it is consumed
        feedback: A confirm does not wait for a consumer. A transient message is confirmed as soon as it is queued.

  - id: ported-publisher
    type: single
    prompt: A publisher is rewritten from Spring's `RabbitTemplate` to amqplib. Neither version mentions a delivery mode, and the durable classic queue stays as it is. What changes?
    options:
      - id: nothing
        text: Nothing, since the queue decides what is kept
        feedback: The queue decides only whether it comes back itself. Each message has its own delivery mode.
      - id: lost
        text: Waiting messages are now lost at a restart
        correct: true
        feedback: Spring sends persistent messages by default, and amqplib transient ones.
      - id: kept
        text: Waiting messages are now kept at a restart
        feedback: They were kept before. It is Spring whose default is persistent.
      - id: refused
        text: The durable queue now refuses the messages
        feedback: A durable queue accepts both kinds with no error, which is why this is easy to miss.

  - id: survives
    type: multiple
    prompt: Each of these messages has been waiting for a minute when the broker is restarted. Which are there afterwards?
    options:
      - id: restart
        text: Persistent, in a durable classic queue
        correct: true
        feedback: Durable and persistent together are enough for a restart.
      - id: exclusive
        text: Persistent, in a durable exclusive queue
        feedback: An exclusive queue goes with its connection, and a restart closes every connection.
      - id: quorum
        text: Transient, in a durable quorum queue
        correct: true
        feedback: A quorum queue keeps every message, whatever its delivery mode.
      - id: transient
        text: Transient, in a durable classic queue
        feedback: The queue comes back, and discards its transient messages as it does.

  - id: transient-in-memory
    type: true-false
    prompt: On RabbitMQ 4.2, a large backlog of transient messages in a classic queue is held in memory rather than on disk.
    answer: false
    feedback:
      true: Older releases did that. Today both kinds are written to disk, and transient ones are discarded at startup.
      false: Both kinds are written to disk. The delivery mode decides which are recovered after a restart.
