import {
  advance,
  checkpoint,
  decodeItem,
  defineLab,
  type Evidence,
  type Finding,
  goal,
  met,
  peer,
  publish,
  type Random,
  run,
  start,
} from 'warren/lab';

const noun = 'hook';
const TRIES = 3;
const [MIN_GAP_MS, MAX_GAP_MS] = [3000, 5000];
/** For the hops between a TTL ending and the delivery. */
const SLACK_MS = 500;

const hooks = (random: Random, host: string) => random.list(2, 3, () => ({ id: random.id('hook'), host }));

const idOf = (item: unknown) => (item as { id?: string } | null)?.id;

/** When the sender was handed this hook, in whichever copy. */
const triesOf = (history: Evidence['history'], id: string) =>
  [...history.copies.values()]
    .filter(({ queue, message }) => queue.info.name === 'hooks' && idOf(decodeItem(message.info.body)) === id)
    .flatMap(({ events }) => events.filter(({ type }) => type === 'delivered'));

function pacing(history: Evidence['history'], id: string, wanted: number): Finding {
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
      'Each delivery from `hooks` is a try, the first included. The count must outlive the sender.',
    );
  return met(expected);
}

export default defineLab({
  id: 'retry-later',
  title: 'Try three times, then park',
  brief: `
    \`sender.js\` delivers webhooks from the queue \`hooks\`, and records each success by publishing the hook to
    \`hooks.sent\`. A delivery fails while its host is down. The hosts that are down are listed in \`input.json\`. At
    present, a hook that fails is thrown away.

    Give each hook up to 3 tries, each a delivery from \`hooks\`, at least 3 and at most 5 seconds apart. After its
    third failure, it must go to \`hooks.parked\`. Hooks to healthy hosts must not have to wait for the others.

    The sender is killed and started again after the first round, so it can keep nothing in memory: the broker must do
    the waiting. By then, one host has recovered. \`topology.js\` runs first, on an empty broker, and may declare
    whatever you need.`,
  hints: [
    'Build the loop first: `hooks` dead-letters to a waiting queue, which has a TTL and dead-letters back to `hooks`. Run it, and watch the hooks to the dead host go round.',
    'The count travels with the message. In `x-death`, the entry for the queue `hooks` and the reason `rejected` has a `count` of the failures so far. On the first try there is no such header.',
    'When a delivery fails and that count is already 2, publish the hook to `hooks.parked`, wait for the confirm, and acknowledge. Otherwise reject it without requeueing.',
  ],
  data: (random) => {
    const [flakyHost, deadHost] = [random.id('host'), random.id('host')];
    return {
      flakyHost,
      deadHost,
      flaky: hooks(random, flakyHost),
      doomed: hooks(random, deadHost),
      healthy: hooks(random, random.id('host')),
    };
  },
  story: ({ flakyHost, deadHost, flaky, doomed, healthy }) => [
    run('topology'),
    run(peer('shop', [publish([...doomed, ...flaky, ...healthy], { key: 'hooks' })]), {
      label: 'The shop publishes hooks',
    }),
    run('sender', {
      input: [flakyHost, deadHost],
      withinMs: 1500,
      label: 'Run `sender` while two hosts are down, then kill it',
    }),
    checkpoint('first-round'),
    start('sender', { input: [deadHost], label: 'One host recovers. Start `sender` again' }),
    // Long enough for a fourth try at the slowest pace allowed.
    advance(16_000),
  ],
  goals: [
    goal('unblocked', 'Hooks to a healthy host go out in the first round', ({ queue, healthy }) =>
      queue('hooks.sent').at('first-round').holds(healthy, { noun }),
    ),
    goal('recovered', 'Hooks to the host that recovers go out too', ({ queue, healthy, flaky }) =>
      queue('hooks.sent').holds([...healthy, ...flaky], { noun }),
    ),
    goal('paced', 'A failing hook is tried three times, 3 to 5 seconds apart', ({ history, doomed }) => {
      const findings = doomed.map(({ id }) => pacing(history, id, TRIES));
      return findings.find((finding) => !finding.met) ?? findings.slice(0, 1);
    }),
    goal('parked', 'Hooks that failed three times are in `hooks.parked`', ({ queue, doomed }) => [
      queue('hooks.parked').holds(doomed, { noun }),
      queue('hooks').isEmpty({ noun }),
    ]),
  ],
});
