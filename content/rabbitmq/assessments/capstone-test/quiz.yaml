title: "Test: Design review"
after: capstone
minutes: 25
shuffleQuestions: true
pools:
  - { id: reviews, draw: 2 }
questions:
  - id: hand-overs
    type: ordering
    points: 2
    prompt: A resizer takes a photo from one queue, and publishes a thumbnail to another. Put these in an order in which no crash can lose the photo.
    items:
      - { id: uploads, text: The uploader publishes the photo }
      - { id: delivers, text: The broker delivers the photo }
      - { id: publishes, text: The resizer publishes the thumbnail }
      - { id: thumbnail-confirmed, text: The resizer gets the confirm for the thumbnail }
      - { id: acks, text: The resizer acknowledges the photo }

  - id: full-queue
    type: predict
    points: 2
    prompt: Type what is printed.
    parameters:
      limit: [3, 4]
      count: [8, 9]
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('spill', { durable: true });
      await channel.assertQueue('uploads', {
        durable: true,
        maxLength: {{limit}},
        overflow: 'reject-publish',
        deadLetterExchange: '',
        deadLetterRoutingKey: 'spill',
      });

      let refused = 0;
      for (let n = 1; n <= {{count}}; n++) {
        channel.sendToQueue('uploads', Buffer.from(`photo ${n}`), { persistent: true });
        await channel.waitForConfirms().catch(() => refused++);
      }
      console.log(refused, (await channel.checkQueue('spill')).messageCount);
    explanation: "`reject-publish` tells the publisher, and dead-letters nothing. The refused photos exist only where the publisher keeps them."

  - id: choose-the-queues
    type: matching
    points: 2
    prompt: Choose a queue for each part of a photo service on three nodes.
    items:
      - { id: work, text: "Photos to resize, shared among workers, even with a node down", match: quorum }
      - { id: history, text: "Every upload of the month, for teams that do not exist yet", match: stream }
      - { id: progress, text: Progress updates for one open browser tab, match: exclusive }
      - { id: failed, text: "Failed photos, each to be taken and mended once, even with a node down", match: quorum }
    options:
      - { id: classic, text: A durable classic queue }
      - { id: exclusive, text: An exclusive classic queue }
      - { id: quorum, text: A quorum queue }
      - { id: stream, text: A stream }

  - id: still-possible
    type: multiple
    points: 2
    prompt: A system has a three-member quorum queue, confirms, and consumers that acknowledge last. What can still happen?
    options:
      - id: duplicate
        text: A job is done twice after a consumer crashes
        correct: true
        feedback: The ack can always be lost after the work is done.
      - id: one-node
        text: A confirmed job is lost when one node dies
        feedback: A majority had it on disk before the confirm.
      - id: deleted
        text: Every job is lost when the queue is deleted
        correct: true
        feedback: Replicas obey a deletion.
      - id: restart
        text: Transient jobs are lost when all nodes restart
        feedback: A quorum queue keeps every message, whatever its delivery mode.

  - id: no-confirm-came
    type: single
    prompt: An uploader’s connection breaks while it waits for a confirm. The photo must not be lost. What should it do after reconnecting?
    options:
      - id: same-id
        text: Publish it again, under the same id
        correct: true
        feedback: It may or may not have arrived. The id lets the consumer ignore a repeat.
      - id: new-id
        text: Publish it again, under a fresh id
        feedback: If the first did arrive, nobody could tell that they are the same.
      - id: wait
        text: Wait for the confirm to be sent again
        feedback: Confirms belong to a channel, and that one has gone.
      - id: count
        text: Publish it again if the queue is empty
        feedback: The count says nothing about one particular message.

  - id: review-parking
    pool: reviews
    type: single
    prompt: A quorum queue dead-letters to a fanout exchange. No queue is bound to that exchange. With default settings, what becomes of a message that passes the delivery limit?
    options:
      - id: dropped
        text: It is dropped, and nobody is told of it
        correct: true
        feedback: A dead letter is routed like any other message.
      - id: exchange
        text: It waits in the exchange for a binding
        feedback: An exchange keeps nothing.
      - id: stays
        text: It stays at the head of its own queue
        feedback: By default the queue lets go of it at once.
      - id: returned
        text: It is returned to its first publisher
        feedback: That publisher had its confirm long ago.

  - id: review-two-nodes
    pool: reviews
    type: single
    prompt: To save money, a team runs its quorum queues on two nodes in place of three. How many nodes can be down while the queues still work?
    options:
      - id: none
        text: Neither of them
        correct: true
        feedback: A majority of two is two.
      - id: either
        text: Either one of them
        feedback: One of two is not more than half.
      - id: follower
        text: Only the follower
        feedback: A leader alone cannot confirm anything.
      - id: leader
        text: Only the leader
        feedback: A follower alone cannot be elected.

  - id: review-alert
    pool: reviews
    type: single
    prompt: Every publish has been confirmed all week, and yet no photo has been resized since Monday. Which measurement would have shown that soonest?
    options:
      - id: confirm-time
        text: The time that each confirm takes
        feedback: A confirm does not wait for consumers.
      - id: depth
        text: The number of messages that are ready
        correct: true
        feedback: It grows as soon as consumers stop.
      - id: nodes
        text: The number of nodes that are up
        feedback: The broker can be healthy while nobody consumes.
      - id: returns
        text: The number of returned messages
        feedback: The photos were routed correctly.
