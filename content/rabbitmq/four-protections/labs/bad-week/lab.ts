import { advance, advise, checkpoint, defineLab, goal, killNode, labelOf, restartBroker, run } from 'warren/lab';

export default defineLab({
  id: 'bad-week',
  alsoOn: '4.3',
  nodes: 3,
  timing: { networkMs: 20, diskMs: 500 },
  plays: 3,
  data: (random, vary) => {
    const some = (prefix: string) =>
      random.list(2, 4, () => ({ id: random.id(prefix), cents: random.integer(100, 9000) }));
    return {
      invoices: some('invoice'),
      receipts: some('receipt'),
      payments: some('payment'),
      prices: some('price'),
      dead: vary.oneOf('node {} is the one that dies', [1, 2, 3]),
    };
  },
  story: ({ invoices, receipts, payments, prices, dead }) => [
    run('topology'),
    run('shop', { input: { invoices, receipts, payments, prices } }),
    advance(3000),
    checkpoint('sent'),
    restartBroker({ label: labelOf('monday') }),
    checkpoint('restarted'),
    killNode(dead, { label: labelOf('thursday') }),
  ],
  goals: [
    goal('invoices', ({ queue, invoices }) => [
      queue('invoices').at('restarted').holds(invoices, { noun: 'invoice' }),
      queue('invoices').at('restarted').keepsMessages(),
    ]),
    goal('receipts', ({ queue, receipts }) => [
      queue('receipts').at('restarted').holds(receipts, { noun: 'receipt' }),
      queue('receipts').at('restarted').keepsMessages(),
    ]),
    goal('payments', ({ queue, payments }) => [
      queue('payments').at('restarted').holds(payments, { noun: 'payment' }),
      advise(
        queue('payments').holds(payments, { noun: 'payment' }),
        queue('payments').has({ type: 'classic' }).met
          ? 'Durable and persistent both mean one disk, on one node.'
          : 'More than half of them must be.',
      ),
      queue('payments').keepsMessages(),
    ]),
    goal('prices', ({ queue, prices }) => [
      queue('prices').at('sent').holds(prices, { noun: 'price' }),
      queue('prices').at('sent').keepsMessages(),
      queue('prices').at('restarted').exists(),
      advise(
        queue('prices').at('restarted').isEmpty({ noun: 'price' }),
        'It outlived the restart. Only a transient message in a classic queue is discarded then.',
      ),
    ]),
  ],
});
