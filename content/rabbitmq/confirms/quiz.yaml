questions:
  - id: order-of-answers
    type: predict
    prompt: There is no queue called `nowhere`. What is printed?
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      channel.on('return', () => console.log('return'));
      channel.sendToQueue('nowhere', Buffer.from('one'), { mandatory: true }, (error) => {
        console.log(error ? 'nack' : 'ack');
      });
    options:
      - {
          id: return-nack,
          text: return nack,
          feedback: "A nack comes from a queue that could not take the message. Here there was no queue to ask.",
        }
      - {
          id: return-ack,
          text: return ack,
          feedback: "The broker returns it, and then confirms it like any other message.",
        }
      - {
          id: ack-return,
          text: ack return,
          feedback: "The return comes first, so that you know of it by the time that you have the confirm.",
        }
      - {
          id: return,
          text: return,
          feedback: "On a confirm channel every publish gets an ack or a nack, even one that was returned.",
        }

  - id: nack-with-two-queues
    type: predict
    prompt: The queue `small` takes {{limit}} messages, and refuses more. What is printed?
    parameters:
      limit: [2, 3]
      count: [7, 8]
    variants: 2
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('small', { maxLength: {{limit}}, overflow: 'reject-publish' });
      await channel.assertQueue('large');
      await channel.bindQueue('small', 'amq.fanout', '');
      await channel.bindQueue('large', 'amq.fanout', '');

      let nacks = 0;
      for (let n = 0; n < {{count}}; n++) {
        channel.publish('amq.fanout', '', Buffer.from('order'));
        await channel.waitForConfirms().catch(() => nacks++);
      }
      const { messageCount } = await channel.checkQueue('large');
      console.log(`${nacks} nacked, ${messageCount} in large`);
    options:
      - {
          id: all-or-nothing,
          text: "{{count - limit}} nacked, {{limit}} in large",
          feedback: A publish is not undone. The queue that had room keeps its copy.,
        }
      - {
          id: any-will-do,
          text: "0 nacked, {{count}} in large",
          feedback: An ack needs every matching queue to take the message.,
        }
      - {
          id: partial,
          text: "{{count - limit}} nacked, {{count}} in large",
          feedback: "If one queue refuses, the publisher gets a nack. The other queue still keeps its copy.",
        }
      - {
          id: silent,
          text: "0 nacked, {{limit}} in large",
          feedback: "A refusal is reported, and one queue's limit does not hold back another.",
        }

  - id: no-confirm
    type: single
    prompt: You publish a persistent order, and the connection drops before the confirm comes. You reconnect and publish it again with the same `message_id`, and this time it is confirmed. Nobody consumes. How many copies does the queue hold?
    options:
      - {
          id: one,
          text: Exactly one,
          feedback: "The first may have been stored, with only its confirm lost. The broker does not compare ids.",
        }
      - { id: two, text: Exactly two, feedback: The first may never have reached the broker. }
      - {
          id: one-or-two,
          text: One or two,
          correct: true,
          feedback: "The second is certain, and you cannot know about the first. The id is for the consumer.",
        }
      - {
          id: none-or-one,
          text: None or one,
          feedback: "The second was confirmed, so there is at least one. What might have become of the first?",
        }

  - id: what-the-publisher-sees
    type: matching
    prompt: A mandatory message is published on a confirm channel. What does the publisher see in each case?
    items:
      - {
          id: unbound,
          text: No binding matches its key,
          match: returned,
          feedback: "An unroutable message is returned, and then confirmed.",
        }
      - {
          id: down,
          text: Its classic queue is on a node that is down,
          match: nack,
          feedback: "The binding still matches, so it is not unroutable.",
        }
      - {
          id: rejected,
          text: Its consumer rejects it,
          match: ack,
          feedback: What a consumer does is never passed on to the publisher.,
        }
      - {
          id: no-exchange,
          text: Its exchange does not exist,
          match: closed,
          feedback: That is an error on the channel.,
        }
    options:
      - { id: ack, text: An ack }
      - { id: nack, text: A nack }
      - { id: returned, text: A return and an ack }
      - { id: closed, text: A closed channel }

  - id: email-on-confirm
    type: open
    prompt: A colleague's checkout shows "Your invoice has been emailed" as soon as its message to the invoice service is confirmed. Give two ways in which that can be untrue, and say what would make it true.
    solution: The message may have matched no queue, and been dropped and confirmed; publishing it as mandatory catches that. Or it is in the queue, but the invoice service is stopped, fails or rejects it. A confirm says nothing of consumers, so only a message back from the invoice service can show that the email went.
