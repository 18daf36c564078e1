import {
  advise,
  anyMomentOf,
  arrange,
  checkpoint,
  consume,
  declareQueue,
  decodeItem,
  defineLab,
  goal,
  type History,
  labelOf,
  type Order,
  peer,
  publish,
  run,
  start,
  stop,
  waitUntil,
  waitUntilIdle,
} from 'warren/lab';

const noun = 'order';

const shop = (orders: Order[]) =>
  peer(
    'shop',
    orders.map((order) => publish([order], { key: 'orders.log' })),
  );
const postman = peer('postman', [consume('emails')]);

/** The newest order has been mailed, and the mailer is waiting for no confirm. */
const hasMailed = (orders: Order[]) => (history: History) => {
  const newest = history.queuesNamed('emails')[0]?.copies.at(-1)?.message;
  if (!newest || (decodeItem(newest.info.body) as Order | null)?.id !== orders.at(-1)?.id) return false;
  return [...history.messages.values()].every(
    ({ published, events }) =>
      published.type !== 'published' || !published.confirming || events.some(({ type }) => type === 'confirmed'),
  );
};

export default defineLab({
  id: 'unsent-emails',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 2,
  data: (random, vary) => {
    const counts = [
      vary.integer('the stream has {} orders when the mailer first runs', 0, 3, 1),
      vary.integer('{} orders come at night, while the mailer is off', 3, 120),
      2,
      vary.integer('{} orders come before the mailer’s last start', 2, 120),
    ];
    const total = counts.reduce((sum, count) => sum + count);
    const made = random.orders(total, total);
    const orders = vary.sometimes('the ids of the orders do not rise') ? made.toReversed() : made;
    const left = [...orders];
    const [first = [], night = [], day = [], lunch = []] = counts.map((count) => left.splice(0, count));
    return { orders, first, night, day, lunch };
  },
  story: ({ first, night, day, lunch }) => [
    arrange(labelOf('declare'), [
      declareQueue('orders.log', { type: 'stream' }),
      declareQueue('emails'),
      declareQueue('mailer.notes', { arguments: { 'x-max-length': 1 } }),
    ]),
    run(shop(first), { label: labelOf('first-order') }),
    run('mailer'),
    checkpoint('opening'),
    run(postman, { label: labelOf('postman') }),
    anyMomentOf(run('mailer', { label: labelOf('nothing-new') }), 'the mailer is killed'),
    checkpoint('quiet'),
    run(shop(night), { label: labelOf('more-orders') }),
    start('mailer'),
    run(shop(day), { label: labelOf('more-orders') }),
    waitUntil(labelOf('all-mailed'), hasMailed(day), { withinMs: 180_000 }),
    waitUntilIdle({ withinMs: 200, label: labelOf('moment-more') }),
    stop('mailer'),
    run(shop(lunch), { label: labelOf('more-orders') }),
    run('mailer', { withinMs: 60_000 + lunch.length * 1000 }),
  ],
  goals: [
    goal('from-the-start', ({ queue, first }) =>
      queue('emails').at('opening').received(first, { noun, from: 'mailer', allowDuplicates: true }),
    ),
    goal('none-missed', ({ program, queue, orders }) => [
      program('mailer').received(orders, { noun, allowDuplicates: true, allowOthers: true }),
      queue('emails').received(orders, { noun, allowDuplicates: true }),
    ]),
    goal('none-twice', ({ queue, orders }) => {
      const emails = queue('emails');
      const notes = queue('mailer.notes').at('quiet');
      const lostItsNote = notes.arrivals.length > 0 && notes.state?.ready.length === 0;
      return [
        emails.received(orders, { noun, allowDuplicates: true }),
        advise(
          emails.received(orders, { noun }),
          lostItsNote
            ? 'The run with no new orders took the note and wrote no other, so it was not there for the next.'
            : 'A reader begins with the very offset that it asks for, even if it has been there before, so each start needs to know exactly how far the last one got.',
        ),
        advise(queue('mailer.notes').keepsMessages({ upTo: 1 }), 'The next order may be a long time coming.'),
        queue('orders.log').wasKept(),
      ];
    }),
  ],
});
