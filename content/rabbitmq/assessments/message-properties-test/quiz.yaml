title: "Test: Message properties"
after: headers
minutes: 30
shuffleQuestions: true
pools:
  - id: duplicates
    draw: 1
  - id: broker-reads
    draw: 1
questions:
  - id: json-round-trip
    type: predict
    points: 2
    prompt: What is printed?
    parameters:
      count: [2, 5, 8]
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('events');
      const event = { at: new Date(), count: {{count}} };
      channel.sendToQueue('events', Buffer.from(JSON.stringify(event)), { contentType: 'text/plain' });
      await channel.waitForConfirms();

      const copy = JSON.parse((await channel.get('events')).content.toString());
      console.log(typeof copy.at, typeof copy.count);
      await connection.close();
    options:
      - id: revived
        text: object number
        feedback: JSON has no dates, so a date comes back as text.
      - id: text-number
        text: string number
        feedback: The date became text. The false label changed nothing.
      - id: all-text
        text: string string
        feedback: The content type converts nothing, and JSON keeps numbers.
      - id: as-ms
        text: number number
        feedback: A date is written as text, not as milliseconds.

  - id: any-match
    type: predict
    points: 2
    prompt: How many messages reach the queue?
    parameters:
      both: [2, 3, 4]
      one: [1, 5]
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertExchange('alerts', 'headers');
      await channel.assertQueue('pager');
      await channel.bindQueue('pager', 'alerts', 'db', { 'x-match': 'any', level: 1, team: 'db' });

      function send(times, key, headers) {
        for (let n = 0; n < times; n++) channel.publish('alerts', key, Buffer.from('alert'), { headers });
      }
      send({{both}}, 'web', { level: 1, team: 'db' });
      send({{one}}, 'web', { level: 1, team: 'web' });
      send(7, 'db', { level: '1', team: 'web' });
      await channel.waitForConfirms();
      console.log((await channel.checkQueue('pager')).messageCount);
      await connection.close();
    explanation: The key is ignored, one match is enough, two matches make one copy, and a text never equals a number.

  - id: bad-body
    type: single
    prompt: A consumer cannot parse a body that may be a customer’s order. What should it do?
    options:
      - id: requeue
        text: Requeue it, so that another instance can try
        feedback: Every instance gets the same bytes.
      - id: ack
        text: Acknowledge it, and go on to the next one
        feedback: That destroys the only copy.
      - id: park
        text: Copy it to another queue, then acknowledge it
        correct: true
        feedback: It is kept, and no longer in the way.
      - id: hold
        text: Leave it unacknowledged until a person looks
        feedback: It uses up the prefetch, and comes back at each restart.

  - id: encoding-label
    type: single
    prompt: A publisher sets `content_encoding` to `gzip` on a body of plain JSON. What does an amqplib consumer receive?
    options:
      - id: plain
        text: The plain bytes, labelled `gzip`
        correct: true
        feedback: Nothing acts on the label.
      - id: compressed
        text: Compressed bytes, labelled `gzip`
        feedback: Neither the client nor the broker compresses.
      - id: corrected
        text: The plain bytes, with no label
        feedback: The broker does not check or correct it.
      - id: refused
        text: Nothing, as the publish is refused
        feedback: The broker never reads a body.

  - id: property-jobs
    type: matching
    points: 2
    prompt: Which property does each job?
    items:
      - id: where
        text: Tells a server where to answer
        match: reply
      - id: which
        text: Tells a caller what an answer is about
        match: correlation
      - id: repeat
        text: Lets a consumer recognise a resend
        match: id
      - id: who
        text: Is checked against the publisher’s login
        match: user
    options:
      - id: reply
        text: "`reply_to`"
      - id: correlation
        text: "`correlation_id`"
      - id: id
        text: "`message_id`"
      - id: user
        text: "`user_id`"
      - id: app
        text: "`app_id`"

  - id: dedupe-gap
    pool: duplicates
    type: single
    prompt: A consumer records a message’s id, and then, in a second transaction, does the work. It crashes between the two. What follows the redelivery?
    options:
      - id: twice
        text: The work is done twice
        feedback: It was not done the first time.
      - id: once
        text: The work is done once
        feedback: The recorded id makes the consumer skip it.
      - id: never
        text: The work is never done
        correct: true
        feedback: The id says that it was. Record both in one transaction.
      - id: loop
        text: The message loops for ever
        feedback: The consumer takes it for a repeat, and acknowledges it.

  - id: dedupe-after
    pool: duplicates
    type: single
    prompt: A consumer does the work, and then, in a second transaction, records the message’s id. It crashes between the two. What follows the redelivery?
    options:
      - id: twice
        text: The work is done twice
        correct: true
        feedback: Nothing recorded the first time. Do both in one transaction.
      - id: once
        text: The work is done once
        feedback: The id was never recorded, so the message looks new.
      - id: never
        text: The work is never done
        feedback: It was committed before the crash.
      - id: dropped
        text: The broker drops the repeat
        feedback: The broker does not compare ids.

  - id: only-carried
    pool: broker-reads
    type: multiple
    prompt: Which of these does the broker carry without acting on?
    options:
      - id: timestamp
        text: "`timestamp`"
        correct: true
        feedback: It is information for the consumer.
      - id: type
        text: "`content_type`"
        correct: true
        feedback: Nothing validates it.
      - id: mode
        text: "`delivery_mode`"
        feedback: It decides what a classic queue keeps through a restart.
      - id: cc
        text: The header `CC`
        feedback: It adds routing keys.
      - id: header
        text: The header `priority`
        correct: true
        feedback: Only the property of that name has an effect.

  - id: changes-fate
    pool: broker-reads
    type: multiple
    prompt: Which of these can change where a message goes, or whether it is delivered?
    options:
      - id: bcc
        text: The header `BCC`
        correct: true
        feedback: It adds routing keys.
      - id: expiration
        text: "`expiration`"
        correct: true
        feedback: The message may expire first.
      - id: id
        text: A repeated `message_id`
        feedback: Both messages are delivered.
      - id: old
        text: A `timestamp` from last year
        feedback: It expires nothing.
      - id: header
        text: The header `expiration`
        feedback: Only the property of that name has an effect.

  - id: design-a-call
    type: open
    points: 3
    prompt: A checkout asks a payment service to charge a card, by request and reply, and tries again after a timeout. Say which properties you would set and how each side uses them, so that no card is charged twice.
    solution: One point each. The request has a `reply_to` and a `correlation_id`, which the server copies to its reply, and by which the caller matches it. A timeout leaves the outcome unknown, so every try carries the same `message_id` or other id of the payment. The server records that id together with the charge, and answers a repeat with the stored result instead of charging again.
