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
  labelOf,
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
const [KITCHEN, COUNTER] = ['kitchen-screen', 'counter-screen'];
const SCREENS = [KITCHEN, COUNTER];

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
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 2,
  data: (random, vary) => {
    const rush = vary.integer('{} more orders come all at once in the day', 0, 120);
    const backlog = vary.integer('{} more orders come overnight', 0, 120);
    return { day: random.orders(4 + rush, 6 + rush), night: random.orders(3 + backlog, 5 + backlog) };
  },
  story: ({ day, night }) => [
    arrange(labelOf('declare'), [declareExchange('sales', 'fanout')]),
    start('invoicer'),
    start('screen', { as: KITCHEN, label: labelOf('kitchen-screen') }),
    start('screen', { as: COUNTER, label: labelOf('counter-screen') }),
    run(shop(day), { label: labelOf('day') }),
    waitUntilIdle({ withinMs: 60_000 + 1000 * day.length }),
    ...['invoicer', ...SCREENS].map((name) => stop(name)),
    advance(61_000, { label: labelOf('minute') }),
    checkpoint('closed'),
    run(shop(night), { label: labelOf('night') }),
    advance(8 * 3_600_000),
    checkpoint('dawn'),
    restartBroker(),
    run('invoicer', { label: labelOf('invoicer-again'), withinMs: 60_000 + 1000 * night.length }),
  ],
  goals: [
    goal('backlog-waits', ({ queue, night }) => [
      queue('invoices').at('dawn').exists(),
      queue('invoices').at('dawn').holds(night, { noun, from: 'shop' }),
      advise(
        queue('invoices').at('dawn').keepsMessages(),
        'It lasted one night, but a longer or busier one would lose orders.',
      ),
    ]),
    goal('all-invoiced', ({ queue, program, day, night }) => [
      queue('invoices').wasKept(),
      program('invoicer').acked([...day, ...night], { noun }),
    ]),
    goal('every-screen', ({ program, day }) => SCREENS.map((name) => program(name).received(day, { noun }))),
    goal('nothing-left', ({ program, history }) => [
      ...SCREENS.map((name) => program(name).at('closed').leftNoQueues()),
      program('invoicer')
        .at('closed')
        .leftNoQueues({ except: ['invoices'] }),
      goesWithinAMinute(history),
    ]),
  ],
});
