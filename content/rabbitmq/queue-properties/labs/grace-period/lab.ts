import {
  advance,
  arrange,
  checkpoint,
  declareExchange,
  defineLab,
  type Finding,
  goal,
  type History,
  met,
  missed,
  type Order,
  peer,
  publish,
  run,
  start,
  stop,
  waitUntilIdle,
} from 'warren/lab';

const noun = 'notice';
const kitchen = (dishes: Order[], key: string) => peer('kitchen', [publish(dishes, { exchange: 'kitchen', key })]);

// The story leaves half a second to spare at each end, so the brief's two limits are checked on the setting itself.
const expiries = (history: History) =>
  [...history.queues.values()].flatMap(({ info }) => info.settings.expiresMs ?? []);

function waitsLongEnough(history: History): Finding {
  const expected = 'a queue that outlasts 3 seconds without its pager';
  const short = expiries(history).find((ms) => ms < 3000);
  const why = 'That was enough this time, but a pager may be away for 3 seconds.';
  return short ? missed({ expected, seen: `an expiry of ${short} ms`, why }) : met(expected);
}

function goesSoonEnough(history: History): Finding {
  const expected = 'no queue that outlasts its pager by more than 8 seconds';
  const long = expiries(history).find((ms) => ms > 8000);
  const why = 'It would still be there when the pager had been off for 8 seconds.';
  return long ? missed({ expected, seen: `an expiry of ${long} ms`, why }) : met(expected);
}

export default defineLab({
  id: 'grace-period',
  title: 'Give the pager a grace period',
  brief: `
    Each table in a restaurant has a pager, which runs \`pager.js\` with the table’s name as its command-line argument. The kitchen
    publishes a notice to the direct exchange \`kitchen\`, with that name as the routing key, when a dish is ready.

    The wireless network is poor. A pager can drop off for up to 3 seconds and start again, and must then get the notices
    that it missed, and only its own. But a pager that has been off for 8 seconds has gone home, and must have left no
    queue behind.`,
  hints: [
    'Two things are needed: the queue must outlive the connection, and the pager must be able to find it again.',
    'Exclusive and auto-delete both end the queue at once. Only one property counts time.',
    'Name the queue after the table, make it durable, and give it an `x-expires` between 3,000 and 8,000 milliseconds, such as 5,000.',
  ],
  data: (random) => ({
    table: random.id('table'),
    otherTable: random.id('table'),
    first: random.orders(1, 2),
    missed: random.orders(2, 3),
    other: random.orders(1, 2),
  }),
  story: ({ table, otherTable, first, missed, other }) => [
    arrange('Declare the exchange `kitchen`', [declareExchange('kitchen', 'direct')]),
    start('pager', { args: [table] }),
    run(kitchen(first, table), { label: 'The first dishes are ready' }),
    waitUntilIdle({ withinMs: 1000 }),
    stop('pager', { label: 'The pager drops off the network' }),
    run(kitchen(missed, table), { label: 'More dishes are ready' }),
    start('pager', { as: 'next-table', args: [otherTable], label: 'Another table’s pager starts' }),
    run(kitchen(other, otherTable), { label: 'That table’s dishes are ready' }),
    waitUntilIdle({ withinMs: 1000 }),
    stop('next-table'),
    advance(2500),
    checkpoint('back'),
    run('pager', { args: [table], label: 'The first pager comes back, and is then switched off', withinMs: 1000 }),
    advance(8500),
  ],
  goals: [
    goal(
      'catches-up',
      'Each pager gets all of its own notices, and no others',
      ({ program, queue, history, first, missed, other }) => {
        const caughtUp = program('pager').acked([...first, ...missed], { noun });
        const own = [...history.queues.values()].find(({ began }) => began.actor === 'pager');
        // When the queue went too soon, that is the better explanation.
        const cause = own && !caughtUp.met ? [queue(own.info.name).at('back').exists()] : [];
        return [...cause, caughtUp, program('next-table').acked(other, { noun }), waitsLongEnough(history)];
      },
    ),
    goal('nothing-left', 'Pagers that have gone home leave no queue', ({ program, history }) => [
      program('pager').leftNoQueues(),
      program('next-table').leftNoQueues(),
      goesSoonEnough(history),
    ]),
  ],
});
