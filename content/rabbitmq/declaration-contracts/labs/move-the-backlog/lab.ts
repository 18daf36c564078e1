import {
  arrange,
  bindQueue,
  declareExchange,
  declareQueue,
  defineLab,
  type Finding,
  goal,
  type History,
  labelOf,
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
const shop = (orders: Order[], everyMs = 0) => peer('shop', [publish(orders, { exchange: 'sales', everyMs })]);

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
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 3,
  data: (random, vary) => {
    const more = vary.integer('the backlog has {} more orders', 0, 120);
    const backlog = random.orders(3 + more, 5 + more);
    const racing = vary.sometimes('orders keep coming while `migrate.js` runs') ? random.orders(25, 25) : [];
    const withinMs = 4000 + 500 * (more + racing.length);
    return { backlog, racing, during: random.orders(2, 4), after: random.orders(2, 3), withinMs };
  },
  story: ({ backlog, racing, during, after, withinMs }) => [
    arrange(labelOf('backlog'), [
      declareExchange('sales', 'fanout'),
      declareQueue('invoices'),
      declareQueue('sent'),
      bindQueue('invoices', 'sales'),
      publish(backlog, { exchange: 'sales' }),
    ]),
    // One order for each round trip, so that one falls between any two calls.
    start(shop(racing, 2), { label: labelOf('shop-open'), withinMs: 0 }),
    run('migrate', { withinMs: 60_000 + withinMs }),
    run(shop(during), { label: labelOf('more-orders') }),
    start('invoicer'),
    waitUntilIdle({ withinMs }),
    rabbitmqctl({ file: 'retire.sh' }),
    run(shop(after), { label: labelOf('still-more') }),
    waitUntilIdle({ withinMs: 2000 }),
  ],
  goals: [
    goal('switched', ({ queue, backlog, racing, during, after }) => [
      queue('invoices.v2').has({ durable: true, singleActiveConsumer: true }),
      queue('invoices.v2').received([...during, ...after], { noun, from: 'shop', allowOthers: true }),
      queue('invoices').received(
        [...backlog, ...racing.filter((order) => queue('invoices').received([order], { allowOthers: true }).met)],
        { noun },
      ),
      queue('invoices.v2').keepsMessages(),
    ]),
    goal('no-gap', ({ history, program, backlog }) => [
      neverUnbound(history),
      program('migrate').answeredBeforeAck(backlog, (order) => order, { noun }),
    ]),
    goal('all-invoiced', ({ queue, program, backlog, racing, during, after }) => {
      const once = [...backlog, ...during, ...after];
      const orders = [...once, ...racing];
      return [
        program('invoicer').acked(orders, { noun, allowDuplicates: true }),
        queue('sent').holds(orders.map(invoiceFor), { noun: 'invoice', allowDuplicates: true }),
        queue('sent').holds(once.map(invoiceFor), { noun: 'invoice', allowOthers: true }),
        queue('sent').keepsMessages(),
        program('invoicer').answeredBeforeAck(orders, invoiceFor, { noun }),
      ];
    }),
    goal('retired', ({ queue }) => queue('invoices').isAbsent()),
  ],
});
