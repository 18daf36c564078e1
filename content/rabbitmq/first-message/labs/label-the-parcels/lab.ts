import {
  arrange,
  declareQueue,
  defineLab,
  goal,
  type Order,
  peer,
  publish,
  run,
  start,
  stop,
  waitUntilIdle,
} from 'warren/lab';

const noun = 'order';
const labelOf = ({ id, quantity, product }: Order) => `${id}: ${quantity} x ${product}`;
const shop = (orders: Order[]) => peer('shop', [publish(orders, { key: 'orders', everyMs: 100 })]);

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
  data: (random) => ({ early: random.orders(2, 3), late: random.orders(2, 3) }),
  story: ({ early, late }) => [
    arrange('Declare `orders` and `labels`', [declareQueue('orders'), declareQueue('labels')]),
    run(shop(early), { label: 'The shop sends the first orders' }),
    start('warehouse'),
    run(shop(late), { label: 'The shop sends more' }),
    waitUntilIdle({ withinMs: 2000 }),
    stop('warehouse'),
  ],
  goals: [
    goal('labelled', 'Every order has one label in `labels`', ({ program, queue, early, late }) => [
      program('warehouse').received([...early, ...late], { noun, allowDuplicates: true, allowOthers: true }),
      queue('labels').holds([...early, ...late].map(labelOf), { noun: 'label' }),
    ]),
    goal('acknowledged', 'Every order is acknowledged, after its label', ({ program, early, late }) => [
      program('warehouse').acked([...early, ...late], { noun }),
      program('warehouse').answeredBeforeAck([...early, ...late], labelOf, { noun }),
    ]),
  ],
});
