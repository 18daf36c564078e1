questions:
  - id: byte-limit
    type: predict
    prompt: Each body is 10 bytes. What is printed?
    parameters:
      bytes: [45, 55, 65]
    mistakes:
      - answer: "8"
        feedback: Whichever limit is reached first applies, and here that is the bytes.
    feedback: Only bodies count, and the total may not pass the limit.
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('logs', { arguments: { 'x-max-length': 8, 'x-max-length-bytes': {{bytes}} } });
      for (let n = 1; n <= 12; n++) {
        channel.sendToQueue('logs', Buffer.alloc(10), { headers: { source: 'the-north-warehouse' } });
      }
      await channel.waitForConfirms();
      console.log((await channel.checkQueue('logs')).messageCount);
      await connection.close();

  - id: who-stays
    type: predict
    prompt: What is printed?
    parameters:
      limit: [3, 4]
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('jobs', { arguments: { 'x-max-length': {{limit}}, 'x-overflow': 'reject-publish' } });
      for (let n = 1; n <= 9; n++) channel.sendToQueue('jobs', Buffer.from(`job ${n}`));
      const outcome = await channel.waitForConfirms().then(() => 'only acks', () => 'some nacks');
      console.log(`${outcome}, head is ${(await channel.get('jobs')).content}`);
      await connection.close();
    options:
      - id: acks-first
        text: only acks, head is job 1
        feedback: A publisher with confirms is told of each refusal.
      - id: acks-later
        text: only acks, head is job {{10 - limit}}
        feedback: That is what `drop-head` would do.
      - id: nacks-first
        text: some nacks, head is job 1
        feedback: The queue keeps what it has, and refuses the rest.
      - id: nacks-later
        text: some nacks, head is job {{10 - limit}}
        feedback: "`reject-publish` never removes a message that it has accepted."

  - id: pick-a-mode
    type: matching
    prompt: Which overflow mode suits each classic queue?
    items:
      - id: positions
        text: Van positions, of which only the latest matter
        match: drop
        feedback: Refusing new messages would keep the out-of-date positions.
      - id: orders
        text: Orders, whose publisher will hold on to them and try later
        match: reject
        feedback: With a dead-letter copy as well, each retry would make a duplicate.
      - id: uploads
        text: Uploads, where those turned away must be set aside by the broker
        match: dlx
        feedback: Plain `reject-publish` dead-letters nothing.
    options:
      - id: drop
        text: "`drop-head`"
      - id: reject
        text: "`reject-publish`"
      - id: dlx
        text: "`reject-publish-dlx`"

  - id: with-unacked
    type: numeric
    prompt: A classic queue has a limit of 100 messages. Its three consumers each have a prefetch of 20, and have all stalled. How many messages does it hold once it is full?
    answer: 160
    mistakes:
      - answer: 100
        feedback: The limit counts only ready messages.
      - answer: 120
        feedback: Each of the three consumers holds its own 20.
    feedback: Add the ready messages to the unacknowledged ones.

  - id: no-confirms
    type: single
    prompt: A queue with `reject-publish` is full. A publisher without confirms sends a message with `mandatory`. What does it learn?
    options:
      - id: returned
        text: The message is returned
        feedback: Returns are for messages that no binding matches. This one was routed.
      - id: closed
        text: Its channel is closed
        feedback: A full queue is not an error of the channel.
      - id: blocked
        text: Its publish is blocked
        feedback: Only a memory or disk alarm blocks publishers.
      - id: nothing
        text: It is told nothing at all
        correct: true
        feedback: The refusal is a nack, and only a channel with confirms gets those.
