questions:
  - id: v2-on-an-old-release
    type: predict
    prompt: This is RabbitMQ 3.10. The last step prints how many messages the queue holds in memory. What is printed?
    release: "3.10"
    story: run main.js; rabbitmqctl --silent list_queues messages_ram
    parameters:
      count: [20, 30]
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('backlog', { arguments: { 'x-queue-version': 2 } });
      for (let n = 0; n < {{count}}; n++) {
        channel.sendToQueue('backlog', Buffer.from('row'), { persistent: true });
      }
      await channel.waitForConfirms();
    options:
      - {
          id: none,
          text: "0",
          feedback: "That would need lazy mode. The version changes only the files, and a persistent message stays in memory after it is written.",
        }
      - { id: next, text: "1", feedback: "That is how queues behave from 3.12, in either version." }
      - { id: half, text: "{{count / 2}}", feedback: Nothing is paged out until memory runs short. }
      - { id: all, text: "{{count}}", feedback: "On 3.10, only lazy mode keeps a backlog out of memory." }

  - id: which-store
    type: matching
    prompt: Where does a classic queue on 4.2 keep each of these, when nobody is consuming?
    items:
      - {
          id: small,
          text: A transient message of 500 bytes in all,
          match: own,
          feedback: Transient messages are stored like any others.,
        }
      - {
          id: headers,
          text: A body of 3000 bytes with 2000 bytes of headers,
          match: shared,
          feedback: The threshold counts the headers too.,
        }
      - { id: large, text: A persistent message of 1 MB, match: shared }
      - { id: order, text: The order in which the messages wait, match: index }
    options:
      - { id: index, text: The index }
      - { id: own, text: The per-queue store }
      - { id: shared, text: The shared store }
      - { id: memory, text: Only in memory }

  - id: idle-disk
    type: single
    prompt: A durable classic queue handles thousands of small persistent messages a second, all confirmed, and its disk is almost idle. What is the likeliest reason?
    options:
      - {
          id: memory,
          text: The queue is not lazy,
          feedback: "There has been no such mode since 3.12, and it never stopped persistent messages being written.",
        }
      - {
          id: acked,
          text: The consumers are quick,
          correct: true,
          feedback: A small message that is acknowledged before the buffer is written is never written.,
        }
      - {
          id: shutdown,
          text: Writes wait for a shutdown,
          feedback: A message that is still waiting is written within a fraction of a second.,
        }
      - {
          id: index,
          text: Small messages are not saved,
          feedback: "They are, in the per-queue store, if they stay long enough.",
        }

  - id: history
    type: ordering
    prompt: Put these in the order in which they happened.
    items:
      - { id: paging, text: Queues keep messages in memory and page them out }
      - { id: lazy, text: Lazy mode is added }
      - { id: v2, text: CQv2 is added, feedback: "CQv2 came in 3.10, years after lazy mode and before it was retired." }
      - { id: ignored, text: Lazy mode is ignored }
      - { id: v1-gone, text: CQv1 is removed }

  - id: convert
    type: single
    prompt: On 3.13, a CQv1 queue has a backlog. How do you move it to CQv2 and keep the messages?
    options:
      - {
          id: redeclare,
          text: Declare it again with `x-queue-version`,
          feedback: A declaration never changes a queue. This one gets a `406`.,
        }
      - {
          id: policy,
          text: Set a policy with `queue-version`,
          correct: true,
          feedback: "The queue pauses, rewrites its files and carries on.",
        }
      - { id: lazy, text: Set a policy with `queue-mode`, feedback: "The mode is another matter, and 3.13 ignores it." }
      - { id: restart, text: Restart the node, feedback: A restart converts queues only on 4.0 or later. }
