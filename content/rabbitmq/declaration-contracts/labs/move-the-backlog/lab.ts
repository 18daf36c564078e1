import {
  arrange,
  bindQueue,
  declareExchange,
  declareQueue,
  defineLab,
  type Finding,
  goal,
  type History,
  met,
  type Order,
  peer,
  publish,
  rabbitmqctl,
  run,
  start,
  waitUntilIdle,
} from 'warren/lab';

const noun = 'order';
const invoiceFor = ({ id }: Order) => `invoice for ${id}`;
const shop = (orders: Order[]) => peer('shop', [publish(orders, { exchange: 'sales' })]);

/** The shop could publish at any instant, so `sales` must lead somewhere at every one. */
function neverUnbound(history: History): Finding {
  const expected = '`sales` bound to one of the two queues at every moment';
  const routes = [...history.bindings.values()].filter(
    ({ info }) => info.source === 'sales' && ['invoices', 'invoices.v2'].includes(info.destination),
  );
  const isCovered = (event: number) =>
    routes.some(({ began, ended }) => began.id < event && (!ended || ended.id > event));
  const gap = routes.find(({ ended }) => ended && !isCovered(ended.id))?.ended;
  if (!gap) return met(expected);
  const why =
    'The old binding went before the new one was made. An order published just then would have reached no queue.';
  return { met: false, expected, seen: 'a moment with neither', why, event: gap.id };
}

export default defineLab({
  id: 'move-the-backlog',
  title: 'Replace a queue that is in use',
  brief: `
    The shop publishes orders to the fanout exchange \`sales\`, and never stops. The queue \`invoices\` is bound to it with
    an empty key, and has a backlog. It now needs the argument \`x-single-active-consumer\` set to \`true\`, which no policy
    can give it. Replace it with a durable queue called \`invoices.v2\`, in three steps.

    \`migrate.js\` runs first. After it, new orders must go to \`invoices.v2\` only, and at no moment may they go nowhere.

    \`invoicer.js\` runs next. It must publish one invoice to \`sent\` for every order, old or new, and then
    acknowledge the order.

    \`retire.sh\` runs once the invoicer has caught up. Its \`rabbitmqctl\` commands must remove \`invoices\`.`,
  hints: [
    'The messages need not move at all. Change where new ones go, and let the old ones be consumed where they are.',
    'In `migrate.js`: declare, bind the new, and only then unbind the old. In `invoicer.js`: one channel can consume from two queues.',
    'In `retire.sh`: `rabbitmqctl delete_queue invoices --if-empty`.',
  ],
  data: (random) => ({ backlog: random.orders(3, 5), during: random.orders(2, 4), after: random.orders(2, 3) }),
  story: ({ backlog, during, after }) => [
    arrange('`invoices` has a backlog', [
      declareExchange('sales', 'fanout'),
      declareQueue('invoices'),
      declareQueue('sent'),
      bindQueue('invoices', 'sales'),
      publish(backlog, { exchange: 'sales' }),
    ]),
    run('migrate'),
    run(shop(during), { label: 'The shop publishes more orders' }),
    start('invoicer'),
    waitUntilIdle({ withinMs: 2000 }),
    rabbitmqctl({ file: 'retire.sh' }),
    run(shop(after), { label: 'The shop publishes still more' }),
    waitUntilIdle({ withinMs: 2000 }),
  ],
  goals: [
    goal('switched', 'New orders go to `invoices.v2`, and only there', ({ queue, backlog, during, after }) => [
      queue('invoices.v2').has({ durable: true, singleActiveConsumer: true }),
      queue('invoices.v2').received([...during, ...after], { noun, from: 'shop', allowOthers: true }),
      queue('invoices').received(backlog, { noun }),
    ]),
    goal('no-gap', 'At no moment would an order have gone nowhere', ({ history, program, backlog }) => [
      neverUnbound(history),
      program('migrate').answeredBeforeAck(backlog, (order) => order, { noun }),
    ]),
    goal('all-invoiced', 'Every order, old or new, is invoiced once', ({ queue, program, backlog, during, after }) => {
      const orders = [...backlog, ...during, ...after];
      return [
        program('invoicer').acked(orders, { noun }),
        queue('sent').holds(orders.map(invoiceFor), { noun: 'invoice' }),
        program('invoicer').answeredBeforeAck(orders, invoiceFor, { noun }),
      ];
    }),
    goal('retired', 'The old queue is gone', ({ queue }) => queue('invoices').isAbsent()),
  ],
});
