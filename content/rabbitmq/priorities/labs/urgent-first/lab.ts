import { advise, consume, defineLab, goal, labelOf, met, peer, type Random, run } from 'warren/lab';

const KINDS = ['password-reset', 'receipt', 'newsletter'];
const MAX_PRIORITY = 5;

/** The least urgent come first, to be overtaken. */
const batch = (random: Random, count: number) =>
  ['newsletter', 'receipt', ...random.list(count, count, () => random.shuffle(KINDS)).flat()]
    .slice(0, count)
    .map((kind) => ({ id: random.id('mail'), kind }));

export default defineLab({
  id: 'urgent-first',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 3,
  data: (random, vary) => {
    const count = vary.integer('each run has {} messages', 5, 60);
    const absent = KINDS.filter((kind) => vary.sometimes(`the first run has no \`${kind}\``));
    const isReversed = vary.sometimes('the ids do not rise');
    const [first, second] = [batch(random, count).filter(({ kind }) => !absent.includes(kind)), batch(random, count)];
    return isReversed ? { first: first.toReversed(), second: second.toReversed() } : { first, second };
  },
  story: ({ first, second }) => [
    run('outbox', { input: first }),
    run('outbox', { input: second, label: labelOf('more-mail') }),
    run(peer('mailer', [consume('mail', { prefetch: 1 })])),
  ],
  goals: [
    goal('few-levels', ({ queue }) => {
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
    goal('in-order', ({ queue, program, first, second }) => [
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
      queue('mail').keepsMessages(),
    ]),
  ],
});
