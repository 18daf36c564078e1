import {
  advise,
  arrange,
  bindQueue,
  checkpoint,
  consume,
  declareExchange,
  declareQueue,
  defineLab,
  type Evidence,
  goal,
  loseDisk,
  type Order,
  peer,
  publish,
  rabbitmqctl,
  run,
  startNode,
} from 'warren/lab';

const noun = 'order';
const NODES = [1, 2, 3];

export type Data = { orders: Order[]; packed: Order[]; returned: Order[]; desk: string; limit: number };

const shop = (orders: Order[], key: string) => peer('shop', [publish(orders, { exchange: 'sales', key })]);

export const disaster = ({ orders, packed, returned, desk, limit }: Data) => [
  arrange('Years of work go into the queues and bindings', [
    declareExchange('sales', 'direct'),
    declareQueue('packing', { type: 'quorum' }),
    bindQueue('packing', 'sales', 'placed'),
    declareQueue(desk, { type: 'quorum' }),
    bindQueue(desk, 'sales', 'returned'),
  ]),
  rabbitmqctl(`rabbitmqctl set_policy packing-limit '^packing$' '{"max-length": ${limit}}' --apply-to queues`, {
    label: 'An operator adds a policy',
  }),
  rabbitmqctl({ file: 'backup.sh' }, { label: 'The nightly job runs `backup.sh`' }),
  run(shop([...packed, ...orders.filter((order) => !packed.includes(order))], 'placed'), {
    label: 'The shop takes the day’s orders',
  }),
  run(peer('packer', [consume('packing', { count: packed.length })]), { label: 'The packer finishes some of them' }),
  ...NODES.map((node) => loseDisk(node)),
  ...NODES.map((node) => startNode(node, { label: `A new, empty node ${node} starts` })),
  rabbitmqctl({ file: 'restore.sh' }),
  run('replay', { input: { orders, packed: packed.map(({ id }) => id) } }),
  checkpoint('recovered'),
  run(shop(returned, 'returned'), { label: 'The shop reopens, and a customer returns something' }),
];

export const rebuilt = ({ queue, desk, limit, returned }: Evidence & Data) => [
  advise(
    queue('packing').has({ type: 'quorum', maxLength: limit }),
    'Only a copy of the definitions, made before the disaster, has all that there was.',
  ),
  queue(desk).has({ type: 'quorum' }),
  queue(desk).holds(returned, { noun: 'return', from: 'shop' }),
];

const unpacked = ({ orders, packed }: Data) => orders.filter((order) => !packed.includes(order));

export default defineLab<Data>({
  id: 'lose-everything',
  title: 'Lose every node, and recover',
  brief: `
    This afternoon all three nodes will lose their disks, and three empty ones will take their place. Prepare for it, and
    then recover.

    \`backup.sh\` is run the night before, and \`restore.sh\` on the new cluster. Both hold \`rabbitmqctl\` commands, and a file
    that one writes is kept away from the cluster, where the other can read it. Afterwards every exchange, queue, binding and
    policy must be as it was. Other teams add their own all the time, so you cannot know them in advance.

    Then \`replay.js\` is run. Its \`input.json\` comes from the shop's database: \`orders\` is all of today's orders, and \`packed\`
    is the ids of those that have been dealt with. The rest must be back in the queue \`packing\`, once each, as JSON. The shop
    gets them there through the exchange \`sales\`, with the key \`placed\`. End only when the broker has confirmed them.`,
  hints: [
    'There are two things to bring back, from two places: the definitions from a file, and the messages from the database.',
    '`rabbitmqctl export_definitions FILE` writes the definitions, and `rabbitmqctl import_definitions FILE` makes them again. Which must be done before the disaster?',
    'Definitions hold no messages. In `replay.js`, skip each order whose id is in `packed`, publish the others, and wait for the confirms.',
  ],
  nodes: 3,
  data: (random) => {
    const orders = random.orders(6, 9);
    return {
      orders,
      packed: random.shuffle(orders).slice(0, random.integer(2, 3)),
      returned: random.orders(1, 1),
      desk: random.id('returns-desk'),
      limit: random.integer(10, 90) * 100,
    };
  },
  story: disaster,
  goals: [
    goal('definitions', 'The queues, bindings and policy are back as they were', rebuilt),
    goal('messages', 'The unpacked orders are back in `packing`, and no others', (context) => {
      const [packing, lost] = [context.queue('packing').at('recovered'), unpacked(context)];
      return [
        advise(
          packing.holds(lost, { noun, allowOthers: true, allowDuplicates: true }),
          'Definitions hold no messages, so these have to be published again.',
        ),
        advise(packing.holds(lost, { noun }), 'That customer would get two parcels.'),
      ];
    }),
    goal('confirmed', 'The broker confirms them before `replay` ends', (context) => [
      context.program('replay').hadConfirmed(unpacked(context), { noun, allowOthers: true }),
      context.program('replay').finished(),
    ]),
  ],
});
