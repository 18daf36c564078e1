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
        feedback: A persistent message is only as safe as its queue, and this queue is not durable.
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
        feedback: The confirm says that the queue has it. You did not ask for it to outlive a restart, so it does not.
      - id: confirmed-kept
        text: It is confirmed, and a restart keeps it
        feedback: Confirms report what happened to a message. They do not change its delivery mode.
      - id: nacked
        text: It is nacked, since it is not persistent
        feedback: Transient messages are perfectly acceptable. A nack means that the broker could not take the message.
      - id: waits
        text: It is unconfirmed until it is consumed
        feedback: A confirm does not wait for a consumer. A transient message is confirmed as soon as it is queued.

  - id: no-confirm
    type: single
    prompt: You publish a persistent order, and the connection drops before the confirm comes. You reconnect and publish it again, and this time it is confirmed. Nobody consumes. How many copies does the queue hold?
    options:
      - id: one
        text: Exactly one
        feedback: The first may have been stored, with only its confirm lost. The broker does not look for duplicates.
      - id: two
        text: Exactly two
        feedback: The first may never have reached the broker. Persistence cannot help a message that did not arrive.
      - id: one-or-two
        text: One or two
        correct: true
        feedback: The second is certain, and you cannot know about the first. So a consumer has to cope with duplicates.
      - id: none-or-one
        text: None or one
        feedback: The second was confirmed, so there is at least one. What might have become of the first?

  - id: survives
    type: multiple
    prompt: A persistent message waits in a durable classic queue, and was confirmed a moment ago. Which of these is it sure to survive?
    options:
      - id: restart
        text: The broker is restarted cleanly
        correct: true
        feedback: Durable and persistent are enough for this.
      - id: power
        text: The machine loses power
        feedback: A classic queue confirms without forcing the data onto the disk, so the newest messages can be lost.
      - id: kill
        text: The broker's process is killed
        correct: true
        feedback: The confirm came after the write, so the operating system has the data.
      - id: disk
        text: The machine's disk fails for good
        feedback: A classic queue keeps one copy. Surviving this takes replication.

  - id: transient-in-memory
    type: true-false
    prompt: On RabbitMQ 4.2, a large backlog of transient messages in a classic queue is held in memory rather than on disk.
    answer: false
    feedback:
      true: Older releases did that. Today both kinds are written to disk, and transient ones are discarded at startup.
      false: Both kinds are written to disk. The delivery mode decides which are recovered after a restart.
