import { defineLab, goal, met, peer, publish, type Random, run } from 'warren/lab';

const noun = 'job';
const LIMIT = 5;

const jobs = (random: Random, min: number, max: number) =>
  random.list(min, max, () => ({ id: random.id('job'), pages: random.integer(1, 40) }));

export default defineLab({
  id: 'vanishing-jobs',
  title: 'Incident: accepted jobs are never printed',
  brief: `
    On busy days, some customers of the print shop never get their prints. They are always among the first to order.
    The broker confirmed their jobs, the printer never saw them, and nothing logged an error.

    \`topology.js\` declares \`jobs\`, a classic queue, on an empty broker. Other branches publish to it too. Later,
    while the printer is off, \`intake.js\` publishes the jobs in \`input.json\`.

    At most 5 jobs may wait: that rule stays, and the broker must enforce it. A job that was accepted must never be
    lost. Offer each new job to \`jobs\` once. If there is no room, it must end up in \`jobs.declined\`, so that its
    customer can be told.`,
  hints: [
    'Run it, and follow the first job that was published. Why did it leave the queue, and who was told?',
    'Two things need to change. The queue must turn away the newcomer, and something must then take that job to `jobs.declined`.',
    "Add `'x-overflow': 'reject-publish'`. A refused publish is nacked, which makes `waitForConfirms` throw (in pika, `basic_publish` raises `NackError`): catch that for each job, and publish the job to `jobs.declined`.",
  ],
  data: (random) => {
    const [early, late] = [jobs(random, 1, 3), jobs(random, 6, 8)];
    const all = [...early, ...late];
    return { early, late, accepted: all.slice(0, LIMIT), declined: all.slice(LIMIT) };
  },
  story: ({ early, late }) => [
    run('topology'),
    run(peer('branch', [publish(early, { key: 'jobs' })]), { label: 'Another branch publishes some jobs' }),
    run('intake', { input: late, withinMs: 10_000 }),
  ],
  goals: [
    goal('limit', 'The broker lets no more than five jobs wait', ({ queue }) =>
      queue('jobs').has({ type: 'classic', maxLength: LIMIT }),
    ),
    goal('kept', 'Every accepted job is still waiting', ({ queue, accepted }) =>
      queue('jobs').holds(accepted, { noun }),
    ),
    goal('declined', 'Every job that found no room is in `jobs.declined`', ({ queue, history, declined }) => {
      const refusals = history.events.filter(
        (event) => event.type === 'refused' && history.queues.get(event.queue)?.info.name === 'jobs',
      ).length;
      const expected = 'the broker decides which jobs have no room';
      const why =
        'Other branches publish too, so any count that you take may be out of date by your next publish. Offer each job once, and act on the answer.';
      return [
        queue('jobs.declined').holds(declined, { noun }),
        refusals >= declined.length
          ? met(expected)
          : { met: false, expected, seen: `it refused ${refusals} of those ${declined.length}`, why },
      ];
    }),
  ],
});
