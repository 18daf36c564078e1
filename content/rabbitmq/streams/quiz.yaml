questions:
  - id: from-an-offset
    type: predict
    prompt: What is printed?
    parameters:
      offset: [2, 3]
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('events', { arguments: { 'x-queue-type': 'stream' } });
      for (let n = 1; n <= 5; n++) channel.sendToQueue('events', Buffer.from(`event ${n}`));
      await channel.waitForConfirms();

      await channel.prefetch(1);
      await channel.consume('events', (message) => console.log(`${message.content}`), {
        arguments: { 'x-stream-offset': {{offset}} },
      });
    options:
      - { id: from-one, text: "event {{offset}}", feedback: "Offsets are counted from 0, so `event 1` has offset 0." }
      - {
          id: at,
          text: "event {{offset + 1}}",
          feedback: "It starts at that very offset, and gets no more because it never acknowledges.",
        }
      - {
          id: after,
          text: "event {{offset + 2}}",
          feedback: "The reader starts at the offset that it names, not after it.",
        }
      - { id: first, text: event 1, feedback: Only `first` or offset 0 goes back to the beginning. }

  - id: read-twice
    type: predict
    prompt: "`count.js` is run twice, and acknowledges all that it gets. What is printed?"
    story: run add.js; run count.js; run count.js
    parameters:
      count: [3, 5]
    files:
      add.js: |
        import amqp from 'amqplib';

        const connection = await amqp.connect('amqp://localhost');
        const channel = await connection.createConfirmChannel();
        await channel.assertQueue('events', { arguments: { 'x-queue-type': 'stream' } });
        for (let n = 0; n < {{count}}; n++) channel.sendToQueue('events', Buffer.from('event'));
        await channel.waitForConfirms();
      count.js: |
        import amqp from 'amqplib';

        const connection = await amqp.connect('amqp://localhost');
        const channel = await connection.createChannel();
        let count = 0;
        await channel.prefetch(2);
        await channel.consume('events', (message) => {
          count++;
          channel.ack(message);
        }, { arguments: { 'x-stream-offset': 'first' } });
        setTimeout(() => console.log(count), 1000);
    options:
      - {
          id: used-up,
          text: "{{count}} 0",
          feedback: That is what a queue would do. An ack removes nothing from a stream.,
        }
      - {
          id: both,
          text: "{{count}} {{count}}",
          feedback: "Each run starts at `first`, and everything is still there.",
        }
      - {
          id: prefetch,
          text: 2 2,
          feedback: "The prefetch limits what is unacknowledged at once, and each ack makes room for one more.",
        }
      - { id: shared, text: "2 {{count - 2}}", feedback: Readers of a stream do not share out its messages. }

  - id: resume-at
    type: numeric
    prompt: A reader has finished the message with offset 80, and stored that number. Which `x-stream-offset` should it ask for when it starts again?
    answer: 81
    mistakes:
      - { answer: 80, feedback: "A reader starts at the offset that it names, so it would do that one again." }
      - { answer: 0, feedback: That replays everything that it has already done. }
    feedback: It should start at the first offset that it has not dealt with.

  - id: old-messages
    type: single
    prompt: A stream has `x-max-age` set to one day, and the default segment size. It gets a few kilobytes a day. After a month, what does a reader find from `first`?
    options:
      - {
          id: day,
          text: The messages of the last day,
          feedback: "That would be a TTL. Retention removes whole segments, not single messages.",
        }
      - {
          id: month,
          text: The messages of the whole month,
          correct: true,
          feedback: "They are all in the first segment, which is nowhere near full.",
        }
      - {
          id: unread,
          text: The messages that nobody has read,
          feedback: "A stream does not track which messages have been read.",
        }
      - {
          id: none,
          text: "No messages, as the segment is too old",
          feedback: The segment that is being written is never removed.,
        }

  - id: second-copy
    type: true-false
    prompt: A stream's consumer is falling behind. Starting a second copy of it, with the same arguments, leaves the first with as much to do as before.
    answer: true
    feedback:
      true: Each copy would read every message, so the work would be done twice.
      false: Each copy would read every message. To share work between consumers, use a queue.
