import {
  advance,
  anyMomentOf,
  arrange,
  checkpoint,
  crashBroker,
  declareQueue,
  defineLab,
  dropConnection,
  type Evidence,
  goal,
  type History,
  labelOf,
  met,
  missed,
  peer,
  publish,
  rabbitmqctl,
  restartBroker,
  run,
  slowDisk,
  start,
  waitUntil,
} from 'warren/lab';

const noun = 'parcel';
const LOOKUP_MS = 200;
const MOST_CONNECTIONS = 2;
const RECOVERY = { withinMs: 45_000 };
const [STALL_MS, QUICK_WRITE_MS] = [8000, 5];

type Parcel = { id: string };

const textFor = ({ id }: Parcel) => ({ texted: id });
const depot = (parcels: Parcel[]) => peer('depot', [publish(parcels, { key: 'parcels' })]);
const parcelsIn = (history: History) => history.queuesNamed('parcels').flatMap(({ copies }) => copies);
const isAtWork = (history: History) =>
  parcelsIn(history).some(({ events }) => events.some(({ type }) => type === 'delivered'));
const isDrained = (history: History) => parcelsIn(history).every(({ ended }) => ended);

function fewConnections({ history }: Evidence) {
  const expected = `at most ${MOST_CONNECTIONS} connections open`;
  const open = [...history.connections.values()].filter(({ actor, ended }) => actor === 'texter' && !ended);
  if (open.length <= MOST_CONNECTIONS) return met(expected);
  const why = '`texter` opens new connections while its earlier ones still work.';
  return missed({ expected, seen: `${open.length}`, why, event: open.at(-1)?.began.id });
}

function isWorking({ queue, program }: Evidence, moment: string) {
  const parcels = queue('parcels').at(moment);
  const { state } = parcels;
  if (!state) return parcels.exists();
  const expected = 'every parcel acknowledged within 45 seconds';
  const left = [...state.unacked, ...state.ready];
  if (left.length === 0) return met(expected);
  const clean = program('texter').at(moment).ranCleanly();
  if (!clean.met) return clean;
  const why =
    state.consumers.length === 0
      ? '`parcels` had no consumer. A consumer ends with its connection, and a new connection starts with none.'
      : '`texter` was subscribed, but had not acknowledged them.';
  return missed({ expected, seen: `${left.length} still in \`parcels\``, why, event: left[0]?.copy.began.id });
}

const caughtUp = (context: Evidence, parcels: Parcel[], moment: string) => [
  isWorking(context, moment),
  context.queue('texts').at(moment).holds(parcels.map(textFor), { noun: 'text', allowDuplicates: true }),
];

function textsPersist({ queue }: Evidence) {
  const expected = 'persistent texts';
  const transient = queue('texts').arrivals.find(({ properties }) => properties.deliveryMode !== 2);
  if (!transient) return met(expected);
  return missed({ expected, seen: 'a transient one', why: 'A restart discards it.', event: transient.copy.began.id });
}

export default defineLab({
  id: 'silent-texter',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 3,
  data: (random, vary) => {
    const some = () => random.list(2, 3, () => ({ id: random.id('parcel') }));
    const [first, second, third] = [some(), some(), some()];
    const more = vary.integer('the connection is cut {} more times', 0, 11);
    const afterCuts = [third, ...random.list(more, more, () => [{ id: random.id('parcel') }])];
    const stalled = vary.sometimes('the disk stalls for 8 seconds') ? [{ id: random.id('parcel') }] : [];
    return {
      first,
      second,
      afterCuts,
      stalled,
      all: [...first, ...second, ...afterCuts.flat(), ...stalled],
      crashes: vary.sometimes('the broker crashes instead of restarting'),
      downForMs: vary.duration('the broker is down for {}', 100, 60_000, 2000),
    };
  },
  story: ({ first, second, afterCuts, stalled, crashes, downForMs }) => [
    arrange(labelOf('declare'), [declareQueue('parcels'), declareQueue('texts')]),
    run(depot(first), { label: labelOf('first') }),
    start('texter', { withinMs: 1 }),
    anyMomentOf(waitUntil(labelOf('working'), isDrained), 'the broker goes down', { after: isAtWork }),
    (crashes ? crashBroker : restartBroker)({ downForMs, label: labelOf('outage') }),
    run(depot(second), { label: labelOf('second') }),
    waitUntil(labelOf('recover'), isDrained, RECOVERY),
    checkpoint('recovered'),
    ...afterCuts.flatMap((parcels, index) => [
      dropConnection('texter'),
      run(depot(parcels), { label: labelOf('second') }),
      waitUntil(labelOf('recover-again'), isDrained, RECOVERY),
      checkpoint(`after cut ${index + 1}`),
    ]),
    ...stalled.flatMap((parcel) => [
      run(depot([parcel]), { label: labelOf('second') }),
      slowDisk(STALL_MS),
      advance(STALL_MS),
      slowDisk(QUICK_WRITE_MS, { label: labelOf('disk-recovers') }),
      waitUntil(labelOf('recover'), isDrained, RECOVERY),
    ]),
    rabbitmqctl('rabbitmqctl list_queues name messages consumers', { label: labelOf('list') }),
  ],
  goals: [
    goal('alive', (context) => [context.program('texter').ranCleanly(), fewConnections(context)]),
    goal('after-outage', (context) => caughtUp(context, [...context.first, ...context.second], 'recovered')),
    goal('after-cut', (context) => {
      const { first, second, afterCuts } = context;
      return afterCuts.flatMap((_, index) =>
        caughtUp(context, [...first, ...second, ...afterCuts.slice(0, index + 1).flat()], `after cut ${index + 1}`),
      );
    }),
    goal('safe', (context) => [
      context.program('texter').answeredBeforeAck(context.all, textFor, { noun, confirmed: true }),
      context.program('texter').spentAtLeast(LOOKUP_MS, context.all, textFor, { noun }),
      textsPersist(context),
      context.queue('texts').keepsMessages(),
    ]),
  ],
});
