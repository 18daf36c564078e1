import { advance, arrange, consume, declareQueue, defineLab, goal, peer, publish, run } from 'warren/lab';

const deadLetterTo = (queue: string) => ({ 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': queue });

/** Any of the queues may play any part, so that a name gives no reason away. */
const QUEUES = ['billing', 'labels', 'packing', 'picking'];
const FATES = [
  { reason: 'expired', arguments: { 'x-message-ttl': 0, ...deadLetterTo('dead') } },
  { reason: 'maxlen', arguments: { 'x-max-length': 0, ...deadLetterTo('dead') } },
  { reason: 'rejected', arguments: deadLetterTo('dead') },
  { reason: 'rejected', arguments: deadLetterTo('holding') },
];

export default defineLab({
  id: 'cause-of-death',
  title: 'Report each cause of death',
  brief: `
    Several queues send their dead letters to the queue \`dead\`. Some messages have died twice on the way there. The
    on-call engineer wants to know where the trouble began.

    Write \`coroner.js\`. For each message in \`dead\`, publish a report to \`reports\`, such as
    \`{"id":"order-17","queue":"packing","reason":"expired"}\`: the \`id\` from its body, the queue in which it first
    died, and the broker’s reason for that first death. Then acknowledge the message.`,
  hints: [
    'Run it, and read the headers that it prints. Find a message with two entries in `x-death`. Which is the older?',
    '`x-death` has the latest death first. There are also headers that hold only the first.',
    'Read `x-first-death-queue` and `x-first-death-reason` from the headers, or take the last entry of `x-death`.',
  ],
  data: (random) => {
    const names = random.shuffle(QUEUES);
    return {
      cases: FATES.map((fate, index) => ({ ...fate, queue: String(names[index]), orders: random.orders(1, 2) })),
    };
  },
  story: ({ cases }) => [
    arrange('Declare the queues', [
      declareQueue('dead'),
      declareQueue('reports'),
      declareQueue('holding', { arguments: { 'x-message-ttl': 200, ...deadLetterTo('dead') } }),
      ...cases.map(({ queue, arguments: args }) => declareQueue(queue, { arguments: args })),
    ]),
    run(
      peer(
        'shop',
        cases.map(({ queue, orders }) => publish(orders, { key: queue })),
      ),
      { label: 'The shop publishes orders' },
    ),
    ...cases
      .filter(({ reason }) => reason === 'rejected')
      .map(({ queue, orders }) =>
        run(peer('worker', [consume(queue, { settle: 'reject', count: orders.length })]), {
          label: 'A worker has a bad day',
        }),
      ),
    advance(1000),
    run('coroner'),
  ],
  goals: [
    goal('reported', 'Each report names the first death', ({ queue, cases }) =>
      queue('reports').holds(
        cases.flatMap(({ orders, queue, reason }) => orders.map(({ id }) => ({ id, queue, reason }))),
        { noun: 'report' },
      ),
    ),
    goal('acked', 'Every dead letter is acknowledged, after its report', ({ program, cases }) => [
      program('coroner').acked(
        cases.flatMap(({ orders }) => orders),
        { noun: 'dead letter' },
      ),
      ...cases.map(({ orders, queue, reason }) =>
        program('coroner').answeredBeforeAck(orders, ({ id }) => ({ id, queue, reason })),
      ),
    ]),
  ],
});
