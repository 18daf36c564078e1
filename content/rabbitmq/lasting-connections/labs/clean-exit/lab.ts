import {
  advance,
  advise,
  anyMomentOf,
  arrange,
  declareQueue,
  decodeItem,
  defineLab,
  type Evidence,
  goal,
  type History,
  labelOf,
  met,
  missed,
  peer,
  publish,
  run,
  slowDisk,
  start,
  stop,
  waitUntil,
  waitUntilIdle,
} from 'warren/lab';

const noun = 'order';
const MOST_HELD = 2;
/** More than 20 seconds of work, so that a packer cannot stop by emptying the queue. */
const BACKLOG = 50;
const WORK_WITHIN_MS = 60_000;
const GRACE_MS = 20_000;
const LONGEST_PACKING_MS = 3000;
const [STALL_MS, QUICK_WRITE_MS] = [5000, 5];
/** Two publishes can be held up by different amounts on their way. */
const SLACK_MS = 100;

type Job = { id: string; packingMs: number };
type Context = Evidence & { orders: Job[] };

const chargeFor = ({ id }: Job) => ({ charged: id });
const parcelFor = ({ id }: Job) => ({ packed: id });
const copiesIn = (history: History, name: string) => history.queuesNamed(name).flatMap(({ copies }) => copies);
const hasCharged = (count: number) => (history: History) => copiesIn(history, 'charges').length >= count;
const hasFinished = (count: number) => (history: History) =>
  copiesIn(history, 'orders').filter(({ ended }) => ended).length >= count;
const arrivalOf = ({ queue }: Evidence, name: string, item: object) =>
  queue(name).arrivals.find((arrival) => JSON.stringify(arrival.item) === JSON.stringify(item));
const chargedIn = (context: Context) =>
  context.orders.filter((order) => arrivalOf(context, 'charges', chargeFor(order)));

function worksUntilAsked({ queue, history }: Evidence) {
  const expected = '`packer` works until it is asked to stop';
  const [request] = queue('stop').arrivals;
  if (request && request.at < WORK_WITHIN_MS) return met(expected);
  const finished = copiesIn(history, 'orders').filter(({ ended }) => ended).length;
  const why = 'Orders were waiting, and nobody had asked it to stop.';
  return missed({ expected, seen: `it finished ${finished} in a minute`, why, event: request?.copy.began.id });
}

/** `heldAtMost` would count the request to stop too. */
function holdsFew({ history }: Evidence) {
  const expected = `at most ${MOST_HELD} orders at a time`;
  const orders = new Set(copiesIn(history, 'orders').map(({ id }) => id));
  const held = new Set<number>();
  for (const event of history.events) {
    if (event.type === 'removed' || event.type === 'requeued') held.delete(event.copy);
    if (event.type !== 'delivered' || !orders.has(event.copy) || held.add(event.copy).size <= MOST_HELD) continue;
    const why = 'The more that it holds, the more it has to finish when it is asked to stop. Keep the prefetch.';
    return missed({ expected, seen: `${held.size} at once`, why, event: event.id });
  }
  return met(expected);
}

function noneCameBack(context: Context) {
  const expected = 'every order that was charged is acknowledged';
  const charged = new Set(chargedIn(context).map(({ id }) => id));
  for (const { message, ended, events } of copiesIn(context.history, 'orders')) {
    const { id } = decodeItem(message.info.body) as Job;
    if (ended || !charged.has(id)) continue;
    const why = `\`packer\` had charged \`${id}\`, and ended before its ack reached the broker. The next packer will charge it again.`;
    return missed({ expected, seen: `\`${id}\` went back to \`orders\``, why, event: events.at(-1)?.id });
  }
  return met(expected);
}

function packedInFull(context: Context) {
  const expected = 'each order charged first, and then packed for its `packingMs`';
  for (const order of chargedIn(context)) {
    const charge = arrivalOf(context, 'charges', chargeFor(order));
    const parcel = arrivalOf(context, 'parcels', parcelFor(order));
    if (!charge || !parcel || parcel.at - charge.at >= order.packingMs - SLACK_MS) continue;
    const why = `\`${order.id}\` takes ${order.packingMs} ms to pack, and that starts after its charge.`;
    return missed({ expected, seen: 'a parcel came too soon', why, event: parcel.copy.began.id });
  }
  return met(expected);
}

