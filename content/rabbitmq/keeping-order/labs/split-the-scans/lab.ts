import { defineLab, type Evidence, goal, labelOf, met, missed, peer, publish, run } from 'warren/lab';

const QUEUES = ['scans.1', 'scans.2', 'scans.3'];
const DEPOTS = ['leeds', 'lyon', 'porto', 'graz', 'turku', 'gent', 'brno', 'cork'];
/** With this many, a fair hash leaves a queue empty less than once in ten million plays. */
const PARCELS = 45;

type Scan = { id: string; parcel: string; depot: string };

const arrivalsIn = ({ queue }: Evidence) =>
  QUEUES.flatMap((name) => queue(name).arrivals.map(({ item, copy }) => ({ name, scan: item as Scan, copy })));

function eachOnce(context: Evidence & { scans: Scan[] }) {
  const expected = 'each scan in one of the three queues';
  const arrivals = arrivalsIn(context);
  for (const { id } of context.scans) {
    const found = arrivals.filter(({ scan }) => scan?.id === id);
    if (found.length === 1) continue;
    const why =
      found.length === 0
        ? 'No binding of `scans` led it to any of them.'
        : 'It would be handled more than once. This exchange copies a message to every queue that matches.';
    return missed({ expected, seen: `\`${id}\` is in ${found.length}`, why, event: found[1]?.copy.began.id });
  }
  return met(expected);
}

function parcelsTogether(context: Evidence) {
  const expected = 'one queue for each parcel';
  const homes = new Map<string, string>();
  for (const { name, scan, copy } of arrivalsIn(context)) {
    const home = homes.get(scan?.parcel) ?? name;
    homes.set(scan?.parcel, home);
    if (home === name) continue;
    const why =
      'Two workers could handle its scans in the wrong order. Only the header `parcel` is the same on all of them.';
    return missed({
      expected,
      seen: `\`${scan.parcel}\` is in \`${home}\` and \`${name}\``,
      why,
      event: copy.began.id,
    });
  }
  return met(expected);
}

function equalShares({ queue, history }: Evidence) {
  const expected = 'an equal share for each queue';
  const idle = QUEUES.find((name) => queue(name).arrivals.length === 0);
  const hashing = history.exchanges
    .filter(({ info }) => info.type === 'x-consistent-hash')
    .map(({ info }) => info.name);
  const bindings = [...history.bindings.values()].filter(({ info, ended }) => !ended && hashing.includes(info.source));
  const weights = QUEUES.map((name) => bindings.find(({ info }) => info.destination === name)?.info.routingKey);
  if (!weights.includes(undefined) && new Set(weights.map(Number)).size > 1) {
    const why =
      'On this exchange the key of a binding is a weight: a queue with `2` gets twice the share of one with `1`.';
    return missed({ expected, seen: `the weights ${weights.join(', ')}`, why, event: bindings.at(-1)?.began.id });
  }
  if (!idle) return met(expected);
  const why = weights.includes(undefined)
    ? 'Not every queue is bound to a consistent-hash exchange.'
    : 'Too few different values were hashed. If the header or property is missing from the scans, they all hash alike.';
  return missed({ expected, seen: `\`${idle}\` got nothing`, why });
}

function exchangesLast({ history }: Evidence) {
  const expected = 'exchanges that outlive a restart';
  const fleeting = history.exchanges.find(({ info, ended }) => !ended && !info.durable);
  if (!fleeting) return met(expected);
  const why = 'The depots do not declare it, so they depend on its being there.';
  return missed({ expected, seen: `\`${fleeting.info.name}\` is not durable`, why, event: fleeting.began.id });
}

export default defineLab({
  id: 'split-the-scans',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 100 },
  plays: 1,
  data: (random) => {
    const trips = random.list(PARCELS, PARCELS, () => ({
      parcel: random.id('parcel'),
      depots: random.shuffle(DEPOTS),
    }));
    const scans = [0, 1].flatMap((stop) =>
      trips.map(({ parcel, depots }) => ({ id: random.id('scan'), parcel, depot: depots[stop] ?? '' })),
    );
    return { scans };
  },
  story: ({ scans }) => [
    run('topology'),
    run(
      peer('depots', [
        publish(scans, {
          exchange: 'scans',
          key: ({ depot }) => depot,
          properties: ({ id, parcel }) => ({ messageId: id, headers: { parcel } }),
        }),
      ]),
      { label: labelOf('scans') },
    ),
  ],
  goals: [
    goal('once', (context) => [
      context.program('topology').ranCleanly(),
      context.program('depots').ranCleanly(),
      eachOnce(context),
    ]),
    goal('together', (context) => [context.program('topology').ranCleanly(), parcelsTogether(context)]),
    goal('shared', (context) => [context.program('topology').ranCleanly(), equalShares(context)]),
    goal('one-worker', (context) => [
      ...QUEUES.flatMap((name) => [
        context.queue(name).has({ type: 'quorum', singleActiveConsumer: true }),
        context.queue(name).keepsMessages(),
      ]),
      exchangesLast(context),
    ]),
  ],
});
