import { advance, advise, checkpoint, defineLab, type Evidence, goal, killNode, restartBroker, run } from 'warren/lab';

type Entry = { id: string; cents: number };
export type Data = Record<'invoices' | 'receipts' | 'payments' | 'prices', Entry[]>;

/** `hidden.ts` tells this again, with other nodes and no pause. */
export const week = ({ invoices, receipts, payments, prices }: Data, node: number, quietMs: number) => [
  run('topology'),
  run('shop', { input: { invoices, receipts, payments, prices } }),
  advance(quietMs),
  checkpoint('sent'),
  restartBroker({ label: 'Monday: every node is restarted' }),
  checkpoint('restarted'),
  killNode(node, { label: `Thursday: node ${node} dies, and stays down` }),
];

export const paymentsKept = ({ queue, payments }: Evidence & Data) => [
  queue('payments').at('restarted').holds(payments, { noun: 'payment' }),
  advise(
    queue('payments').holds(payments, { noun: 'payment' }),
    'Durable and persistent both mean one disk, on one node.',
  ),
];

export const pricesForgotten = ({ queue, prices }: Evidence & Data) => [
  queue('prices').at('sent').holds(prices, { noun: 'price' }),
  queue('prices').at('restarted').exists(),
  advise(
    queue('prices').at('restarted').isEmpty({ noun: 'price' }),
    'It outlived the restart. Only a transient message in a classic queue is discarded then.',
  ),
];

export default defineLab<Data>({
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
    bodies, and give each queue what it needs.`,
  hints: [
    'Take one complaint at a time. For each, go down the list: is the definition durable, are the messages persistent, are there copies on other nodes?',
    'Durable is said when a queue is declared, and persistent when a message is published. A message that is marked `durable` is still transient.',
    'A quorum queue survives a dead node, and keeps every message whatever its delivery mode. That is what `payments` needs, and just what `prices` does not.',
  ],
  nodes: 3,
  data: (random) => {
    const some = (prefix: string) =>
      random.list(2, 4, () => ({ id: random.id(prefix), cents: random.integer(100, 9000) }));
    return { invoices: some('invoice'), receipts: some('receipt'), payments: some('payment'), prices: some('price') };
  },
  story: (data) => week(data, 1, 3000),
  goals: [
    goal('invoices', 'The invoices are there after the restart', ({ queue, invoices }) =>
      queue('invoices').at('restarted').holds(invoices, { noun: 'invoice' }),
    ),
    goal('receipts', 'The receipts are there after the restart', ({ queue, receipts }) =>
      queue('receipts').at('restarted').holds(receipts, { noun: 'receipt' }),
    ),
    goal('payments', 'The payments can be read with a node dead', paymentsKept),
    goal('prices', 'Prices wait until the restart, and no longer', pricesForgotten),
  ],
});
