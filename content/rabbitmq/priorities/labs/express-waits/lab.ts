import {
  advance,
  arrange,
  declareQueue,
  defineLab,
  type Evidence,
  goal,
  labelOf,
  met,
  missed,
  pause,
  peer,
  publish,
  type Random,
  run,
  start,
  waitUntil,
} from 'warren/lab';

const noun = 'parcel';
const MAX_AHEAD = 3;
const PACKING_MS = 400;
/** Timers and hops are not exact, so the pace is judged with room to spare. */
const MIN_GAP_MS = PACKING_MS * 0.75;
/** A second, and room for the confirm of the parcel before. */
const MAX_IDLE_MS = 1400;

const parcel = (random: Random, express: boolean) => ({ id: random.id('parcel'), express });
const idOf = (item: unknown) => (item as { id?: string } | null)?.id;

const expressDesk = (parcels: object[], afterMs: number, everyMs = 0) =>
  peer('express-desk', [pause(afterMs), publish(parcels, { key: 'parcels', properties: { priority: 2 }, everyMs })]);

const allPacked = (parcels: object[]) =>
  waitUntil(
    labelOf('all-packed'),
    (history) => {
      const done = history.queuesNamed('packed')[0]?.copies.length ?? 0;
      return (
        done >= parcels.length &&
        history.queuesNamed('parcels').every(({ copies }) => copies.every(({ ended }) => ended))
      );
    },
    { withinMs: parcels.length * (PACKING_MS + MAX_IDLE_MS) },
  );

/** Work on each parcel could begin once the one before was finished, and another had come. */
function keptWorking({ queue }: Evidence) {
  const expected = 'the bench never idle for more than a second while parcels wait';
  const [came, packed] = [queue('parcels').arrivals, queue('packed').arrivals];
  for (const [index, { at, copy }] of packed.entries()) {
    const idleMs = at - PACKING_MS - Math.max(packed[index - 1]?.at ?? 0, came[index]?.at ?? at);
    if (idleMs <= MAX_IDLE_MS) continue;
    const why = 'The bench stood idle while parcels waited. That helps no express parcel, and delays all the others.';
    return missed({ expected, seen: `idle for ${(idleMs / 1000).toFixed(1)} s`, why, event: copy.began.id });
  }
  return met(expected);
}

export default defineLab({
  id: 'express-waits',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 100 },
  plays: 3,
  data: (random, vary) => {
    const parcels = (count: number, express: boolean) => random.list(count, count, () => parcel(random, express));
    const ordinary = parcels(vary.integer('the rush has {} parcels', 12, 30), false);
    const express = parcels(vary.integer('the rush has {} express parcels', 2, 6), true);
    const [later, laterExpress] = [parcels(5, false), parcels(1, true)];
    const singles = parcels(vary.sometimes('single parcels come after long quiet periods') ? 4 : 0, false);
    return {
      singles,
      ordinary,
      express,
      later,
      laterExpress,
      all: [...ordinary, ...express, ...later, ...laterExpress, ...singles],
      headStartMs: vary.duration('the first express parcel comes {} after the packer starts', 50, 1000, 1000),
      lullMs: vary.duration('the lull lasts {}', 200, 60_000),
    };
  },
  story: ({ ordinary, express, later, laterExpress, singles, headStartMs, lullMs }) => [
    arrange(labelOf('declare'), [
      declareQueue('parcels', { type: 'classic', arguments: { 'x-max-priority': 2 } }),
      declareQueue('packed'),
    ]),
    run(peer('shop', [publish(ordinary, { key: 'parcels' })]), { label: labelOf('rush') }),
    start('packer', { withinMs: 0 }),
    run(expressDesk(express, headStartMs, 1650), { label: labelOf('express') }),
    allPacked([...ordinary, ...express]),
    advance(lullMs, { label: labelOf('lull') }),
    run(peer('shop', [publish(later, { key: 'parcels' })]), { label: labelOf('more-parcels') }),
    run(expressDesk(laterExpress, 50), { label: labelOf('last-express') }),
    allPacked([...ordinary, ...express, ...later, ...laterExpress]),
    // The periods differ by half a second, so that one of them ends just as a packer that polls falls asleep.
    ...singles.flatMap((single, index) => [
      advance(15_000 + 500 * index, { label: labelOf('lull') }),
      run(peer('shop', [publish([single], { key: 'parcels' })]), { label: labelOf('one-parcel') }),
      allPacked([...ordinary, ...express, ...later, ...laterExpress, ...singles.slice(0, index + 1)]),
    ]),
  ],
  goals: [
    goal('express-soon', ({ queue, express, laterExpress }) =>
      queue('packed').each([...express, ...laterExpress], `at most ${MAX_AHEAD} ahead of it`, ({ at }, { id }) => {
        const since = queue('parcels').arrivals.find(({ item }) => idOf(item) === id)?.at ?? 0;
        const ahead = queue('packed').arrivals.filter(
          (other) => other.at > since && other.at < at && !(other.item as { express?: boolean } | null)?.express,
        ).length;
        return ahead > MAX_AHEAD
          ? {
              seen: String(ahead),
              why: 'The broker sent it out as soon as it could, but those had been delivered already.',
            }
          : undefined;
      }),
    ),
    goal('all-packed', (context) => {
      const { queue, program, all } = context;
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
        program('packer').spentAtLeast(PACKING_MS, all, (item) => item, { noun }),
        keptWorking(context),
      ];
    }),
  ],
});