export default defineLab({
  id: 'clean-exit',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 300 },
  plays: 3,
  data: (random, vary) => {
    const isFollowed = vary.sometimes('the queue is empty, and an order comes just behind the request');
    const isQuiet = vary.sometimes('no order is waiting when the request comes') || isFollowed;
    const longestMs = vary.duration('the slowest order takes {} to pack', 2000, LONGEST_PACKING_MS);
    const before = vary.integer('the request comes after {} charges', 1, 10, 4);
    const count = isQuiet ? 2 : BACKLOG;
    const waiting = Array.from({ length: count }, (_, index) => ({
      id: random.id('order'),
      packingMs: index % 2 === 0 ? 1000 + 100 * random.integer(0, 3) : longestMs,
    }));
    const late = isFollowed ? [{ id: random.id('order'), packingMs: longestMs }] : [];
    return {
      waiting,
      late,
      orders: [...waiting, ...late],
      stalls: vary.sometimes('the disk stalls for 5 seconds after the request'),
      before: isQuiet ? count + 1 : before,
      enough: Math.min(count, before + 1),
    };
  },
  story: ({ waiting, late, stalls, before, enough }) => [
    arrange(labelOf('declare'), [
      ...['orders', 'charges', 'parcels', 'stop'].map((name) => declareQueue(name)),
      publish(waiting, { key: 'orders' }),
    ]),
    start('packer', { withinMs: 1 }),
    anyMomentOf(
      waitUntil(labelOf('working'), hasFinished(enough), { withinMs: WORK_WITHIN_MS }),
      'the request to stop comes',
      { after: hasCharged(1), usually: hasCharged(before) },
    ),
    run(peer('deployment', [publish(['stop', ...late], { key: (item) => (item === 'stop' ? 'stop' : 'orders') })]), {
      label: labelOf('ask'),
    }),
    ...(stalls
      ? [
          slowDisk(STALL_MS),
          advance(LONGEST_PACKING_MS),
          slowDisk(QUICK_WRITE_MS, { label: labelOf('disk-recovers') }),
          waitUntilIdle({ label: labelOf('rest-of-grace'), withinMs: GRACE_MS - LONGEST_PACKING_MS }),
        ]
      : [waitUntilIdle({ label: labelOf('grace'), withinMs: GRACE_MS })]),
    stop('packer', { label: labelOf('kill') }),
  ],
  goals: [
    goal('works', (context) => [worksUntilAsked(context), holdsFew(context)]),
    goal('nothing-half-done', (context) => {
      const { queue, orders, late } = context;
      const charged = chargedIn(context);
      const untouched = orders.filter((order) => !charged.includes(order));
      return [
        noneCameBack(context),
        queue('charges').holds(charged.map(chargeFor), { noun: 'charge' }),
        queue('parcels').holds(charged.map(parcelFor), { noun: 'parcel' }),
        queue('orders').holds(untouched, { noun }),
        queue('orders').holds(
          untouched.filter((order) => !late.includes(order)),
          { noun, from: 'setup', allowOthers: true },
        ),
        packedInFull(context),
      ];
    }),
    goal('ends', ({ program }) => program('packer').finished()),
    goal('safe', (context) => {
      const { queue, program, orders } = context;
      const charged = chargedIn(context);
      const arrived = (name: string) => queue(name).arrivals.map(({ item }) => item as object);
      return [
        program('packer').answeredBeforeAck(charged, chargeFor, { noun, confirmed: true }),
        program('packer').answeredBeforeAck(orders, parcelFor, { noun, confirmed: true }),
        ...['charges', 'parcels'].flatMap((name) => [
          advise(queue(name).carries(arrived(name), { deliveryMode: 2 }), 'A restart discards a transient message.'),
          queue(name).keepsMessages(),
        ]),
      ];
    }),
  ],
});
