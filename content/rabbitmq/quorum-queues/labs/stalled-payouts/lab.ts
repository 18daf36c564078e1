import { advise, consume, defineLab, type Evidence, goal, killNode, type Order, peer, publish, run } from 'warren/lab';

const noun = 'payout';

export type Data = { before: Order[]; after: Order[] };

const payroll = (payouts: Order[]) => peer('payroll', [publish(payouts, { key: 'payouts' })]);

/** `hidden.ts` tells this again with each of the other nodes. */
export const dayWithout = (node: number, { before, after }: Data) => [
  run('topology', { label: 'Run `topology` on node 1' }),
  run(payroll(before), { label: 'Payroll publishes some payouts' }),
  killNode(node),
  run(payroll(after), { withinMs: 10_000, label: 'Payroll publishes more, through another node' }),
  run(peer('bank', [consume('payouts')]), { withinMs: 10_000, label: 'The bank works through `payouts`' }),
];

export function accepted({ program, queue, before, after }: Evidence & Data) {
  const finding = program('payroll').hadConfirmed([...before, ...after], { noun });
  const placement = queue('payouts').state?.info.placement;
  if (!placement || placement.available) return finding;
  return advise(
    finding,
    `\`payouts\` was kept on ${placement.members.length} of the 3 nodes, and had no majority left.`,
  );
}

export const paid = ({ program, before, after }: Evidence & Data) =>
  program('bank').acked([...before, ...after], { noun });

export default defineLab<Data>({
  id: 'stalled-payouts',
  title: 'Incident: one node died, and payouts stopped',
  brief: `
    One node of three died last night. The queue \`payouts\` is replicated, and two nodes were running throughout. Yet payroll
    hung without an error, and the bank got nothing until the node was repaired. Nothing was lost.

    The queue is about to be made afresh from \`topology.js\`. Change that file so that payroll gets its confirms, and the
    bank its payouts, whichever one node dies. Keep the name.`,
  hints: [
    'Run it, and look at the queue after the kill. Which nodes have a member of it?',
    'A quorum queue needs more than half of its own members. The size of the cluster does not come into it.',
    'More than half of two is two. Ask for three members, or leave the argument out, since three is the default.',
  ],
  nodes: 3,
  data: (random) => {
    const payouts = () => random.orders(3, 5).map((order) => ({ ...order, id: random.id('payout') }));
    return { before: payouts(), after: payouts() };
  },
  story: (data) => dayWithout(1, data),
  goals: [
    goal('accepted', 'Payroll’s payouts are confirmed with a node down', accepted),
    goal('paid', 'The bank finishes every payout, old and new', paid),
  ],
});
