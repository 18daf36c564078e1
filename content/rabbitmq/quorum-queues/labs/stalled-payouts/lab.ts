import {
  consume,
  defineLab,
  type Evidence,
  goal,
  killNode,
  met,
  missed,
  type Order,
  peer,
  publish,
  run,
} from 'warren/lab';

const noun = 'payout';

const payroll = (payouts: Order[]) => peer('payroll', [publish(payouts, { key: 'payouts' })]);

/** A queue with no majority is the cause of whatever else goes wrong, so both goals begin with this. */
function hasMajority({ queue }: Evidence) {
  const { state } = queue('payouts');
  if (!state) return queue('payouts').exists();
  const expected = '`payouts` running with one node down';
  const { type, placement } = state.info;
  if (placement.available) return met(expected);
  const why =
    type === 'classic'
      ? 'A classic queue lives on one node, and that is the node that died.'
      : `It was kept on ${placement.members.length} of the 3 nodes, and had no majority left. Without one, it can neither confirm nor deliver.`;
  return missed({ expected, seen: 'it had stopped', why, event: state.queue.changes.at(-1)?.id });
}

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
    goal('accepted', 'Payroll’s payouts are confirmed with a node down', (context) => [
      hasMajority(context),
      context.program('payroll').hadConfirmed([...context.before, ...context.after], { noun }),
    ]),
    goal('paid', 'The bank finishes every payout, old and new', (context) => [
      hasMajority(context),
      context.program('bank').acked([...context.before, ...context.after], { noun }),
      context.queue('payouts').keepsMessages(),
    ]),
  ],
});
