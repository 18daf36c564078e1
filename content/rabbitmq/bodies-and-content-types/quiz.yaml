questions:
  - id: object-as-text
    type: predict
    prompt: What is printed?
    parameters:
      quantity: [3, 5, 8]
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('orders');
      const order = { quantity: {{quantity}} };
      channel.sendToQueue('orders', Buffer.from(`${order}`), { contentType: 'application/json' });
      await channel.checkQueue('orders');
      console.log(String((await channel.get('orders')).content));
      await connection.close();
    options:
      - id: json
        text: '{"quantity":{{quantity}}}'
        feedback: The content type converts nothing. Only `JSON.stringify` would make this.
      - id: object
        text: "[object Object]"
        feedback: Putting an object in a template string gives this text, so that is what was sent.
      - id: inspected
        text: "{ quantity: {{quantity}} }"
        feedback: That is how `console.log` shows an object, not how a template does.

  - id: who-checks
    type: single
    prompt: A message says `application/json`, and its body is cut off halfway. Who is the first that can notice?
    options:
      - id: exchange
        text: The exchange, as it routes it
        feedback: An exchange looks at routing keys or headers, never at a body.
      - id: queue
        text: The queue, as it stores it
        feedback: A queue stores the bytes as they are.
      - id: consumer
        text: The consumer, as it parses it
        correct: true
        feedback: Nothing between the publisher and the consumer reads the body.
      - id: library
        text: The client, as it publishes it
        feedback: amqplib, pika and the Go client send whatever bytes you give them.

  - id: gzip-labels
    type: single
    prompt: You compress a JSON body with gzip. Which labels describe it best?
    options:
      - id: both
        text: Type `application/json`, encoding `gzip`
        correct: true
        feedback: The content type names the format, and the encoding says how to decompress it.
      - id: swapped
        text: Type `application/gzip`, encoding `json`
        feedback: The two are the wrong way round. The content is JSON.
      - id: charset
        text: Type `application/json`, encoding `utf-8`
        feedback: Nothing tells the consumer to decompress, so its parser gets gzip’s bytes.
      - id: opaque
        text: Type `application/gzip`, encoding `utf-8`
        feedback: The consumer would not know that the body is JSON after decompressing it.

  - id: worth-retrying
    type: multiple
    prompt: Which of these failures could go differently on another try?
    options:
      - id: database
        text: The database refused the connection
        correct: true
        feedback: It may be back in a moment.
      - id: syntax
        text: The body is not valid JSON
        feedback: The bytes will be the same next time. Park it.
      - id: shape
        text: The order has no `quantity` field
        feedback: No retry will add the field. Park it.
      - id: timeout
        text: The tax service took too long
        correct: true
        feedback: The problem is not in the message, and may be temporary.

  - id: parking
    type: ordering
    prompt: Put the steps of parking a bad message in a safe order.
    items:
      - id: check
        text: Find that the body cannot be read
      - id: publish
        text: Publish its bytes to the parking queue
      - id: wait
        text: Wait until the broker has the copy
      - id: ack
        text: Acknowledge the original
        feedback: If the ack comes earlier, a crash can lose both the original and the copy.
