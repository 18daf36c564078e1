import {
  advise,
  defineLab,
  type Evidence,
  goal,
  type History,
  labelOf,
  met,
  missed,
  peer,
  publish,
  type Random,
  run,
  slowDisk,
  start,
  waitUntil,
  waitUntilIdle,
} from 'warren/lab';

const noun = 'job';
const LIMIT = 5;

type Job = { id: string; pages: number };

const jobs = (random: Random, count: number): Job[] =>
  random.list(count, count, () => ({ id: random.id('job'), pages: random.integer(1, 40) }));

const hasId =
  (item: unknown) =>
  ({ id }: Job) =>
    id === (item as Job | null)?.id;
const branch = (theirs: Job[]) => peer('branch', [publish(theirs, { key: 'jobs' })]);
const hasPublishedOver = (count: number) => (history: History) => history.messages.size > count;

/** The first five to reach the queue are the accepted ones, in whatever order the jobs were offered. */
function outcomes({ queue, all, meanwhile }: Evidence & { all: Job[]; meanwhile: Job[] }) {
  const arrivedIn = (name: string) => queue(name).arrivals.flatMap(({ item }) => all.filter(hasId(item)));
  const inTurn = [...new Set([...arrivedIn('jobs'), ...all])];
  const refused = inTurn.slice(LIMIT);
  // The other branch answers for its own refused jobs, though the broker may dead-letter them.
  const forwarded = arrivedIn('jobs.declined');
  const declined = refused.filter((job) => !meanwhile.includes(job) || forwarded.includes(job));
  return { accepted: inTurn.slice(0, LIMIT), refused, declined };
}

function offeredOnce({ history }: Evidence, refused: Job[]) {
  const refusals = history.events.filter(
    (event) => event.type === 'refused' && history.queues.get(event.queue)?.info.name === 'jobs',
  ).length;
  const expected = 'the broker decides, once for each job, whether there is room';
  if (refusals === refused.length) return met(expected);
  if (refusals > refused.length)
    return missed({ expected, seen: 'a job was offered again', why: 'A nack is the answer. Decline that job.' });
  const why =
    'Other branches publish too, so any count that you take may be out of date by your next publish. Offer each job once, and act on the answer.';
  return missed({ expected, seen: `it refused ${refusals} of those ${refused.length}`, why });
}

function noneWronglyDeclined({ queue }: Evidence, accepted: Job[]) {
  const expected = 'no accepted job in `jobs.declined`';
  const wrong = queue('jobs.declined').arrivals.find(
    ({ item, copy }) => !copy.message.death && accepted.some(hasId(item)),
  );
  if (!wrong) return met(expected);
  const why = 'There was room for it. Only a nack says that there is none, however long the answer takes.';
  return missed({ expected, seen: `\`${(wrong.item as Job).id}\``, why, event: wrong.copy.began.id });
}

export default defineLab({
  id: 'vanishing-jobs',
  alsoOn: '4.3',
  timing: { networkMs: 600, diskMs: 2000 },
  plays: 3,
  data: (random, vary) => {
    const early = jobs(random, vary.integer('the number of jobs already waiting is {}', 0, LIMIT, 2));
    const count = vary.integer('the number of new jobs is {}', 1, 60, 7);
    // With more jobs, the time spent on the later ones would hide a wait that gave up too soon.
    const stalls = vary.sometimes('there is only one new job, and a write to disk takes 8 seconds');
    const late = jobs(random, stalls ? 1 : count);
    const meanwhile = jobs(random, vary.sometimes('another branch fills the queue while `intake` runs') ? LIMIT : 0);
    return { early, late, meanwhile, stalls, all: [...early, ...late, ...meanwhile] };
  },
  story: ({ early, late, meanwhile, stalls }) => [
    run('topology'),
    run(branch(early), { label: labelOf('other-branch') }),
    ...(stalls ? [slowDisk(8000)] : []),
    start('intake', { input: late, withinMs: 0 }),
    waitUntil(labelOf('first-job'), hasPublishedOver(early.length)),
    run(branch(meanwhile), { label: labelOf('other-branch-again') }),
    waitUntilIdle(),
  ],
  goals: [
    goal('limit', ({ queue }) => queue('jobs').has({ type: 'classic', maxLength: LIMIT })),
    goal('kept', (context) => {
      const [{ accepted }, waiting] = [outcomes(context), context.queue('jobs')];
      return [
        waiting.holds(accepted, { noun }),
        waiting.keepsMessages({ upTo: LIMIT }),
        waiting.has({ durable: true }),
        advise(waiting.carries(accepted, { deliveryMode: 2 }), 'Only a persistent job outlives a restart.'),
      ];
    }),
    goal('declined', (context) => {
      const [{ accepted, refused, declined }, turnedAway] = [outcomes(context), context.queue('jobs.declined')];
      return [
        noneWronglyDeclined(context, accepted),
        advise(turnedAway.holds(declined, { noun }), 'Each job with no room has to be refused, and then passed on.'),
        offeredOnce(context, refused),
        context.program('intake').awaitedEveryConfirm({ noun }),
        turnedAway.keepsMessages(),
        turnedAway.has({ durable: true }),
        advise(turnedAway.carries(declined, { deliveryMode: 2 }), 'Only a persistent job outlives a restart.'),
      ];
    }),
  ],
});
