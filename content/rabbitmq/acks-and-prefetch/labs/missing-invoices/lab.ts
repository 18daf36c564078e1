import {
  advise,
  arrange,
  declareQueue,
  defineLab,
  goal,
  labelOf,
  type Order,
  peer,
  publish,
  run,
  start,
  stop,
} from 'warren/lab';

const noun = 'order';
const TAX_MS = 1500;
const invoiceFor = ({ id }: Order) => `invoice for ${id}`;

export default defineLab({
  id: 'missing-invoices',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 500 },
  data: (random, vary) => {
    const more = vary.integer('{} more orders come in', 0, 60);
    const slowMs = vary.duration('the tax service takes {} for some orders', TAX_MS, 20_000);
    return {
      orders: random.orders(5 + more, 7 + more),
      slowMs,
      waits: { [TAX_MS]: [slowMs, TAX_MS, TAX_MS] },
      releaseMs: vary.duration('the release comes after {}', 0, 4000, 1000),
    };
  },
  story: ({ orders, slowMs, waits, releaseMs }) => [
    arrange(labelOf('orders-waiting'), [
      declareQueue('orders'),
      declareQueue('invoices'),
      publish(orders.slice(0, 2), { key: 'orders' }),
    ]),
    start('invoicer', { waits, withinMs: releaseMs }),
    stop('invoicer', { label: labelOf('release') }),
    run(peer('shop', [publish(orders.slice(2), { key: 'orders' })]), { label: labelOf('more-orders') }),
    run('invoicer', { label: labelOf('new-invoicer'), waits, withinMs: 2 * slowMs * orders.length }),
  ],
  goals: [
    goal('all-invoiced', ({ queue, program, orders }) => {
      const options = { noun: 'invoice', allowDuplicates: true };
      const invoiced = queue('invoices').holds(orders.map(invoiceFor), options);
      const lost = orders.find(
        (order) =>
          program('invoicer').acked([order], { allowOthers: true }).met &&
          !queue('invoices').holds([invoiceFor(order)], { ...options, allowOthers: true }).met,
      );
      const why = `\`${lost?.id}\` has left \`orders\`, and has no invoice. Select it in the replay to see when it left.`;
      const taxed = program('invoicer').spentAtLeast(TAX_MS, orders, invoiceFor, { noun });
      return [
        lost ? { ...invoiced, why } : invoiced,
        advise(taxed, 'Keep the wait for the tax service.'),
        queue('invoices').keepsMessages(),
      ];
    }),
    goal('any-moment', ({ program, orders }) => program('invoicer').answeredBeforeAck(orders, invoiceFor, { noun })),
    goal('none-left', ({ program, orders }) => program('invoicer').acked(orders, { noun, allowDuplicates: true })),
  ],
});
