import {
  advance,
  advise,
  arrange,
  consume,
  declareQueue,
  defineLab,
  goal,
  killNode,
  type Order,
  peer,
  publish,
  rabbitmqctl,
  run,
  startNode,
  stopNode,
} from 'warren/lab';

const noun = 'order';

const shop = (orders: Order[]) => peer('shop', [publish(orders, { key: 'orders' })]);
const patch = (node: number) => [
  stopNode(node, { label: `Node ${node} is stopped for patching` }),
  startNode(node),
  rabbitmqctl({ file: 'node-is-back.sh' }),
  advance(1000),
];

export default defineLab({
  id: 'lost-in-failover',
  title: 'Incident: three copies, and the orders still went',
  brief: `
    This cluster runs RabbitMQ 3.13, and \`orders\` is mirrored to all three nodes. On Saturday, with a backlog waiting, nodes 2 and 3
    were patched, one after the other, and came back healthy. On Sunday node 1 died. The failover took a moment, and the queue
    carried on, with Sunday's orders in it and none of the older ones. All had been persistent, and confirmed.

    The same weekend is about to happen again. \`policy.sh\` is run before it, and \`node-is-back.sh\` each time that a patched node
    has started. Both hold \`rabbitmqctl\` commands. Change either, so that the packer gets every order while node 1 is still down,
    however many there are and however long they have waited.`,
  hints: [
    'Add the columns `slave_pids` and `synchronised_slave_pids` to the listing in `node-is-back.sh`, run it, and compare them. `slave` is the old word for a mirror.',
    'A mirror that returns starts empty. It is given new messages, but not the backlog, unless something synchronises it.',
    'Add `"ha-sync-mode": "automatic"` to the policy, or run `rabbitmqctl sync_queue orders` when a node is back.',
  ],
  nodes: 3,
  release: '3.13',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 1,
  data: (random, vary) => {
    const count = vary.integer('Friday’s backlog has {} orders', 2, 120, 5);
    return { friday: random.orders(count, count), sunday: random.orders(2, 3) };
  },
  story: ({ friday, sunday }) => [
    rabbitmqctl({ file: 'policy.sh' }),
    arrange('The shop declares `orders` on node 1', [declareQueue('orders')]),
    run(shop(friday), { label: 'Friday’s orders come in' }),
    ...patch(2),
    ...patch(3),
    run(shop(sunday), { label: 'Sunday’s orders come in' }),
    killNode(1),
    run(peer('packer', [consume('orders')]), { withinMs: 10_000, label: 'The packer works through `orders`' }),
  ],
  goals: [
    goal('carries-on', 'The packer gets Sunday’s orders, with node 1 down', ({ program, sunday }) =>
      advise(
        program('packer').acked(sunday, { noun, allowOthers: true }),
        'There has to be a mirror that the policy allows to take over.',
      ),
    ),
    goal('backlog-kept', 'The packer gets Friday’s orders too', ({ program, queue, friday }) => [
      queue('orders').keepsMessages(),
      advise(
        program('packer').acked(friday, { noun, allowOthers: true }),
        'A mirror that has been restarted has none of the backlog until it is synchronised.',
      ),
    ]),
  ],
});
