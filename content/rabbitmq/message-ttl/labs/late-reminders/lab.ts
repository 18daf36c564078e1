import { advance, arrange, declareQueue, defineLab, goal, type Random, run } from 'warren/lab';

const DELAYS_MS = [2000, 5000, 8000];
const TOLERANCE_MS = 1000;

const reminders = (random: Random) =>
  [8000, ...random.shuffle(DELAYS_MS)].map((delayMs) => ({ id: random.id('reminder'), delayMs }));

export default defineLab({
  id: 'late-reminders',
  title: 'Incident: the two-second reminder took eight',
  brief: `
    Reminders are never early and never lost, but some are very late. It happens only when several are pending. Tested
    alone, each one is punctual.

    \`schedule.js\` reads reminders from \`input.json\`. Each has a \`delayMs\` of 2000, 5000 or 8000. It hands them to
    the broker, and ends at once. It runs twice, with different reminders.

    Each reminder must arrive in the queue \`reminders.due\`, as the same JSON, within a second after its delay is
    over. The broker must still do the waiting. \`reminders.due\` exists, and you may declare whatever else you like.`,
  hints: [
    'Find a late reminder, and note when it left its waiting queue. What else left at that moment?',
    'A message expires only at the head of its queue. If all the messages in a queue have the same TTL, the head is always the next one due.',
    'Declare a waiting queue for each delay, such as `reminders.wait.2000`, each dead-lettering to `reminders.due`. Publish each reminder to the one for its delay.',
  ],
  data: (random) => ({ first: reminders(random), second: reminders(random) }),
  story: ({ first, second }) => [
    arrange('Declare `reminders.due`', [declareQueue('reminders.due')]),
    run('schedule', { input: first, withinMs: 1500 }),
    run('schedule', { input: second, withinMs: 1500, label: 'Run `schedule` with more reminders' }),
    advance(10_000),
  ],
  goals: [
    goal('all-due', 'Every reminder reaches `reminders.due`, once', ({ queue, first, second }) =>
      queue('reminders.due').holds([...first, ...second], { noun: 'reminder' }),
    ),
    goal('punctual', 'Each arrives within a second after its delay', ({ queue, first, second }) =>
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
