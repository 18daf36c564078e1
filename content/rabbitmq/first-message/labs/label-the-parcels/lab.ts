import {
  arrange,
  declareQueue,
  defineLab,
  goal,
  type Order,
  pause,
  peer,
  publish,
  run,
  start,
  stop,
  waitUntilIdle,
} from 'warren/lab';

const noun = 'order';
const labelOf = ({ id, quantity, product }: Order) => `${id}: ${quantity} x ${product}`;
const send = (orders: Order[]) => publish(orders, { key: 'orders', everyMs: 100 });

export default defineLab({
  id: 'label-the-parcels',
  title: 'Label the parcels',
  brief: `
    Now you are the warehouse. Orders arrive in the queue \`orders\` as JSON, such as
    \`{"id": "order-17", "product": "kale", "quantity": 3}\`. Some are waiting already, and more will come while you run.

    For each one, publish a label to the queue \`labels\`, and then acknowledge the order. A label is plain text in
    exactly this form: \`order-17: 3 x kale\`.`,
  hints: [
    'Start from the consumer above. A consumer may publish too, on the same channel.',
    'Go from bytes to text to an object. In Node: `JSON.parse(message.content.toString())`. In Python: `json.loads(body)`.',
    'Inside the handler, publish the label to `labels` as bytes, and acknowledge last. Leave the connection open, so that the later orders reach you.',
  ],
  timing: { networkMs: 20, diskMs: 500 },
  plays: 3,
  data: (random, vary) => {
    const more = vary.integer('{} more orders are waiting', 0, 120);
    const [early, late] = [random.orders(2, 3), random.orders(2, 3)];
    if (vary.sometimes('somebody orders 12 x purée de maïs')) {
      late.push({ id: random.id('order'), product: 'purée de maïs', quantity: 12 });
    }
    const lullMs = vary.duration('no order comes for {}', 0, 600_000);
    return { early: [...early, ...random.orders(more, more)], late, lullMs, graceMs: 4000 + 1000 * more + lullMs / 10 };
  },
  story: ({ early, late, lullMs, graceMs }) => [
    arrange('Declare `orders` and `labels`', [declareQueue('orders'), declareQueue('labels')]),
    run(peer('shop', [send(early)]), { label: 'The shop sends the first orders' }),
    start('warehouse'),
    run(peer('shop', [pause(lullMs), send(late)]), { label: 'The shop sends more', withinMs: lullMs + 60_000 }),
    waitUntilIdle({ withinMs: graceMs }),
    stop('warehouse'),
  ],
  goals: [
    goal('labelled', 'Every order has one label in `labels`', ({ program, queue, early, late }) => [
      program('warehouse').received([...early, ...late], { noun, allowDuplicates: true, allowOthers: true }),
      queue('labels').holds([...early, ...late].map(labelOf), { noun: 'label' }),
      queue('labels').keepsMessages(),
    ]),
    goal('acknowledged', 'Every order is acknowledged, after its label', ({ program, early, late }) => [
      program('warehouse').acked([...early, ...late], { noun }),
      program('warehouse').answeredBeforeAck([...early, ...late], labelOf, { noun }),
    ]),
  ],
});
