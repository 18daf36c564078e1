questions:
  - id: match-count
    type: predict
    prompt: How many messages reach the queue?
    parameters:
      size: [4, 8]
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertExchange('jobs', 'headers');
      await channel.assertQueue('big');
      await channel.bindQueue('big', 'jobs', '', { size: {{size}}, colour: 'red' });

      const send = (headers) => channel.publish('jobs', '', Buffer.from('job'), { headers });
      send({ size: {{size}}, colour: 'red', urgent: true });
      send({ size: '{{size}}', colour: 'red' });
      send({ size: {{size}} });
      await channel.waitForConfirms();
      console.log((await channel.checkQueue('big')).messageCount);
      await connection.close();
    options:
      - id: none
        text: "0"
        feedback: A header that the binding does not mention does no harm.
      - id: one
        text: "1"
        feedback: Only the first has both values, with the right types.
      - id: two
        text: "2"
        feedback: Both conditions must hold, and a number never equals a text.
      - id: three
        text: "3"
        feedback: Without `x-match`, a binding means `all`, not `any`.

  - id: acted-on
    type: multiple
    prompt: Which properties can change what the broker does with a message?
    options:
      - id: expiration
        text: "`expiration`"
        correct: true
        feedback: The message expires after that long in a queue.
      - id: message-id
        text: "`message_id`"
        feedback: The broker does not drop duplicates.
      - id: user-id
        text: "`user_id`"
        correct: true
        feedback: It must be the logged-in user, or the publish is refused.
      - id: timestamp
        text: "`timestamp`"
        feedback: It neither orders nor expires anything.
      - id: priority
        text: "`priority`"
        correct: true
        feedback: A queue with priorities delivers higher ones first.

  - id: where-headers-live
    type: single
    prompt: Where in a message are its headers?
    options:
      - id: third
        text: In a third part, between the other two
        feedback: A message has only properties and a body.
      - id: property
        text: In one of its properties
        correct: true
        feedback: "`headers` is a property whose value is a table."
      - id: body
        text: At the start of its body
        feedback: The body is only your bytes.
      - id: key
        text: In its routing key
        feedback: The routing key is one string, given at publish.

  - id: forwarding
    type: single
    prompt: A gateway turns HTTP requests into messages. Consumers need the trace id and the user’s id. What should go in the headers?
    options:
      - id: everything
        text: Every header of the request
        feedback: That includes cookies and tokens.
      - id: deny
        text: All but `Authorization`
        feedback: Cookies remain, and so does whatever is added next year.
      - id: allow
        text: Those two values, and no others
        correct: true
        feedback: A list of allowed fields stays safe when new fields appear.
      - id: token
        text: The trace id and the user’s token
        feedback: Anyone who can read the queue could then act as that user.

  - id: extra-keys
    type: text
    prompt: Which header adds routing keys to a message, and is removed before delivery?
    answers: ["BCC"]
    mistakes:
      - answer: CC
        feedback: That one adds keys too, but consumers can see it.
    feedback: It is named after a field of an email.
