questions:
  - id: same-id
    type: predict
    prompt: Every message has the same id. What is printed?
    parameters:
      count: [4, 6, 7]
    mistakes:
      - answer: "1"
        feedback: The broker does not compare message ids. Only a consumer can drop repeats.
    feedback: Count the publishes. The id changes nothing in the broker.
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('payments');
      for (let n = 0; n < {{count}}; n++) {
        channel.sendToQueue('payments', Buffer.from('900'), { messageId: 'pay-1' });
      }
      await channel.waitForConfirms();
      console.log((await channel.checkQueue('payments')).messageCount);
      await connection.close();

  - id: redelivered
    type: single
    prompt: A message arrives with `redelivered` set. What does the flag report?
    options:
      - id: done
        text: A consumer has done its work
        feedback: The consumer may have died before it began.
      - id: resent
        text: The publisher sent it again
        feedback: A second publish is a new message, and is not marked.
      - id: maybe
        text: It went out, and got no ack
        correct: true
        feedback: That is all that the broker knows. The work may have been done, or not.
      - id: same-id
        text: The broker has seen its id before
        feedback: The broker keeps no record of message ids.

  - id: best-id
    type: single
    prompt: An order is placed, paid and shipped, and each event may be sent more than once. Which message id lets a consumer skip only the repeats?
    options:
      - id: order
        text: The id of the order
        feedback: All three events would share it, so two would be skipped.
      - id: random
        text: A random id made for each publish
        feedback: A resend would look like a new event.
      - id: time
        text: The order’s id and the time of sending
        feedback: A resend happens at another time.
      - id: event
        text: The order’s id and the event’s name
        correct: true
        feedback: It is the same on a resend, and differs between events.

  - id: timestamp
    type: numeric
    prompt: "`Date.now()` returns 1772366400500. Which value belongs in `timestamp`?"
    answer: 1772366400
    mistakes:
      - answer: 1772366400500
        feedback: That is milliseconds. Neither the client nor the broker converts it.
      - answer: 1772366400.5
        feedback: The property holds whole seconds.
    feedback: Divide by 1,000, and round down.

  - id: naturally-idempotent
    type: multiple
    prompt: Which of these are harmless to do twice in a row, with no record of ids?
    options:
      - id: set
        text: Set the order’s status to `paid`
        correct: true
        feedback: The second time changes nothing.
      - id: add
        text: Add 3 to the stock of kale
        feedback: Twice makes 6.
      - id: delete
        text: Delete basket 17, if it exists
        correct: true
        feedback: It is gone either way.
      - id: mail
        text: Email the customer a receipt
        feedback: The customer gets two.
