import {
  advance,
  arrange,
  consume,
  declareExchange,
  defineLab,
  goal,
  killNode,
  type Order,
  peer,
  publish,
  run,
} from 'warren/lab';

const noun = 'order';
const YEAR_MS = 365 * 24 * 3_600_000;
const AUDITS = ['first-audit', 'second-audit'];

const shop = (orders: Order[]) => peer('shop', [publish(orders, { exchange: 'sales' })]);

export default defineLab({
  id: 'lose-a-node',
  title: 'Lose a node, and keep trading',
  brief: `
    The shop has moved to a cluster of three nodes, and believes that it can now lose any one of them. You are about to
    test that. It publishes each order to the fanout exchange \`sales\`, and \`topology.js\` binds two queues to it.

    \`shipments\` is work. The packer takes each order once and acknowledges it, and then it should be gone.

    \`ledger\` is history. \`audit.js\` is run long after the orders came in, and then run again. Each time it must read
    every order, from the first, in order. The audits are tested with up to 150 orders. Neither queue may drop an
    order, however many there are or however long they wait.

    Halfway through the day a node is killed, and it stays down. It could be any of the three, so connect to the one
    that \`AMQP_URL\` names. Give each queue the type that its job needs, and make \`audit.js\` read the whole ledger.
    Keep the names.`,
  hints: [
    'Run it as it is. Which node do the two queues live on? A cluster shares the definition of a classic queue, but not its messages.',
    'Two types are replicated. One removes a message once it is acknowledged, and the other keeps it for the next reader. Choose with the argument `x-queue-type`.',
    "Make `shipments` a `quorum` queue and `ledger` a `stream`. A stream's consumer needs a prefetch, and starts at the end unless you consume with the argument `x-stream-offset` set to `first`.",
  ],
  nodes: 3,
  timing: { networkMs: 20, diskMs: 500 },
  plays: 3,
  data: (random, vary) => {
    const more = vary.integer('the shop has {} more orders', 0, 138);
    return {
      before: random.orders(3 + more, 6 + more),
      after: random.orders(3, 6),
      dead: vary.oneOf('node {} is the one that is killed', [1, 2, 3]),
      lullMs: vary.duration('the audits come {} later', 1000, YEAR_MS),
    };
  },
  story: ({ before, after, dead, lullMs }) => [
    arrange('The shop declares the exchange `sales`', [declareExchange('sales', 'fanout')]),
    run('topology', { label: 'Run `topology` on node 1' }),
    run(shop(before), { label: 'The shop publishes some orders' }),
    killNode(dead, { label: 'Kill one node' }),
    run(shop(after), { label: 'The shop publishes more, through another node' }),
    run(peer('packer', [consume('shipments')]), { label: 'The packer works through `shipments`' }),
    advance(lullMs, { label: 'Time passes' }),
    ...AUDITS.map((as, index) =>
      run('audit', { as, node: ((dead + index) % 3) + 1, label: `Run \`audit\` as \`${as}\`` }),
    ),
  ],
  goals: [
    goal('still-trading', 'The shop’s orders are confirmed with a node down', ({ program, before, after }) =>
      program('shop').hadConfirmed([...before, ...after], { noun }),
    ),
    goal('all-shipped', 'The packer finishes every order, old and new', ({ queue, program, before, after }) => [
      program('packer').acked([...before, ...after], { noun }),
      queue('shipments').keepsMessages(),
    ]),
    goal('replayed', 'Both audits read every order, from the first', ({ program, before, after }) =>
      AUDITS.map((name) => program(name).received([...before, ...after], { noun, inOrder: true })),
    ),
    goal('history-kept', 'No reader can use up the ledger', ({ queue, before, after }) => [
      queue('ledger').has({ type: 'stream' }),
      queue('ledger').holds([...before, ...after], { noun, from: 'shop' }),
      queue('ledger').keepsMessages(),
    ]),
  ],
});
