import {
  advance,
  advise,
  checkpoint,
  decodeItem,
  defineLab,
  type Evidence,
  type Finding,
  goal,
  type History,
  labelOf,
  met,
  missed,
  peer,
  publish,
  type Random,
  run,
  start,
  stop,
  waitUntil,
} from 'warren/lab';

const noun = 'hook';
const TRIES = 3;
const [MIN_GAP_MS, MAX_GAP_MS] = [3000, 5000];
/** For the hops between a TTL ending and the delivery. */
const SLACK_MS = 500;

const hooks = (random: Random, host: string, count = random.integer(2, 3)) =>
  random.list(count, count, () => ({ id: random.id('hook'), host }));

const idOf = (item: unknown) => (item as { id?: string } | null)?.id;

/** When the sender was handed this hook, in whichever copy. */
const triesOf = (history: History, id: string) =>
  [...history.copies.values()]
    .filter(({ queue, message }) => queue.info.name === 'hooks' && idOf(decodeItem(message.info.body)) === id)
    .flatMap(({ events }) => events.filter(({ type }) => type === 'delivered'));

function pacing(history: History, id: string, wanted: number): Finding {
  const tries = triesOf(history, id);
  const expected = `${wanted} tries, 3 to 5 s apart`;
  const miss = (seen: string, why: string) => ({ met: false, expected, seen, why, event: tries.at(-1)?.id });
  const gaps = tries.slice(1).map(({ at }, index) => at - (tries[index]?.at ?? at));
  const gap = gaps.find((ms) => ms < MIN_GAP_MS || ms > MAX_GAP_MS + SLACK_MS);
  if (gap !== undefined)
    return miss(
      `\`${id}\` again after ${Math.round(gap)} ms`,
      'A requeue comes straight back. A waiting queue holds a message for its TTL, in milliseconds.',
    );
  if (tries.length !== wanted)
    return miss(
      `${tries.length} for \`${id}\``,
      tries.length < 2
        ? 'It did not come back for a second try.'
        : 'Each delivery from `hooks` is a try, the first included. The count must outlive the sender.',
    );
  return met(expected);
}

/** Its copy may have another body, with a count in it, so it is known by its id. */
function passedOnFirst({ history, queue }: Evidence): Finding {
  const expected = 'each hook published onward before it is acknowledged';
  const sent = [...history.messages.values()].filter(({ published }) => published.type === 'published');
  const dropped = queue('hooks').arrivals.find(
    ({ item, copy: { began, ended } }) =>
      ended?.fate === 'acked' &&
      !sent.some(
        ({ info, published }) =>
          published.id > began.id && published.at <= ended.at && idOf(decodeItem(info.body)) === idOf(item),
      ),
  );
  if (!dropped) return met(expected);
  const why = 'An ack tells the broker to forget the hook, so a kill before the publish would lose it.';
  return missed({
    expected,
    seen: `\`${idOf(dropped.item)}\` was acknowledged first`,
    why,
    event: dropped.copy.ended?.id,
  });
}

/** There have been this many tries in all, and the sender has nothing in hand or ready for it. */
const roundIsOver = (tries: number) => (history: History) => {
  const copies = history.queuesNamed('hooks').flatMap((queue) => queue.copies);
  const isHeld = [...history.copies.values()].some(
    ({ ended, events }) => !ended && events.some(({ type }) => type === 'delivered'),
  );
  return !isHeld && copies.length >= tries && copies.every(({ ended }) => ended);
};

/** A waiting queue needs its TTL, but no queue that is declared only once may expire, and none may fill up. */
const roomForAll = ({ history, queue }: Evidence) =>
  [...history.queues.values()]
    .filter(({ began, ended }) => began.actor === 'topology' && !ended)
    .map(({ info }) =>
      advise(
        queue(info.name).has({ expiresMs: undefined, maxLength: undefined, maxLengthBytes: undefined }),
        'It would lose hooks after a quiet time, or in a busy one.',
      ),
    );

export default defineLab({
  id: 'retry-later',
  alsoOn: '4.3',
  // Any slower, and a round would take as long as the wait between two rounds.
  timing: { networkMs: 5, diskMs: 20 },
  plays: 3,
  data: (random, vary) => {
    const [flakyHost, deadHost] = [random.id('host'), random.id('host')];
    return {
      flakyHost,
      deadHost,
      recoversLate: vary.sometimes('the host recovers only in time for the third try'),
      flaky: hooks(random, flakyHost),
      doomed: hooks(random, deadHost, vary.integer('{} hooks are for the host that stays down', 2, 40)),
      healthy: hooks(random, random.id('host')),
    };
  },
  story: ({ flakyHost, deadHost, recoversLate, flaky, doomed, healthy }) => {
    const all = [...doomed, ...flaky, ...healthy];
    return [
      run('topology'),
      run(peer('shop', [publish(all, { key: 'hooks' })]), { label: labelOf('hooks') }),
      start('sender', { input: [flakyHost, deadHost], withinMs: 0, label: labelOf('first-start') }),
      waitUntil(labelOf('first-round'), roundIsOver(all.length), { withinMs: 1500 }),
      stop('sender'),
      checkpoint('first-round'),
      start('sender', {
        input: recoversLate ? [flakyHost, deadHost] : [deadHost],
        withinMs: 0,
        label: labelOf('second-start'),
      }),
      waitUntil(labelOf('second-round'), roundIsOver(all.length + doomed.length + flaky.length), {
        withinMs: 7000,
      }),
      stop('sender'),
      start('sender', { input: [deadHost], label: labelOf('third-start') }),
      // Long enough for a fourth try at the slowest pace allowed.
      advance(11_000),
    ];
  },
  goals: [
    goal('unblocked', ({ queue, program, healthy }) => [
      queue('hooks.sent').at('first-round').holds(healthy, { noun }),
      program('sender').answeredBeforeAck(healthy, (hook) => hook, { noun }),
    ]),
    goal('recovered', ({ queue, healthy, flaky }) => {
      const sent = queue('hooks.sent').holds([...healthy, ...flaky], { noun });
      const wasParked = queue('hooks.parked').arrivals.some(({ item }) => flaky.some(({ id }) => id === idOf(item)));
      return wasParked
        ? advise(sent, 'A hook may be parked only once its third try has been made, and has failed.')
        : sent;
    }),
    goal('paced', ({ history, doomed }) => {
      // Those further back in a long line also wait for their turn, which is not the pace that was chosen.
      const findings = doomed.slice(0, 3).map(({ id }) => pacing(history, id, TRIES));
      return findings.find((finding) => !finding.met) ?? findings.slice(0, 1);
    }),
    goal('parked', (context) => [
      context.queue('hooks.parked').holds(context.doomed, { noun }),
      context.queue('hooks').isEmpty({ noun }),
      context.queue('hooks.parked').keepsMessages(),
      context.queue('hooks.parked').has({ durable: true }),
      ...roomForAll(context),
      passedOnFirst(context),
    ]),
  ],
});
