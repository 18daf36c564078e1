import {
  type Arrival,
  advance,
  advise,
  arrange,
  declareQueue,
  defineLab,
  type Evidence,
  goal,
  labelOf,
  type Random,
  run,
} from 'warren/lab';

const DELAYS_MS = [2000, 5000, 8000];
const TOLERANCE_MS = 1000;

/** The longest comes first, to be in the way of the others. */
function reminders(random: Random, count: number, text?: string) {
  const delays = [8000, ...random.list(count, count, () => random.shuffle(DELAYS_MS)).flat()];
  return delays.slice(0, count).map((delayMs) => ({ id: random.id('reminder'), delayMs, ...(text && { text }) }));
}

/** A queue that several reminders share would some day be full. */
function roomForAll({ history, queue }: Evidence) {
  const shared = [...history.queues.values()].filter(({ copies, ended }) => copies.length > 1 && !ended);
  return shared.map(({ info }) =>
    advise(
      queue(info.name).has({ maxLength: undefined, maxLengthBytes: undefined }),
      'Any number of reminders may be pending.',
    ),
  );
}

function lostInRestart({ copy, properties }: Arrival) {
  const waitedIn = copy.message.death?.queue.info;
  if (properties.deliveryMode !== 2)
    return { seen: 'a transient one', why: 'Only a persistent message outlives a restart.' };
  if (waitedIn?.durable === false)
    return { seen: `\`${waitedIn.name}\` is not durable`, why: 'A restart would delete it, with the reminders in it.' };
  return undefined;
}

export default defineLab({
  id: 'late-reminders',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 200 },
  plays: 4,
  data: (random, vary) => {
    const count = vary.integer('the number of reminders in each run is {}', 1, 30, 4);
    const text = vary.sometimes('each reminder also has a text, with accents') ? 'Café at 9, with Zoë' : undefined;
    return {
      first: reminders(random, count, text),
      second: reminders(random, count, text),
      gapMs: vary.duration('the second run comes {} after the first', 0, 60_000),
    };
  },
  story: ({ first, second, gapMs }) => [
    arrange(labelOf('declare'), [declareQueue('reminders.due')]),
    run('schedule', { input: first, withinMs: 1500 }),
    advance(gapMs, { label: labelOf('lull') }),
    run('schedule', { input: second, withinMs: 1500, label: labelOf('more-reminders') }),
    advance(10_000),
  ],
  goals: [
    goal('all-due', (context) => [
      context.queue('reminders.due').holds([...context.first, ...context.second], { noun: 'reminder' }),
      ...roomForAll(context),
      context.queue('reminders.due').each(context.first, 'reminders that would outlive a restart', lostInRestart),
    ]),
    goal('punctual', ({ queue, first, second }) =>
      queue('reminders.due').each([...first, ...second], 'every reminder on time', ({ at, copy }, { id, delayMs }) => {
        let original = copy.message;
        while (original.death) original = original.death.message;
        const waitedMs = at - original.published.at;
        if (waitedMs >= delayMs && waitedMs <= delayMs + TOLERANCE_MS) return undefined;
        const left = copy.message.death?.queue.info.name;
        return {
          seen: `\`${id}\` after ${(waitedMs / 1000).toFixed(1)} s, not ${delayMs / 1000} s`,
          why:
            waitedMs < delayMs
              ? 'It came early.'
              : `It stayed in \`${left}\` for too long. Look at what was there with it.`,
        };
      }),
    ),
  ],
});
