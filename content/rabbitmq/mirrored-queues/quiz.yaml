questions:
  - id: policy-comes-late
    type: predict
    prompt: On 3.13, {{before}} orders are published, then the queue is mirrored, and then {{after}} more are published. The leader is killed. What is printed?
    nodes: 3
    release: "3.13"
    story: run send.js {{before}}; rabbitmqctl -q set_policy mirror orders '{"ha-mode":"all"}'; run send.js {{after}}; kill-node 1; run count.js
    parameters:
      before: [5, 6]
      after: [2, 3]
    variants: 2
    files:
      send.js: |
        import amqp from 'amqplib';

        const connection = await amqp.connect('amqp://localhost:5672'); // node 1
        const channel = await connection.createConfirmChannel();
        await channel.assertQueue('orders', { durable: true });
        for (let n = 0; n < Number(process.argv[2]); n++) {
          channel.sendToQueue('orders', Buffer.from('order'), { persistent: true });
        }
        await channel.waitForConfirms();
      count.js: |
        import amqp from 'amqplib';

        const connection = await amqp.connect('amqp://localhost:5673'); // node 2
        const channel = await connection.createChannel();
        console.log(`${(await channel.checkQueue('orders')).messageCount} left`);
    options:
      - {
          id: all,
          text: "{{before + after}} left",
          feedback: "A new mirror is not given the backlog, unless it is synchronised.",
        }
      - { id: older, text: "{{before}} left", feedback: It is the older orders that the mirrors never had. }
      - {
          id: newer,
          text: "{{after}} left",
          feedback: "The mirrors started empty, and have only what came after the policy.",
        }
      - { id: none, text: 0 left, feedback: An unsynchronised mirror does get every new message. }

  - id: prices
    type: matching
    prompt: What did each choice risk, for a mirrored queue with a long backlog?
    items:
      - { id: default, text: Keeping the defaults, match: loss }
      - {
          id: when-synced,
          text: Promoting only synchronised mirrors,
          match: down,
          feedback: There may be no such mirror to promote.,
        }
      - {
          id: automatic,
          text: Synchronising automatically,
          match: blocked,
          feedback: The leader did nothing else while it sent the backlog.,
        }
    options:
      - { id: loss, text: Losing confirmed messages }
      - { id: down, text: Waiting for a dead leader }
      - { id: blocked, text: Stalling when a node joins }

  - id: after-the-upgrade
    type: single
    prompt: A broker is upgraded from 3.13 to 4.2. It starts without complaint, and `list_policies` still shows the policy with `ha-mode`. What are the queues that match it?
    options:
      - {
          id: mirrored,
          text: Classic queues with mirrors,
          feedback: "Mirroring has been removed. The policy is still listed, but has no effect.",
        }
      - {
          id: quorum,
          text: Quorum queues with three members,
          feedback: Nothing ever changes a queue's type. You have to move to a new queue.,
        }
      - {
          id: single,
          text: Classic queues with one copy,
          correct: true,
          feedback: "They work as before, until their node dies.",
        }
      - {
          id: deleted,
          text: Empty queues with the same names,
          feedback: "The messages are kept. Only the mirrors are removed.",
        }

  - id: migration-order
    type: ordering
    prompt: The shop stays open while you migrate. Put the steps in order.
    items:
      - { id: declare, text: Declare the quorum queue }
      - {
          id: bind,
          text: Bind the quorum queue,
          feedback: "Bind the new one first, so that there is never a moment with no queue.",
        }
      - { id: unbind, text: Unbind the mirrored queue }
      - { id: drain, text: Empty the mirrored queue, feedback: It cannot stay empty while it is still bound. }
      - { id: delete, text: Delete the mirrored queue }

  - id: all-mirrors
    type: true-false
    prompt: With `ha-mode` set to `all` on three nodes, a message could be confirmed while one node had the only copy.
    answer: true
    feedback:
      true: With both mirrors down, the leader confirmed alone. A quorum queue would have waited.
      false: It waited only for the mirrors that were up. With both down, the leader confirmed alone.
