import { advise, declareQueue, defineLab, type Evidence, goal, type Order, peer, run, stopNode } from 'warren/lab';

const noun = 'order';
const NODES = { city: 1, north: 2, south: 3 };

type Depot = keyof typeof NODES;
export type Data = { orders: (Order & { depot: Depot })[] };

const DEPOTS = Object.keys(NODES) as Depot[];

/** `hidden.ts` tells this again with another depot. */
export const dispatchWithout = (closed: Depot, { orders }: Data) => [
  run(peer('office', [declareQueue('orders.held')], { node: 1 }), { label: 'The office declares `orders.held`' }),
  ...DEPOTS.map((depot) =>
    run(peer(depot, [declareQueue(`depot.${depot}`)], { node: NODES[depot] }), {
      label: `\`depot.${depot}\` is declared on node ${NODES[depot]}`,
    }),
  ),
  stopNode(NODES[closed]),
  run('dispatch', { input: orders }),
];

export const ordersFor = (depot: Depot, { orders }: Data) => orders.filter((order) => order.depot === depot);

export const openDepotsServed = (closed: Depot, context: Evidence & Data) =>
  DEPOTS.filter((depot) => depot !== closed).map((depot) =>
    context.queue(`depot.${depot}`).holds(ordersFor(depot, context), { noun }),
  );

export default defineLab<Data>({
  id: 'hold-the-refused',
  title: 'Hold what the broker refuses',
  brief: `
    \`dispatch.js\` reads orders from \`input.json\`, and publishes each one, as JSON, to the queue of its depot:
    \`depot.city\`, \`depot.north\` or \`depot.south\`. Each of those lives on its own machine. Tonight one of the machines
    is down, and tomorrow it could be another. The broker nacks whatever is published to that depot.

    Publish every order that the broker refuses, unchanged and still persistent, to the queue \`orders.held\`. The others must
    reach their depots once each, and must not be held. End only when every order has been confirmed in one place or the other.`,
  hints: [
    'Run it as it is. The first nack ends the program. You need the answer for each order, and to carry on after a no.',
    'In amqplib, `sendToQueue` takes a callback after the options, which gets an error for a nack. In pika, `basic_publish` raises `pika.exceptions.NackError`.',
    'In amqplib, wrap the callback in a promise, as `send` does in the lesson. In pika, put a `try` around each publish. On a nack, send the order to `orders.held`, and wait for that confirm too.',
  ],
  nodes: 3,
  data: (random) => ({
    orders: random.shuffle(DEPOTS.flatMap((depot) => random.orders(2, 3).map((order) => ({ ...order, depot })))),
  }),
  story: (data) => dispatchWithout('north', data),
  goals: [
    goal('delivered', 'The open depots get their orders, once each', (context) => openDepotsServed('north', context)),
    goal('held', 'The refused orders are held, and no others', (context) => {
      const [held, refused] = [context.queue('orders.held'), ordersFor('north', context)];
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
      ];
    }),
    goal('confirmed', 'Every order is confirmed somewhere before `dispatch` ends', ({ program, orders }) => [
      program('dispatch').hadConfirmed(orders, { noun, allowDuplicates: true }),
      program('dispatch').finished(),
    ]),
  ],
});
