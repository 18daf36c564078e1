import {
  advance,
  arrange,
  declareQueue,
  defineLab,
  type Evidence,
  goal,
  killNode,
  type Order,
  peer,
  publish,
  run,
  start,
  waitUntil,
} from 'warren/lab';

const noun = 'order';

export type Data = { before: Order[]; after: Order[] };

const shop = (orders: Order[]) => peer('shop', [publish(orders, { key: 'packing' })]);

/** `hidden.ts` tells this again with each of the other nodes. */
export const shiftWithout = (node: number, { before, after }: Data) => [
  arrange('The warehouse declares the quorum queue `packing`', [declareQueue('packing', { type: 'quorum' })]),
  start('packer', { node }),
  run(shop(before), { label: 'The shop publishes some orders' }),
  advance(1000),
  killNode(node),
  run(shop(after), { label: 'The shop publishes more, through another node' }),
  waitUntil(
    'Give `packer` ten seconds to finish them',
    ({ copies }) => [...copies.values()].every(({ ended }) => ended),
    {
      withinMs: 10_000,
    },
  ),
];

export const allPacked = ({ program, before, after }: Evidence & Data) =>
  program('packer').acked([...before, ...after], { noun });

export default defineLab<Data>({
  id: 'follow-the-queue',
  title: 'Fail over with the queue',
  brief: `
    \`packing\` is a quorum queue on three nodes, so it will outlive any one of them. \`packer.js\` will not: it is connected to
    a node too.

    One node is killed, and stays down. It could be any of the three. Make \`packer.js\` carry on within ten seconds, without being
    started again, and acknowledge every order itself. The environment variable \`AMQP_URLS\` has the addresses of all the nodes,
    joined by commas.`,
  hints: [
    'Run it as it is. The queue has a new leader within a second. What has become of the packer?',
    'A new connection starts with nothing: it needs a new channel, a new prefetch and a new consumer. Put all of that in one function, and call it again when the connection is lost.',
    'In amqplib, wait for the `close` event, and listen for `error` too, or it ends the program. In pika, catch `pika.exceptions.AMQPConnectionError` around it all. The dead node refuses connections, so on each try take the next address in the list.',
  ],
  nodes: 3,
  data: (random) => ({ before: random.orders(3, 5), after: random.orders(3, 5) }),
  story: (data) => shiftWithout(1, data),
  goals: [
    goal('alive', '`packer` outlives its node', ({ program }) => program('packer').ranCleanly()),
    goal('all-packed', '`packer` finishes every order, old and new', allPacked),
  ],
});
