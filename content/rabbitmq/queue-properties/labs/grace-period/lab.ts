import {
  advance,
  arrange,
  checkpoint,
  declareExchange,
  defineLab,
  type Finding,
  goal,
  type History,
  labelOf,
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
  alsoOn: '4.3',
  // Any slower, and connecting again would use up the half second that the story leaves to spare.
  timing: { networkMs: 10, diskMs: 100 },
  plays: 3,
  data: (random, vary) => {
    const more = vary.integer('the pager misses {} more notices', 0, 120);
    const isAlike = vary.sometimes('the tables are called `terrace 7` and `café 7`');
    return {
      table: isAlike ? 'terrace 7' : random.id('table'),
      otherTable: isAlike ? 'café 7' : random.id('table'),
      first: random.orders(1, 2),
      missed: random.orders(2 + more, 3 + more),
      other: random.orders(1, 2),
    };
  },
  story: ({ table, otherTable, first, missed, other }) => [
    arrange(labelOf('declare'), [declareExchange('kitchen', 'direct')]),
    start('pager', { args: [table] }),
    run(kitchen(first, table), { label: labelOf('first-dishes') }),
    waitUntilIdle({ withinMs: 2000 }),
    stop('pager', { label: labelOf('pager-drops') }),
    // Nothing here waits for a program, so the pager is away for 2.5 seconds whatever the answer does.
    start(kitchen(missed, table), { label: labelOf('more-dishes'), withinMs: 0 }),
    start('pager', { as: 'next-table', args: [otherTable], label: labelOf('other-pager'), withinMs: 0 }),
    advance(1000),
    start(kitchen(other, otherTable), { label: labelOf('other-dishes'), withinMs: 0 }),
    advance(1500),
    checkpoint('back'),
    run('pager', {
      args: [table],
      label: labelOf('pager-returns'),
      withinMs: 1000 + 500 * missed.length,
    }),
    stop('next-table'),
    advance(8500),
  ],
  goals: [
    goal('catches-up', ({ program, queue, history, first, missed, other }) => {
      const caughtUp = program('pager').acked([...first, ...missed], { noun });
      const own = [...history.queues.values()].find(({ began }) => began.actor === 'pager');
      const waiting = own ? [queue(own.info.name).at('back')] : [];
      return [
        // When the queue went too soon, that is the better explanation.
        ...(caughtUp.met ? [] : waiting.map((each) => each.exists())),
        caughtUp,
        program('next-table').acked(other, { noun }),
        waitsLongEnough(history),
        ...waiting.map((each) => each.keepsMessages({ forMs: 3000 })),
      ];
    }),
    goal('nothing-left', ({ program, history }) => [
      program('pager').leftNoQueues(),
      program('next-table').leftNoQueues(),
      goesSoonEnough(history),
    ]),
  ],
});
