import { advise, defineLab, type Evidence, goal, met, missed, peer, publish, type Random, run } from 'warren/lab';

const noun = 'job';
const LIMIT = 5;

type Job = { id: string; pages: number };

const jobs = (random: Random, count: number): Job[] =>
  random.list(count, count, () => ({ id: random.id('job'), pages: random.integer(1, 40) }));

/** The first five to reach the queue are the accepted ones, in whatever order the jobs were offered. */
function outcomes({ queue, all }: Evidence & { all: Job[] }) {
  const arrived = queue('jobs').arrivals.flatMap(({ item }) => all.filter(({ id }) => id === (item as Job | null)?.id));
  const inTurn = [...new Set([...arrived, ...all])];
  return { accepted: inTurn.slice(0, LIMIT), declined: inTurn.slice(LIMIT) };
}

function offeredOnce({ history }: Evidence, declined: Job[]) {
  const refusals = history.events.filter(
    (event) => event.type === 'refused' && history.queues.get(event.queue)?.info.name === 'jobs',
  ).length;
  const expected = 'the broker decides, once for each job, whether there is room';
  if (refusals === declined.length) return met(expected);
  if (refusals > declined.length)
    return missed({ expected, seen: 'a job was offered again', why: 'A nack is the answer. Decline that job.' });
  const why =
    'Other branches publish too, so any count that you take may be out of date by your next publish. Offer each job once, and act on the answer.';
  return missed({ expected, seen: `it refused ${refusals} of those ${declined.length}`, why });
}

function noneWronglyDeclined({ queue }: Evidence, accepted: Job[]) {
  const expected = 'no accepted job in `jobs.declined`';
  const wrong = queue('jobs.declined').arrivals.find(
    ({ item, copy }) => !copy.message.death && accepted.some(({ id }) => id === (item as Job | null)?.id),
  );
  if (!wrong) return met(expected);
  const why = 'There was room for it. Only a nack says that there is none, however long the answer takes.';
  return missed({ expected, seen: `\`${(wrong.item as Job).id}\``, why, event: wrong.copy.began.id });
}

export default defineLab({
  id: 'vanishing-jobs',
  title: 'Incident: accepted jobs are never printed',
  brief: `
    On busy days, some customers of the print shop never get their prints. They are always among the first to order.
    The broker confirmed their jobs, the printer never saw them, and nothing logged an error.

    \`topology.js\` declares \`jobs\`, a classic queue, on an empty broker. Other branches publish to it too. Later,
    while the printer is off, \`intake.js\` publishes the jobs in \`input.json\`.

    At most 5 jobs may wait: that rule stays, and the broker must enforce it. A job that was accepted must never be
    lost, not even in a restart. Offer each new job to \`jobs\` once. If there is no room, it must end up in \`jobs.declined\`
    and be as safe there, so that its customer can be told. The broker can take seconds to answer a publish, and
    \`intake.js\` must stay for every answer.`,
  hints: [
    'Run it, and follow the first job that was published. Why did it leave the queue, and who was told?',
    'Two things need to change. The queue must turn away the newcomer, and something must then take that job to `jobs.declined`.',
    "Add `'x-overflow': 'reject-publish'`. A refused publish is nacked, which makes `waitForConfirms` throw (in pika, `basic_publish` raises `NackError`): catch that for each job, and publish the job to `jobs.declined`.",
  ],
  timing: { networkMs: 600, diskMs: 2000 },
  plays: 3,
  data: (random, vary) => {
    const early = jobs(random, vary.integer('the number of jobs already waiting is {}', 0, LIMIT, 2));
    const late = jobs(random, vary.integer('the number of new jobs is {}', 1, 60, 7));
    return { early, late, all: [...early, ...late] };
  },
  story: ({ early, late }) => [
    run('topology'),
    run(peer('branch', [publish(early, { key: 'jobs' })]), { label: 'Another branch publishes some jobs' }),
    run('intake', { input: late }),
  ],
  goals: [
    goal('limit', 'The broker lets no more than five jobs wait', ({ queue }) =>
      queue('jobs').has({ type: 'classic', maxLength: LIMIT }),
    ),
    goal('kept', 'Every accepted job is still waiting', (context) => {
      const [{ accepted }, waiting] = [outcomes(context), context.queue('jobs')];
      return [
        waiting.holds(accepted, { noun }),
        waiting.keepsMessages({ upTo: LIMIT }),
        waiting.has({ durable: true }),
        advise(waiting.carries(accepted, { deliveryMode: 2 }), 'Only a persistent job outlives a restart.'),
      ];
    }),
    goal('declined', 'Every job that found no room is in `jobs.declined`', (context) => {
      const [{ accepted, declined }, turnedAway] = [outcomes(context), context.queue('jobs.declined')];
      return [
        noneWronglyDeclined(context, accepted),
        advise(turnedAway.holds(declined, { noun }), 'Each job with no room has to be refused, and then passed on.'),
        offeredOnce(context, declined),
        context.program('intake').awaitedEveryConfirm({ noun }),
        turnedAway.keepsMessages(),
        turnedAway.has({ durable: true }),
        advise(turnedAway.carries(declined, { deliveryMode: 2 }), 'Only a persistent job outlives a restart.'),
      ];
    }),
  ],
});
