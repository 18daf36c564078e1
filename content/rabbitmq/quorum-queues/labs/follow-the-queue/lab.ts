import {
  advance,
  anyMomentOf,
  arrange,
  declareQueue,
  defineLab,
  type Evidence,
  goal,
  killNode,
  labelOf,
  met,
  missed,
  type Order,
  peer,
  publish,
  run,
  start,
  waitUntil,
} from 'warren/lab';

const noun = 'order';
const MOST_CONNECTIONS = 12;

const shop = (orders: Order[], node: number) => peer('shop', [publish(orders, { key: 'packing' })], { node });

/** A loop that does not wait for its connection to be lost opens them without end. */
function fewConnections({ history }: Evidence) {
  const expected = `at most ${MOST_CONNECTIONS} connections open`;
  const open = [...history.connections.values()].filter(({ actor, ended }) => actor === 'packer' && !ended);
  if (open.length <= MOST_CONNECTIONS) return met(expected);
  const why =
    '`packer` keeps opening connections while its earlier ones still work. In time, the broker runs out of them.';
  return missed({ expected, seen: `${open.length}`, why, event: open.at(-1)?.began.id });
}

/** Since 4.3, the queue keeps a lost node's deliveries for a minute. That wait is not the packer's fault. */
function waitsOnlyForTheDeadNode({ copies, nodeEvents }: Evidence['history']) {
  const diedAt = nodeEvents[0]?.id ?? 0;
  const unfinished = [...copies.values()].filter(({ ended }) => !ended);
  return unfinished.length > 0 && unfinished.every(({ message }) => message.published.id < diedAt);
}

export default defineLab({
  id: 'follow-the-queue',
  alsoOn: '4.3',
  nodes: 3,
  timing: { networkMs: 20, diskMs: 500 },
  plays: 4,
  data: (random, vary) => {
    const node = vary.oneOf('node {} is the one that dies', [1, 2, 3]);
    return {
      node,
      survivor: (node % 3) + 1,
      lullMs: vary.duration('no order comes for {} after the node dies', 0, 60_000),
      before: random.orders(3, 5),
      after: random.orders(3, 5),
    };
  },
  story: ({ node, survivor, lullMs, before, after }) => [
    arrange(labelOf('declare'), [declareQueue('packing', { type: 'quorum' })]),
    start('packer', { node }),
    start(shop(before, survivor), { withinMs: 0, label: labelOf('first-orders') }),
    anyMomentOf(advance(1000), 'the node dies', { after: ({ copies }) => copies.size > 0 }),
    killNode(node, { label: labelOf('kill') }),
    advance(lullMs, { label: labelOf('lull') }),
    run(shop(after, survivor), { label: labelOf('other-node') }),
    waitUntil(labelOf('finish'), ({ copies }) => [...copies.values()].every(({ ended }) => ended), {
      withinMs: 10_000,
    }),
    waitUntil(labelOf('held'), (history) => !waitsOnlyForTheDeadNode(history), { withinMs: 65_000 }),
  ],
  goals: [
    goal('alive', (context) => [context.program('packer').ranCleanly(), fewConnections(context)]),
    goal('all-packed', ({ program, before, after }) => program('packer').acked([...before, ...after], { noun })),
  ],
});
