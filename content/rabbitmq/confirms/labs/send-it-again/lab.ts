import {
  advise,
  anyMomentOf,
  arrange,
  crashBroker,
  declareQueue,
  decodeItem,
  defineLab,
  type Evidence,
  goal,
  type History,
  labelOf,
  met,
  missed,
  type Order,
  start,
  waitUntil,
  waitUntilIdle,
} from 'warren/lab';

const noun = 'order';
const USUALLY_SENT = 4;
const NETWORK_MS = 20;

const idOf = (body: Uint8Array) => (decodeItem(body) as Partial<Order> | null)?.id;
const sentIn = (history: History) => history.queuesNamed('orders').flatMap(({ copies }) => copies);
const hasSent = (count: number) => (history: History) => sentIn(history).length >= count;

function didNotHide({ history }: Evidence) {
  const expected = '`till` publishes as soon as it starts';
  const crashed = history.nodeEvents[0]?.id ?? 0;
  if (sentIn(history).some(({ began }) => began.id < crashed)) return met(expected);
  const why = 'A real till cannot know when the crash will come, so it cannot wait for it to be over.';
  return missed({ expected, seen: 'no order in its first minute', why });
}

function noNeedlessRepeats({ history }: Evidence) {
  const expected = 'no order sent again after its confirm';
  const messages = [...history.messages.values()];
  const crash = history.nodeEvents[0] ?? { id: 0, at: 0 };
  const lastSent = messages.findLast(({ published }) => published.id < crash.id)?.published.id ?? 0;
  // A confirm that was sent at the last moment may have been cut off on its way.
  const wasSeen = ({ id, at }: { id: number; at: number }) => id < lastSent || at < crash.at - 2 * NETWORK_MS;
  const settled = messages
    .filter(({ events }) => events.some((event) => event.type === 'confirmed' && wasSeen(event)))
    .map(({ info }) => idOf(info.body));
  const repeat = messages.find(({ published, info }) => published.id > crash.id && settled.includes(idOf(info.body)));
  if (!repeat) return met(expected);
  const why =
    'It had been confirmed before the crash, so the queue now has it twice. Keep track of what is still unconfirmed.';
  return missed({
    expected,
    seen: `\`${idOf(repeat.info.body)}\` was sent again`,
    why,
    event: repeat.published.id,
  });
}

export default defineLab({
  id: 'send-it-again',
  alsoOn: '4.3',
  timing: { networkMs: NETWORK_MS, diskMs: 2000 },
  plays: 3,
  data: (random, vary) => {
    const more = vary.integer('the till has {} more orders', 0, 60);
    return {
      orders: random.orders(6 + more, 9 + more),
      downForMs: vary.duration('the broker is down for {}', 100, 59_000, 2000),
    };
  },
  story: ({ orders, downForMs }) => [
    arrange(labelOf('declare'), [declareQueue('orders', { type: 'classic' })]),
    start('till', { input: orders, withinMs: 1 }),
    anyMomentOf(waitUntil(labelOf('some-sent'), hasSent(orders.length)), 'the broker crashes', {
      after: hasSent(1),
      usually: hasSent(USUALLY_SENT),
    }),
    crashBroker({ downForMs }),
    waitUntilIdle({ withinMs: 300_000 }),
  ],
  goals: [
    goal('all-there', ({ queue, program, orders }) => [
      queue('orders').holds(orders, { noun, allowDuplicates: true }),
      program('till').hadConfirmed(orders, { noun, allowDuplicates: true }),
      queue('orders').wasKept(),
      queue('orders').keepsMessages(),
    ]),
    goal('no-repeats', noNeedlessRepeats),
    goal('same-id', ({ queue, orders }) =>
      advise(
        queue('orders').carries(orders, ({ id }) => ({ messageId: id })),
        'A consumer can spot a repeat only if every attempt carries the same id.',
      ),
    ),
    goal('ends', (context) => [context.program('till').finished(), didNotHide(context)]),
  ],
});
