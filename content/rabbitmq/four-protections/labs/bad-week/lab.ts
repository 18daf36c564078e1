import { advance, advise, checkpoint, defineLab, goal, killNode, restartBroker, run } from 'warren/lab';

export default defineLab({
  id: 'bad-week',
  title: 'Incident: four complaints in one week',
  brief: `
    The shop runs on three nodes. On Monday all three were restarted, and on Thursday one of them died. There are four
    complaints, each with its own cause.

    Accounts: "On Monday \`invoices\` was there, but empty." Support: "On Monday \`receipts\` was not there at all." Both
    must keep their messages through a restart. They may be out of reach while a node is down.

    The bank desk: "\`payments\` was fine on Monday, but nobody has been able to read it since Thursday." It must keep its
    messages, and stay usable, whichever one node dies.

    The shop floor: "After the restart, the tills showed last week's prices." A price must wait in \`prices\` for as long as
    the broker stays up. After a restart, that queue must be there, and empty.

    \`topology.js\` declares the queues, and \`shop.js\` publishes the four lists in \`input.json\` to them. Keep the names and the
    bodies, and give each queue what it needs. No queue may lose a message because it has waited for a long time, or because many are waiting.`,
  hints: [
    'Take one complaint at a time. For each, go down the list: is the definition durable, are the messages persistent, are there copies on other nodes?',
    'Durable is said when a queue is declared, and persistent when a message is published. A message that is marked `durable` is still transient.',
    'A quorum queue survives a dead node, and keeps every message whatever its delivery mode. That is what `payments` needs, and just what `prices` does not.',
  ],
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
    restartBroker({ label: 'Monday: every node is restarted' }),
    checkpoint('restarted'),
    killNode(dead, { label: 'Thursday: one node dies, and stays down' }),
  ],
  goals: [
    goal('invoices', 'The invoices are there after the restart', ({ queue, invoices }) => [
      queue('invoices').at('restarted').holds(invoices, { noun: 'invoice' }),
      queue('invoices').at('restarted').keepsMessages(),
    ]),
    goal('receipts', 'The receipts are there after the restart', ({ queue, receipts }) => [
      queue('receipts').at('restarted').holds(receipts, { noun: 'receipt' }),
      queue('receipts').at('restarted').keepsMessages(),
    ]),
    goal('payments', 'The payments can be read with a node dead', ({ queue, payments }) => [
      queue('payments').at('restarted').holds(payments, { noun: 'payment' }),
      advise(
        queue('payments').holds(payments, { noun: 'payment' }),
        queue('payments').has({ type: 'classic' }).met
          ? 'Durable and persistent both mean one disk, on one node.'
          : 'More than half of them must be.',
      ),
      queue('payments').keepsMessages(),
    ]),
    goal('prices', 'Prices wait until the restart, and no longer', ({ queue, prices }) => [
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
