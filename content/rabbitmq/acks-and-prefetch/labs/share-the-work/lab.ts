import {
  type Arrival,
  advance,
  advise,
  arrange,
  consume,
  declareQueue,
  defineLab,
  type Finding,
  goal,
  labelOf,
  met,
  missed,
  peer,
  publish,
  start,
  waitUntil,
  waitUntilIdle,
} from 'warren/lab';

const noun = 'cake';
const BAKE_MS = 1000;

function noneDiscarded(cakes: Arrival[]): Finding {
  const expected = 'every cake acknowledged by a baker';
  const binned = cakes.find(({ copy }) => copy.ended && copy.ended.fate !== 'acked')?.copy.ended;
  if (!binned) return met(expected);
  const why = 'A cake that is rejected without requeue is discarded, and nobody bakes it.';
  return missed({ expected, seen: 'one thrown away', why, event: binned.id });
}

export default defineLab({
  id: 'share-the-work',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 500 },
  data: (random, vary) => {
    const more = vary.integer('there are {} more cakes', 0, 25);
    const firstMs = vary.duration('the first cake takes {}', BAKE_MS, 20_000);
    const cake = (index: number) => ({ id: random.id('cake'), bakeMs: index === 0 ? firstMs : BAKE_MS });
    return { cakes: random.list(8 + more, 10 + more, cake), firstMs };
  },
  story: ({ cakes, firstMs }) => [
    arrange(labelOf('set-up'), [declareQueue('cakes'), declareQueue('baked'), publish(cakes, { key: 'cakes' })]),
    start('baker', { withinMs: 500 }),
    waitUntil(
      labelOf('first-cake'),
      (history) => history.queuesNamed('baked').some(({ copies }) => copies.length > 0),
      { withinMs: firstMs + 2000 },
    ),
    advance(BAKE_MS / 2),
    start(peer('helper', [consume('cakes', { prefetch: 1, workMs: BAKE_MS })]), { label: labelOf('helper-arrives') }),
    waitUntilIdle({ withinMs: firstMs + 1500 * cakes.length }),
  ],
  goals: [
    goal('holds-few', ({ program }) => program('baker').heldAtMost(2, { noun })),
    goal('shared', ({ history }) =>
      ['baker', 'helper'].map((name) => {
        const done = [...history.copies.values()].filter(
          ({ queue, ended }) => queue.info.name === 'cakes' && ended?.reason === 'ack' && ended.actor === name,
        );
        const expected = `at least 2 cakes acknowledged by \`${name}\``;
        const why =
          name === 'helper'
            ? 'Only a ready message can go to a new consumer, and too few were left when `helper` arrived.'
            : '`baker` has to take cakes, and acknowledge each when it is baked.';
        return done.length >= 2 ? met(expected) : { met: false, expected, seen: `${done.length}`, why };
      }),
    ),
    goal('all-baked', ({ queue, program, cakes }) => [
      queue('cakes').wasKept(),
      program('baker').answeredBeforeAck(cakes, ({ id }) => id, { noun }),
      ...cakes.map((cake) =>
        advise(
          program('baker').spentAtLeast(cake.bakeMs, [cake], ({ id }) => id, { noun }),
          'Report a cake when it comes out of the oven, after its own `bakeMs`.',
        ),
      ),
      queue('cakes').isEmpty({ noun }),
      noneDiscarded(queue('cakes').arrivals),
      queue('baked').keepsMessages(),
    ]),
  ],
});
