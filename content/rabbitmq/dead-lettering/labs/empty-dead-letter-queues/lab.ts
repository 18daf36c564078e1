import {
  arrange,
  bindQueue,
  consume,
  declareExchange,
  declareQueue,
  defineLab,
  goal,
  peer,
  publish,
  type Random,
  rabbitmqctl,
  run,
} from 'warren/lab';

type Work = { id: string; key: string; valid: boolean };

/** The last is from a region that opens after the fix. The others are the backlog. */
const work = (random: Random, kind: string): Work[] =>
  [...random.shuffle([true, true, false, false]), false].map((valid) => ({
    id: random.id(kind),
    key: `${kind}.${random.id('region')}`,
    valid,
  }));

const shop = (items: Work[]) => peer('shop', [publish(items, { exchange: 'shop', key: ({ key }) => key })]);

const worker = (queue: string) =>
  peer(`${queue}-worker`, [
    consume(queue, { settle: ({ item }) => ((item as Work | null)?.valid ? 'ack' : 'reject') }),
  ]);

const rejected = (items: Work[]) => items.filter(({ valid }) => !valid);
const origin = { from: 'shop', deadLettered: 'rejected' } as const;

export default defineLab({
  id: 'empty-dead-letter-queues',
  title: 'Incident: hundreds of failures, and no dead letters',
  brief: `
    The workers’ logs show that they reject some orders and some refunds. Yet \`orders.dead\` and \`refunds.dead\` have
    been empty since the day that they were set up, and the rejected messages are nowhere to be found.

    The shop publishes to the topic exchange \`shop\`, with keys such as \`order.north\` and \`refund.west\`. New
    regions open all the time. The queues \`orders\` and \`refunds\` are live and have a backlog, so they must stay, and lose nothing.

    You own \`topology.js\` and \`policies.sh\`, which run in that order. Make each rejected order arrive in
    \`orders.dead\`, and each rejected refund in \`refunds.dead\`, and stay there. Neither may get the other’s.`,
  hints: [
    'Run it, and follow a rejected message to its end. It does reach an exchange. With which routing key?',
    'A dead letter keeps the key that it was published with, unless its queue says otherwise. Either change the key, or make the bindings match it.',
    'Add `"dead-letter-routing-key": "orders"` to the policy for `orders`, and the like for `refunds`. Or dead-letter to a topic exchange, bound with `order.*` and `refund.*`.',
  ],
  timing: { networkMs: 20, diskMs: 500 },
  plays: 2,
  data: (random) => ({ orders: work(random, 'order'), refunds: work(random, 'refund') }),
  story: ({ orders, refunds }) => [
    arrange('Declare `shop`, `orders` and `refunds`', [
      declareExchange('shop', 'topic'),
      declareQueue('orders'),
      declareQueue('refunds'),
      bindQueue('orders', 'shop', 'order.*'),
      bindQueue('refunds', 'shop', 'refund.*'),
    ]),
    run(shop([...orders.slice(0, -1), ...refunds.slice(0, -1)]), { label: 'A backlog builds up' }),
    run('topology'),
    rabbitmqctl({ file: 'policies.sh' }),
    run(shop([...orders.slice(-1), ...refunds.slice(-1)]), { label: 'New regions open' }),
    run(worker('orders')),
    run(worker('refunds')),
  ],
  goals: [
    goal('orders', 'The rejected orders are in `orders.dead`', ({ queue, orders }) => [
      queue('orders.dead').holds(rejected(orders), { noun: 'order', ...origin }),
      queue('orders.dead').keepsMessages(),
      queue('orders.dead').has({ durable: true }),
    ]),
    goal('refunds', 'The rejected refunds are in `refunds.dead`', ({ queue, refunds }) => [
      queue('refunds.dead').holds(rejected(refunds), { noun: 'refund', ...origin }),
      queue('refunds.dead').keepsMessages(),
      queue('refunds.dead').has({ durable: true }),
    ]),
    goal('undisturbed', 'The workers get their whole backlog', ({ program, queue, orders, refunds }) => [
      program('orders-worker').received(orders, { noun: 'order' }),
      program('refunds-worker').received(refunds, { noun: 'refund' }),
      queue('orders').keepsMessages(),
      queue('refunds').keepsMessages(),
    ]),
  ],
});
