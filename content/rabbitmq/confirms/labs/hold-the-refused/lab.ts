import { advise, declareQueue, defineLab, goal, peer, run, stopNode } from 'warren/lab';

const noun = 'order';
const NODES = { city: 1, north: 2, south: 3 };
const DEPOTS = ['city', 'north', 'south'] as const;

export default defineLab({
  id: 'hold-the-refused',
  title: 'Hold what the broker refuses',
  brief: `
    \`dispatch.js\` reads orders from \`input.json\`, and publishes each one, as JSON, to the queue of its depot:
    \`depot.city\`, \`depot.north\` or \`depot.south\`. Each of those lives on its own machine. Tonight one of the machines
    is down, and tomorrow it could be another. The broker nacks whatever is published to that depot. \`AMQP_URL\` always
    names a machine that is running.

    Publish every order that the broker refuses, unchanged and still persistent, to the queue \`orders.held\`. The others must
    reach their depots once each, and must not be held. End only when every order has been confirmed in one place or the other.`,
  hints: [
    'Run it as it is. The first nack ends the program. You need the answer for each order, and to carry on after a no.',
    'In amqplib, `sendToQueue` takes a callback after the options, which gets an error for a nack. In pika, `basic_publish` raises `pika.exceptions.NackError`.',
    'In amqplib, wrap the callback in a promise, as `send` does in the lesson. In pika, put a `try` around each publish. On a nack, send the order to `orders.held`, and wait for that confirm too.',
  ],
  nodes: 3,
  timing: { networkMs: 1000, diskMs: 8000 },
  plays: 3,
  data: (random, vary) => {
    const closed = vary.oneOf('the machine of `depot.{}` is the one that is down', ['north', 'south', 'city']);
    const more = vary.integer('each depot has {} more orders', 0, 40);
    const all = random.shuffle(
      DEPOTS.flatMap((depot) => random.orders(2 + more, 3 + more).map((order) => ({ ...order, depot }))),
    );
    const refused = all.filter(({ depot }) => depot === closed);
    const orders = vary.sometimes('every order is for the depot that is down') ? refused : all;
    return { closed, orders, refused, node: closed === 'city' ? 2 : 1 };
  },
  story: ({ closed, orders, node }) => [
    run(peer('office', [declareQueue('orders.held')], { node }), { label: 'The office declares `orders.held`' }),
    ...DEPOTS.map((depot) =>
      run(peer(depot, [declareQueue(`depot.${depot}`)], { node: NODES[depot] }), {
        label: `\`depot.${depot}\` is declared on node ${NODES[depot]}`,
      }),
    ),
    stopNode(NODES[closed], { label: 'Stop the node of one depot' }),
    run('dispatch', { input: orders, node, withinMs: 60_000 + orders.length * 2000 }),
  ],
  goals: [
    goal('delivered', 'The open depots get their orders, once each', ({ queue, orders, closed }) =>
      DEPOTS.filter((depot) => depot !== closed).flatMap((depot) => [
        queue(`depot.${depot}`).holds(
          orders.filter((order) => order.depot === depot),
          { noun },
        ),
        queue(`depot.${depot}`).keepsMessages(),
      ]),
    ),
    goal('held', 'The refused orders are held, and no others', ({ queue, refused }) => {
      const held = queue('orders.held');
      return [
        advise(
          held.holds(refused, { noun, allowOthers: true }),
          'A refusal is a nack, and the message does not come back with it.',
        ),
        advise(
          held.holds(refused, { noun }),
          'Its depot was open. A nack is about one message, and not about those around it.',
        ),
        advise(held.carries(refused, { deliveryMode: 2 }), 'A restart would lose a held order that is not persistent.'),
        held.keepsMessages(),
      ];
    }),
    goal('confirmed', 'Every order is confirmed somewhere before `dispatch` ends', ({ program, orders }) => [
      program('dispatch').hadConfirmed(orders, { noun, allowDuplicates: true }),
      program('dispatch').finished(),
    ]),
  ],
});
