import {
  advance,
  arrange,
  declareQueue,
  defineLab,
  type Evidence,
  goal,
  met,
  missed,
  peer,
  publish,
  type Random,
  run,
  start,
} from 'warren/lab';

const noun = 'parcel';
const MAX_AHEAD = 3;
const PACKING_MS = 400;
/** Timers and hops are not exact, so the pace is judged with room to spare. */
const MIN_GAP_MS = PACKING_MS * 0.75;

const parcel = (random: Random, express: boolean) => ({ id: random.id('parcel'), express });
const idOf = (item: unknown) => (item as { id?: string } | null)?.id;

/** The express parcels are four packings apart, so a packer that keeps working has finished several by the last. */
function keptWorking({ queue }: Evidence) {
  const expected = 'packing under way during the rush';
  const lastExpress = queue('parcels').arrivals.findLast(({ copy }) => copy.message.published.actor === 'express-desk');
  const finished = queue('packed').arrivals.filter(({ at }) => at < (lastExpress?.at ?? 0)).length;
  if (finished >= 3) return met(expected);
  const why = 'The bench stood idle while parcels waited. That helps no express parcel, and delays all the others.';
  return missed({ expected, seen: `${finished} packed when the last express parcel came`, why });
}

export default defineLab({
  id: 'express-waits',
  title: 'Incident: express orders wait like any other',
  brief: `
    Customers who pay for express packing wait as long as everyone else. The queue \`parcels\` has a maximum priority
    of 2, and express parcels are published with priority 2: both have been checked twice. Oddly, the dashboard shows
    no parcels ready, even in the rush.

    \`packer.js\` packs one parcel at a time, which takes 400 ms and cannot be made quicker. It then publishes the
    parcel to \`packed\`, and acknowledges it.

    Once an express parcel has been published, at most 3 ordinary ones may be finished before it. Every parcel must be
    packed, and none may be acknowledged before it is. The bench must not stand idle while parcels wait.`,
  hints: [
    'Run it, and stop at the moment when an express parcel is published. Where are the ordinary parcels?',
    'The broker can reorder only what is still ready in the queue. What decides how many it hands to a consumer ahead of time?',
    'Set a prefetch of 1 or 2 before consuming: `await channel.prefetch(1)` in amqplib, or `channel.basic_qos(prefetch_count=1)` in pika.',
  ],
  data: (random) => ({
    ordinary: random.list(11, 13, () => parcel(random, false)),
    express: [parcel(random, true), parcel(random, true)],
  }),
  story: ({ ordinary, express }) => [
    arrange('Declare the queues', [
      declareQueue('parcels', { type: 'classic', arguments: { 'x-max-priority': 2 } }),
      declareQueue('packed'),
    ]),
    run(peer('shop', [publish(ordinary, { key: 'parcels' })]), { label: 'The rush begins' }),
    start('packer'),
    run(peer('express-desk', [publish(express, { key: 'parcels', properties: { priority: 2 }, everyMs: 1650 })]), {
      label: 'Two express parcels are published, a little apart',
    }),
    advance(7000),
  ],
  goals: [
    goal(
      'express-soon',
      'At most three ordinary parcels are finished while an express one waits',
      ({ queue, express }) =>
        queue('packed').each(express, `at most ${MAX_AHEAD} ahead of it`, ({ at }, { id }) => {
          const since = queue('parcels').arrivals.find(({ item }) => idOf(item) === id)?.at ?? 0;
          const ahead = queue('packed').arrivals.filter((other) => other.at > since && other.at < at).length;
          return ahead > MAX_AHEAD
            ? {
                seen: String(ahead),
                why: 'The broker sent it out as soon as it could, but those had been delivered already.',
              }
            : undefined;
        }),
    ),
    goal('all-packed', 'Every parcel is packed, one at a time, and then acknowledged', (context) => {
      const { queue, program, ordinary, express } = context;
      const all = [...ordinary, ...express];
      const packed = queue('packed').arrivals;
      return [
        queue('packed').holds(all, { noun }),
        program('packer').acked(all, { noun }),
        queue('packed').each(all, `${PACKING_MS} ms for each parcel`, ({ at, copy }) =>
          packed.some((other) => other.copy.id < copy.id && at - other.at < MIN_GAP_MS)
            ? { seen: 'two finished closer together', why: 'There is one bench, and packing cannot be made quicker.' }
            : undefined,
        ),
        program('packer').answeredBeforeAck(all, (item) => item, { noun }),
        keptWorking(context),
      ];
    }),
  ],
});
