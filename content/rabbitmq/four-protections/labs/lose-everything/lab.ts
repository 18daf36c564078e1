import {
  advise,
  arrange,
  bindQueue,
  checkpoint,
  consume,
  declareExchange,
  declareQueue,
  defineLab,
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

const shop = (orders: Order[], key: string) => peer('shop', [publish(orders, { exchange: 'sales', key })]);

export default defineLab({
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
  timing: { networkMs: 20, diskMs: 8000 },
  plays: 3,
  data: (random, vary) => {
    const more = vary.integer('the day has {} more orders', 0, 120);
    const orders = random.orders(6 + more, 9 + more);
    const packed: Order[] = {
      'a few of the orders': random.shuffle(orders).slice(0, random.integer(2, 3)),
      'no order': [],
      'every order but the first': orders.slice(1),
    }[vary.oneOf('the packer has finished {}', ['a few of the orders', 'no order', 'every order but the first'])];
    return {
      orders,
      packed,
      lost: orders.filter((order) => !packed.includes(order)),
      returned: random.orders(1, 1),
      desk: random.id('returns-desk'),
      limit: random.integer(10, 90) * 100,
    };
  },
  story: ({ orders, packed, lost, returned, desk, limit }) => [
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
    run(shop([...packed, ...lost], 'placed'), {
      label: 'The shop takes the day’s orders',
    }),
    run(peer('packer', [consume('packing', { count: packed.length })]), { label: 'The packer finishes some of them' }),
    ...NODES.map((node) => loseDisk(node)),
    ...NODES.map((node) => startNode(node, { label: `A new, empty node ${node} starts` })),
    rabbitmqctl({ file: 'restore.sh' }),
    run('replay', { input: { orders, packed: packed.map(({ id }) => id) }, withinMs: 60_000 + orders.length * 2000 }),
    checkpoint('recovered'),
    run(shop(returned, 'returned'), { label: 'The shop reopens, and a customer returns something' }),
  ],
  goals: [
    goal('definitions', 'The queues, bindings and policy are back as they were', ({ queue, desk, limit, returned }) => [
      advise(
        queue('packing').has({ type: 'quorum', maxLength: limit }),
        'Only a copy of the definitions, made before the disaster, has all that there was.',
      ),
      queue(desk).has({ type: 'quorum' }),
      queue(desk).holds(returned, { noun: 'return', from: 'shop' }),
    ]),
    goal('messages', 'The unpacked orders are back in `packing`, and no others', ({ queue, lost, limit }) => {
      const packing = queue('packing').at('recovered');
      return [
        advise(
          packing.holds(lost, { noun, allowOthers: true, allowDuplicates: true }),
          'Definitions hold no messages, so these have to be published again.',
        ),
        advise(packing.holds(lost, { noun }), 'That customer would get two parcels.'),
        packing.keepsMessages({ upTo: limit }),
      ];
    }),
    goal('confirmed', 'The broker confirms them before `replay` ends', ({ program, lost }) => [
      program('replay').hadConfirmed(lost, { noun, allowOthers: true }),
      program('replay').finished(),
    ]),
  ],
});
