import { advise, consume, defineLab, goal, met, peer, type Random, run } from 'warren/lab';

const KINDS = ['password-reset', 'receipt', 'newsletter'];
const MAX_PRIORITY = 5;

const batch = (random: Random) =>
  ['newsletter', 'receipt', ...random.shuffle(KINDS)].map((kind) => ({ id: random.id('mail'), kind }));

export default defineLab({
  id: 'urgent-first',
  title: 'Let urgent mail overtake',
  brief: `
    \`outbox.js\` declares the classic queue \`mail\` on an empty broker, and publishes the messages in \`input.json\`
    to it. It runs twice before the mailer starts. Each message has a \`kind\`.

    The mailer must get every \`password-reset\` first, then every \`receipt\`, then every \`newsletter\`. Within a
    kind, the order must stay as it was. Use one queue, and since every level has a cost, a maximum priority of no more
    than 5.`,
  hints: [
    'It takes two things: a queue that has priorities, and messages that have one.',
    'The queue argument is `x-max-priority`. The message property is `priority`, and a higher number goes first. Anything above the maximum counts as the maximum.',
    "Declare `mail` with `'x-max-priority': 2`, and publish resets with priority 2, receipts with 1, and newsletters with 0.",
  ],
  data: (random) => ({ first: batch(random), second: batch(random) }),
  story: ({ first, second }) => [
    run('outbox', { input: first }),
    run('outbox', { input: second, label: 'Run `outbox` with more mail' }),
    run(peer('mailer', [consume('mail', { prefetch: 1 })])),
  ],
  goals: [
    goal('few-levels', '`mail` has priorities, with a maximum of no more than 5', ({ queue }) => {
      const { state } = queue('mail');
      if (!state) return queue('mail').exists();
      const [expected, max] = [`a maximum priority from 1 to ${MAX_PRIORITY}`, state.info.settings.maxPriority];
      if (!max)
        return {
          met: false,
          expected,
          seen: 'none',
          why: 'Without `x-max-priority`, a classic queue ignores the priority of a message.',
        };
      return max <= MAX_PRIORITY
        ? met(expected)
        : {
            met: false,
            expected,
            seen: String(max),
            why: 'The broker keeps an inner queue for each level, used or not.',
          };
    }),
    goal('in-order', 'The mailer gets resets, then receipts, then newsletters', ({ queue, program, first, second }) => [
      advise(
        queue('mail').received([...first, ...second]),
        'Publish each message once, and leave the ordering to the queue.',
      ),
      advise(
        program('mailer').received(
          KINDS.flatMap((kind) => [...first, ...second].filter((mail) => mail.kind === kind)),
          { inOrder: true },
        ),
        'A higher priority goes first, and any above the queue’s maximum count as the maximum.',
      ),
    ]),
  ],
});
