import { arrange, consume, declareQueue, defineLab, goal, labelOf, peer, publish, run, waitUntil } from 'warren/lab';

const deadLetterTo = (queue: string) => ({ 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': queue });

/** Any of the queues may play any part, so that a name gives no reason away. */
const QUEUES = ['billing', 'labels', 'packing', 'picking'];
/** What makes a queue give each reason, once a worker has done its part. */
type Death = { type?: 'quorum'; arguments?: Record<string, number>; settle?: 'reject' | 'requeue' };
const DEATHS: Record<'expired' | 'maxlen' | 'rejected' | 'delivery_limit', Death> = {
  expired: { arguments: { 'x-message-ttl': 0 } },
  maxlen: { arguments: { 'x-max-length': 0 } },
  rejected: { settle: 'reject' },
  delivery_limit: { type: 'quorum', arguments: { 'x-delivery-limit': 0 }, settle: 'requeue' },
};

export default defineLab({
  id: 'cause-of-death',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 3,
  data: (random, vary) => {
    const names = random.shuffle(QUEUES);
    const each = vary.integer('{} orders die in each queue', 2, 30);
    const firstOfTwo = vary.oneOf('the first of two deaths has the reason `{}`', [
      'rejected',
      'expired',
      'maxlen',
      'delivery_limit',
    ]);
    const sharesId = vary.sometimes('three dead letters have the same id, with an accent in it');
    const cases = (['expired', 'maxlen', 'rejected', firstOfTwo] as const).map((reason, index) => ({
      reason,
      death: DEATHS[reason],
      queue: String(names[index]),
      orders: [...random.orders(each, each), ...(sharesId && index < 3 ? [{ id: 'café-1', part: index }] : [])],
    }));
    const second: Death & { queue: string } =
      firstOfTwo === 'rejected'
        ? { queue: 'holding', arguments: { 'x-message-ttl': 200 } }
        : { queue: 'spillover', arguments: { 'x-max-length': 0 } };
    return { cases, second, total: cases.flatMap(({ orders }) => orders).length };
  },
  story: ({ cases, second, total }) => [
    arrange(labelOf('declare'), [
      declareQueue('dead'),
      declareQueue('reports'),
      declareQueue(second.queue, { arguments: { ...second.arguments, ...deadLetterTo('dead') } }),
      ...cases.map(({ queue, death }, index) =>
        declareQueue(queue, {
          type: death.type,
          arguments: { ...death.arguments, ...deadLetterTo(index < 3 ? 'dead' : second.queue) },
        }),
      ),
    ]),
    run(
      peer(
        'shop',
        cases.map(({ queue, orders }) => publish(orders, { key: queue })),
      ),
      { label: labelOf('orders') },
    ),
    run(
      peer(
        'worker',
        cases.flatMap(({ queue, death: { settle }, orders }) =>
          settle ? [consume(queue, { settle, count: orders.length })] : [],
        ),
      ),
      { label: labelOf('bad-day') },
    ),
    waitUntil(labelOf('dead-letters'), (history) => history.queuesNamed('dead')[0]?.copies.length === total),
    run('coroner', { withinMs: 50_000 + total * 1000 }),
  ],
  goals: [
    goal('reported', ({ queue, cases }) =>
      queue('reports').holds(
        cases.flatMap(({ orders, queue, reason }) => orders.map(({ id }) => ({ id, queue, reason }))),
        { noun: 'report' },
      ),
    ),
    goal('acked', ({ program, cases }) => [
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
