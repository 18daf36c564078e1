import {
  advance,
  advise,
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
  restartBroker,
  run,
  start,
  stop,
  waitUntilIdle,
} from 'warren/lab';

const noun = 'order';
const SCREENS = ['kitchen-screen', 'counter-screen'];

const shop = (orders: Order[]) => peer('shop', [publish(orders, { exchange: 'sales' })]);

// The story leaves a second to spare, so the limit is checked on the setting itself.
function goesWithinAMinute(history: History): Finding {
  const expected = 'no queue that outlasts its screen by more than a minute';
  const late = [...history.queues.values()].find(
    ({ info, ended }) =>
      info.name !== 'invoices' && ended?.reason === 'unused' && Number(info.settings.expiresMs) > 60_000,
  );
  if (!late) return met(expected);
  const why = 'It would still be there a minute after the screen had stopped.';
  return missed({ expected, seen: `an expiry of ${late.info.settings.expiresMs} ms`, why, event: late.began.id });
}

export default defineLab({
  id: 'right-lifetimes',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 2,
  data: (random, vary) => {
    const rush = vary.integer('{} more orders come all at once in the day', 0, 120);
    const backlog = vary.integer('{} more orders come overnight', 0, 120);
    return { day: random.orders(4 + rush, 6 + rush), night: random.orders(3 + backlog, 5 + backlog) };
  },
  story: ({ day, night }) => [
    arrange('The shop declares the exchange `sales`', [declareExchange('sales', 'fanout')]),
    start('invoicer'),
    ...SCREENS.map((as) => start('screen', { as, label: `Start \`screen\` as \`${as}\`` })),
    run(shop(day), { label: 'The shop publishes the day’s orders' }),
    waitUntilIdle({ withinMs: 60_000 + 1000 * day.length }),
    ...['invoicer', ...SCREENS].map((name) => stop(name)),
    advance(61_000, { label: 'Let a minute pass' }),
    checkpoint('closed'),
    run(shop(night), { label: 'More orders come in overnight' }),
    advance(8 * 3_600_000),
    checkpoint('dawn'),
    restartBroker(),
    run('invoicer', { label: 'Run `invoicer` again', withinMs: 60_000 + 1000 * night.length }),
  ],
  goals: [
    goal('backlog-waits', 'The night’s orders wait in `invoices` while nobody consumes', ({ queue, night }) => [
      queue('invoices').at('dawn').exists(),
      queue('invoices').at('dawn').holds(night, { noun, from: 'shop' }),
      advise(
        queue('invoices').at('dawn').keepsMessages(),
        'It lasted one night, but a longer or busier one would lose orders.',
      ),
    ]),
    goal('all-invoiced', 'Every order is invoiced, despite the restart', ({ queue, program, day, night }) => [
      queue('invoices').wasKept(),
      program('invoicer').acked([...day, ...night], { noun }),
    ]),
    goal('every-screen', 'Each screen gets every one of the day’s orders', ({ program, day }) =>
      SCREENS.map((name) => program(name).received(day, { noun })),
    ),
    goal('nothing-left', 'The screens leave no queue behind', ({ program, history }) => [
      ...SCREENS.map((name) => program(name).at('closed').leftNoQueues()),
      program('invoicer')
        .at('closed')
        .leftNoQueues({ except: ['invoices'] }),
      goesWithinAMinute(history),
    ]),
  ],
});
