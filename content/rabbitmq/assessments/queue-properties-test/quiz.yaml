title: "Test: Queue properties"
after: declaration-contracts
minutes: 20
shuffleQuestions: true
pools:
  - { id: settings, draw: 1 }
  - { id: contracts, draw: 2 }
questions:
  - id: what-ends-it
    type: matching
    points: 2
    prompt: Each queue has just one reason to end. Match it with the event that deletes it.
    items:
      - { id: exclusive, text: Durable and exclusive, match: connection }
      - { id: auto-delete, text: Durable and auto-delete, match: consumer }
      - { id: expires, text: "Durable, with `x-expires`", match: idle }
      - { id: transient, text: Not durable, match: restart }
    options:
      - { id: connection, text: The connection that declared it closes }
      - { id: consumer, text: Its last consumer leaves }
      - { id: empty, text: Its last message is acknowledged }
      - { id: idle, text: It goes unused for long enough }
      - { id: restart, text: The broker restarts }

  - id: fetched-only
    type: predict
    points: 2
    prompt: What is printed?
    parameters:
      count: [3, 4, 6]
    story: run first.js; run second.js
    files:
      first.js: |
        import amqp from 'amqplib';

        const connection = await amqp.connect('amqp://localhost');
        const channel = await connection.createChannel();
        await channel.assertQueue('reports', { durable: true, autoDelete: true });
        for (let n = 1; n <= {{count}}; n++) channel.sendToQueue('reports', Buffer.from(`report ${n}`));
        channel.ack(await channel.get('reports'));
        await channel.close();
        await connection.close();
      second.js: |
        import amqp from 'amqplib';

        const connection = await amqp.connect('amqp://localhost');
        const channel = await connection.createChannel();
        channel.on('error', () => {});
        await channel.checkQueue('reports').then(
          ({ messageCount }) => console.log(`Waiting: ${messageCount}`),
          () => console.log('No such queue'),
        );
    options:
      - id: gone
        text: No such queue
        feedback: Fetching a message does not make a consumer, so the queue has never had one.
      - id: emptied
        text: "Waiting: 0"
        feedback: Nothing empties a queue when a client leaves.
      - id: one-taken
        text: "Waiting: {{count - 1}}"
        feedback: Auto-delete waits for a consumer to come and go.
      - id: all
        text: "Waiting: {{count}}"
        feedback: One message was acknowledged.

  - id: live-dashboard
    type: single
    prompt: Any number of dashboards may be open. Each must show every event while it is open, and leave nothing behind if it crashes. What should each declare?
    options:
      - id: named-exclusive
        text: An exclusive queue that is named `dashboard`
        feedback: The second dashboard would be refused with `405`.
      - id: server-exclusive
        text: An exclusive queue that the broker names
        correct: true
        feedback: Each gets its own, which goes with its connection.
      - id: named-auto-delete
        text: An auto-delete queue named `dashboard`
        feedback: They would share it, and each see only some events.
      - id: server-durable
        text: A durable queue that the broker names
        feedback: Nothing would ever delete it.

  - id: weekend-outage
    type: single
    prompt: The durable queue `invoices` has an `x-expires` of one day. Its only consumer is down from Friday evening until Monday morning. Orders are published to its exchange all weekend. When the consumer starts and declares the queue, what does it find?
    options:
      - id: all
        text: Every order of the weekend
        feedback: Publishing does not count as using a queue.
      - id: last-day
        text: The orders of the last day
        feedback: "`x-expires` is about the queue, not the age of each message."
      - id: first-day
        text: The orders of the first day
        feedback: Those were deleted with the queue.
      - id: none
        text: None of the weekend’s orders
        correct: true
        feedback: The queue went on Saturday, and later orders reached no queue.

  - id: refused-in-4-3
    type: single
    prompt: Which of these queues does RabbitMQ 4.3 refuse by default?
    options:
      - id: shared-transient
        text: Not durable, and not exclusive
        correct: true
        feedback: Such queues are deprecated. 4.2 still allows them.
      - id: private-transient
        text: Not durable, and exclusive
        feedback: That is the usual private queue, and stays allowed.
      - id: durable-auto-delete
        text: Durable, and auto-delete
        feedback: It is allowed, though a poor home for a backlog.
      - id: durable-plain
        text: Durable, and not exclusive
        feedback: That is the usual shared queue.

  - id: three-limits
    pool: settings
    type: predict
    points: 2
    prompt: Type what is printed.
    parameters:
      general: [2, 3]
      special: [5, 8]
      argument: [6, 7]
    story: >-
      rabbitmqctl set_policy --silent --priority 1 general '.*' '{"max-length": {{general}} }';
      rabbitmqctl set_policy --silent --priority 5 special '^mail' '{"max-length": {{special}} }';
      run main.js
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('mail.out', { durable: true, arguments: { 'x-max-length': {{argument}} } });
      for (let n = 1; n <= 10; n++) channel.sendToQueue('mail.out', Buffer.from(`mail ${n}`));
      await sleep(300); // lets the queue catch up
      console.log((await channel.checkQueue('mail.out')).messageCount);
    explanation: Only the policy with the higher priority applies. Between it and the argument, the lower limit wins.

  - id: under-a-ceiling
    pool: settings
    type: predict
    points: 2
    prompt: Type what is printed.
    parameters:
      ceiling: [4, 7]
      policy: [5, 6]
    story: >-
      rabbitmqctl set_operator_policy --silent ceiling '.*' '{"max-length": {{ceiling}} }';
      rabbitmqctl set_policy --silent --priority 9 mail '^mail' '{"max-length": {{policy}} }';
      run main.js
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('mail.out', { durable: true, arguments: { 'max-length': 2 } });
      for (let n = 1; n <= 10; n++) channel.sendToQueue('mail.out', Buffer.from(`mail ${n}`));
      await sleep(300); // lets the queue catch up
      console.log((await channel.checkQueue('mail.out')).messageCount);
    explanation: The argument lacks `x-`, so it does nothing. Between a policy and an operator policy, the lower limit wins, whatever their priorities.

  - id: after-the-refusal
    pool: contracts
    type: multiple
    prompt: A declaration is refused with `406 PRECONDITION_FAILED`. Which of these are true afterwards?
    options:
      - id: channel
        text: That channel is closed
        correct: true
        feedback: Every later call on it fails.
      - id: connection
        text: The connection is closed
        feedback: Its other channels carry on.
      - id: messages
        text: The queue has its messages
        correct: true
        feedback: A refused declaration changes nothing.
      - id: consumers
        text: Other programs’ consumers are cancelled
        feedback: They do not notice.

  - id: cheapest-change
    pool: contracts
    type: single
    prompt: A busy queue, which was declared with no arguments, needs a length limit today. Six services declare it. What is the safest way?
    options:
      - id: redeclare
        text: Add the argument to all six, and release them together
        feedback: All six would be refused, since the queue exists without it.
      - id: delete
        text: Delete the queue, and let the owner declare it anew
        feedback: The backlog would be lost, and the other five refused.
      - id: policy
        text: Set a policy on it, and leave the six as they are
        correct: true
        feedback: A policy applies at once, and is no part of the declaration.
      - id: passive
        text: Add the argument to a passive declaration of it
        feedback: A passive declaration sets nothing.

  - id: both-bound
    pool: contracts
    type: single
    prompt: During a migration, `jobs` and `jobs.v2` are both bound to the same fanout exchange for a second. Workers consume from both. What happens to a job that is published in that second?
    options:
      - id: twice
        text: It is done twice, once from each queue
        correct: true
        feedback: That is the price of leaving no gap, so jobs must be safe to repeat.
      - id: either
        text: It is done once, from either of the queues
        feedback: Consumers take turns. Queues each get a copy.
      - id: newer
        text: It is done once, from the newer queue
        feedback: Bindings have no precedence.
      - id: dropped
        text: It is dropped, as its route is ambiguous
        feedback: Several matching bindings are quite normal.
