questions:
  - id: which-protection
    type: matching
    prompt: Which protection was missing in each of these?
    items:
      - {
          id: no-queue,
          text: "After a restart, the queue does not exist",
          match: durable,
          feedback: It is the queue itself that has gone.,
        }
      - {
          id: empty,
          text: "After a restart, the classic queue is there and empty",
          match: persistent,
          feedback: The definition survived.,
        }
      - {
          id: disk,
          text: "One of three machines dies, and work has to stop",
          match: replicated,
          feedback: A recovery copy would bring the work back only after a stop.,
        }
      - {
          id: deleted,
          text: "A queue is deleted by mistake, and its orders cannot be found",
          match: copy,
          feedback: Every replica carries out a deletion.,
        }
    options:
      - { id: durable, text: A durable definition }
      - { id: persistent, text: Persistent messages }
      - { id: replicated, text: Replication }
      - { id: copy, text: A recovery copy }

  - id: deleted-and-declared
    type: predict
    prompt: The quorum queue has a member on each of three nodes. What is printed?
    nodes: 3
    parameters:
      count: [4, 5]
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createConfirmChannel();
      const quorum = { durable: true, arguments: { 'x-queue-type': 'quorum' } };
      await channel.assertQueue('payments', quorum);
      for (let n = 0; n < {{count}}; n++) {
        channel.sendToQueue('payments', Buffer.from('payment'), { persistent: true });
      }
      await channel.waitForConfirms();

      await channel.deleteQueue('payments');
      const { messageCount } = await channel.assertQueue('payments', quorum);
      console.log(`${messageCount} waiting`);
    options:
      - {
          id: restored,
          text: "{{count}} waiting",
          feedback: "The other nodes have nothing to restore it from. They deleted theirs too.",
        }
      - {
          id: none,
          text: 0 waiting,
          feedback: "The deletion was replicated, and this is a new queue with an old name.",
        }
      - {
          id: two-replicas,
          text: "{{count * 2}} waiting",
          feedback: "A queue counts each message once, however many replicas it has. A deletion removes every replica.",
        }

  - id: recovery-order
    type: ordering
    prompt: Put the steps of a recovery in order, beginning before the disaster.
    items:
      - { id: export, text: Export the definitions, feedback: Afterwards there is nothing left to export. }
      - { id: nodes, text: Start the replacement nodes }
      - { id: import, text: Import the definitions }
      - {
          id: replay,
          text: Replay the unfinished orders,
          feedback: A message needs its exchange and bindings to be there first.,
        }

  - id: sure-to-survive
    type: multiple
    prompt: A persistent message waits in a durable classic queue, and was confirmed a moment ago. Which of these is it sure to survive?
    options:
      - {
          id: restart,
          text: The broker is restarted cleanly,
          correct: true,
          feedback: Durable and persistent are enough for this.,
        }
      - {
          id: power,
          text: The machine loses power,
          feedback: "A classic queue confirms without forcing the data onto the disk, so the newest messages can be lost.",
        }
      - {
          id: kill,
          text: The broker's process is killed,
          correct: true,
          feedback: "The confirm came after the write, so the operating system has the data.",
        }
      - {
          id: disk,
          text: The machine's disk fails for good,
          feedback: A classic queue keeps one copy. Surviving this takes replication.,
        }
      - {
          id: publisher,
          text: The publisher's machine dies,
          correct: true,
          feedback: The confirm made the message the broker's responsibility.,
        }

  - id: state-the-losses
    type: open
    prompt: Orders are published with confirms to a quorum queue on three nodes in one rack. Definitions are exported every night, and nothing else is kept. Your labs pass. Write down which losses this design tolerates, which it does not, and one thing that the labs have not shown.
    solution: It loses no confirmed order in a restart, a crash or the loss of one node. A purge, a deletion or the loss of the rack loses every waiting order, since the export has no messages, and losing the rack also loses definitions made since last night. The labs have not shown how it behaves in a power cut, a partition or with a full disk, nor that the export can really be restored.
