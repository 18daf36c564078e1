import { consume, defineLab, goal, killNode, type Order, peer, publish, run } from 'warren/lab';

const noun = 'payout';

const payroll = (payouts: Order[]) => peer('payroll', [publish(payouts, { key: 'payouts' })]);

export default defineLab({
  id: 'stalled-payouts',
  title: 'Incident: one node died, and payouts stopped',
  brief: `
    One node of three died last night. The queue \`payouts\` is replicated, and two nodes were running throughout. Yet payroll
    hung without an error, and the bank got nothing until the node was repaired. Nothing was lost.

    The queue is about to be made afresh from \`topology.js\`. Change that file so that payroll gets its confirms, and the
    bank its payouts, whichever one node dies. No payout may be lost, however many wait and for however long. Keep the name.`,
  hints: [
    'Run it, and look at the queue after the kill. Which nodes have a member of it?',
    'A quorum queue needs more than half of its own members. The size of the cluster does not come into it.',
    'More than half of two is two. Ask for three members, or leave the argument out, since three is the default.',
  ],
  nodes: 3,
  timing: { networkMs: 20, diskMs: 500 },
  plays: 2,
  data: (random, vary) => {
    const payouts = () => random.orders(3, 5).map((order) => ({ ...order, id: random.id('payout') }));
    return { node: vary.oneOf('node {} is the one that dies', [1, 2, 3]), before: payouts(), after: payouts() };
  },
  story: ({ node, before, after }) => [
    run('topology', { label: 'Run `topology` on node 1' }),
    run(payroll(before), { label: 'Payroll publishes some payouts' }),
    killNode(node, { label: 'Kill one node' }),
    run(payroll(after), { withinMs: 10_000, label: 'Payroll publishes more, through a node that is running' }),
    run(peer('bank', [consume('payouts')]), { withinMs: 10_000, label: 'The bank works through `payouts`' }),
  ],
  goals: [
    goal('accepted', 'Payroll’s payouts are confirmed with a node down', ({ program, before, after }) =>
      program('payroll').hadConfirmed([...before, ...after], { noun }),
    ),
    goal('paid', 'The bank finishes every payout, old and new', ({ program, queue, before, after }) => [
      program('bank').acked([...before, ...after], { noun }),
      queue('payouts').keepsMessages(),
    ]),
  ],
});
