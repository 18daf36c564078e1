import {
  advise,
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
} from 'warren/lab';

const noun = 'order';
const TAX_MS = 1500;
const invoiceFor = ({ id }: Order) => `invoice for ${id}`;

export default defineLab({
  id: 'missing-invoices',
  title: 'Incident: invoices go missing on release days',
  brief: `
    From accounts: “Some customers were never invoiced. It only happens on days when you release a new version. There is
    no error in the log, and no order is left in the queue.”

    \`invoicer.js\` takes each order from \`orders\`, waits for a tax service, and publishes \`invoice for order-17\` to
    \`invoices\`. The wait of 1.5 seconds stands for that service, which now and then takes much longer. A release
    stops the program without warning, and starts it again.

    Find out where the orders go, and see that every one is invoiced, whenever the stop comes. A second invoice for an
    order is tolerable. A missing one is not, and nor is one that skips the tax service.`,
  hints: [
    'Run it, and select an order in the replay. When did it leave the queue? When would its invoice have been published?',
    'The broker brings back only what is unacknowledged. The ack is the last line of the handler, but is it the last thing to happen?',
    'Writing the invoice is started, and not waited for. Acknowledge only once it has finished: after an `await` in Node, and at the end of the delayed function in Python.',
  ],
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
    arrange('Orders are waiting', [
      declareQueue('orders'),
      declareQueue('invoices'),
      publish(orders.slice(0, 2), { key: 'orders' }),
    ]),
    start('invoicer', { waits, withinMs: releaseMs }),
    stop('invoicer', { label: 'A release stops `invoicer`' }),
    run(peer('shop', [publish(orders.slice(2), { key: 'orders' })]), { label: 'More orders come in' }),
    run('invoicer', { label: 'Run the new `invoicer`', waits, withinMs: 2 * slowMs * orders.length }),
  ],
  goals: [
    goal('all-invoiced', 'Every order is invoiced', ({ queue, program, orders }) => {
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
    goal('any-moment', 'A stop at any other moment would lose nothing', ({ program, orders }) =>
      program('invoicer').answeredBeforeAck(orders, invoiceFor, { noun }),
    ),
    goal('none-left', 'No finished order is left in `orders`', ({ program, orders }) =>
      program('invoicer').acked(orders, { noun, allowDuplicates: true }),
    ),
  ],
});
