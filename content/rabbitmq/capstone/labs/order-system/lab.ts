import {
  advance,
  checkpoint,
  consume,
  defineLab,
  goal,
  killNode,
  peer,
  restartBroker,
  run,
  startNode,
} from 'warren/lab';
import { accountedFor, FLOOD_LIMIT, noun, parkedInTime, partner, setUp, shipmentOf } from './order-system.ts';

const READERS = ['courier', 'auditor'];

export default defineLab({
  id: 'order-system',
  title: 'Build the order system',
  brief: `
    Design the queues of a shop, on a cluster of three nodes, and write the two programs that use them. Everything is
    published through the default exchange, with the name of a queue as its routing key.

    \`topology.js\` runs once, and declares \`orders\`, \`orders.parked\` and \`shipments\`. \`policies.sh\` is played after it,
    if you want it. The queue \`turned-away\` is there already. Keep connecting to \`AMQP_URL\`, as the starter
    does: it always names a node that is running.

    \`checkout.js\` publishes each order in \`input.json\` to \`orders\`, as JSON, and exits. Partners publish there too.
    The limit on waiting orders is 10: beyond it, new ones are refused, and none that was accepted is dropped. The checkout
    publishes each order that is refused to \`turned-away\`, unchanged.

    \`worker.js\` takes from \`orders\`, at most 5 at a time. For the order \`order-17\` it publishes
    \`{"shipped": "order-17"}\` to \`shipments\`. Any number of teams must be able to read all of \`shipments\` from the
    beginning, whenever they like.

    A message that is not a JSON object with a text \`id\` must go to \`orders.parked\` on its first delivery. One that
    another team’s worker keeps handing back must go there after 2 to 5 deliveries.

    All of this must keep working while any one node is dead, and lose nothing if the whole broker restarts or crashes at
    any moment. After a failure, shipping an order twice is tolerable. The server plays more failures than the story here.`,
  hints: [
    'Take one goal at a time, from the top. Begin with the types: which queues must work with a node dead, and which must keep what has been read?',
    '`orders` needs a length limit, an overflow rule, a delivery limit and somewhere to send dead letters. The place where they go has to survive a dead node too.',
    'Only a confirm tells the checkout whether an order was accepted. Wait for each before sending the next: a quorum queue takes a moment to tell publishers that it is full.',
    'The worker needs a prefetch and confirms of its own. It acknowledges an order only when the shipment is confirmed, and rejects what it cannot read without requeueing it.',
    'Make `orders` and `orders.parked` quorum queues, and `shipments` a stream. On `orders`, set a maximum length of 10, `reject-publish`, a delivery limit of 3, and the default exchange with the key `orders.parked` for dead letters.',
  ],
  nodes: 3,
  data: (random) => ({
    morning: random.orders(3, 4),
    flood: random.orders(14, 16),
    garbled: `<order id="${random.id('order')}"/>`,
    cursed: { id: random.id('order'), product: 'nettles', quantity: 0 },
  }),
  story: ({ morning, flood, garbled, cursed }) => [
    ...setUp(),
    run('checkout', { input: morning, label: 'Run `checkout` with the morning’s orders' }),
    restartBroker(),
    checkpoint('restarted'),
    killNode(1),
    run(partner([garbled]), { label: 'A partner sends something that is not JSON', withinMs: 5000 }),
    run('worker', { node: 2, label: 'Run `worker` on node 2', withinMs: 5000 }),
    checkpoint('node-dead'),
    startNode(1),
    run(partner([cursed]), { label: 'A partner sends an order that another worker cannot handle' }),
    run(peer('old-worker', [consume('orders', { prefetch: 1, settle: 'requeue', workMs: 20, count: 25 })]), {
      label: 'That worker keeps handing it back',
    }),
    checkpoint('poisoned'),
    run('checkout', { input: flood, label: 'Run `checkout` with a flood of orders' }),
    checkpoint('flooded'),
    run('worker', { label: 'Run `worker` again', withinMs: 5000 }),
    // A real stream's replica takes some seconds to start after its node has.
    advance(20_000),
    ...READERS.map((name) =>
      run(peer(name, [consume('shipments', { offset: 'first' })]), {
        label: `\`${name}\` reads \`shipments\` from the beginning`,
      }),
    ),
  ],
  goals: [
    goal('restart', 'The morning’s orders survive a restart', ({ queue, morning }) =>
      queue('orders').at('restarted').holds(morning, { noun }),
    ),
    goal('dead-node', 'They are shipped while node 1 is dead', ({ queue, program, morning }) => [
      program('worker').at('node-dead').acked(morning, { noun, allowOthers: true }),
      queue('shipments').at('node-dead').holds(morning.map(shipmentOf), { noun: 'shipment' }),
    ]),
    goal('bad-body', 'What is not an order is parked at once', ({ queue, program, history, garbled }) => [
      queue('orders.parked').at('node-dead').holds([garbled]),
      parkedInTime(history, garbled, 1, 1),
      program('worker').answeredBeforeAck([garbled], (body) => body, { confirmed: true }),
    ]),
    goal('poison', 'An order that keeps coming back is parked', ({ queue, history, cursed }) => [
      queue('orders.parked').at('poisoned').holds([cursed], { noun, allowOthers: true, from: 'partner' }),
      parkedInTime(history, cursed, 2, 5),
    ]),
    goal('flood', 'In a flood, each order is either kept or turned away', ({ queue, flood }) => [
      queue('orders').at('flooded').has({ maxLength: FLOOD_LIMIT }),
      ...accountedFor(queue, 'flooded', flood),
    ]),
    goal(
      'careful-worker',
      'The worker takes few orders, and never lets one go too soon',
      ({ program, morning, flood }) => [
        program('worker').heldAtMost(5, { noun }),
        program('worker').answeredBeforeAck([...morning, ...flood], shipmentOf, { noun, confirmed: true }),
      ],
    ),
    goal('history', 'Two teams each read every shipment', ({ queue, program, morning, flood }) => {
      const accepted = flood.filter((order) => queue('orders').at('flooded').holds([order], { allowOthers: true }).met);
      const shipments = [...morning, ...accepted].map(shipmentOf);
      return READERS.map((name) => program(name).received(shipments, { noun: 'shipment' }));
    }),
  ],
});
