import {
  advise,
  arrange,
  consume,
  declareQueue,
  defineLab,
  goal,
  peer,
  publish,
  type Random,
  rabbitmqctl,
  run,
} from 'warren/lab';

const noun = 'invoice';
const MAX_TRIES = 5;
const MAX_BYTES = 50_000_000;

const invoices = (random: Random) =>
  random.list(1, 2, () => ({ id: random.id('invoice'), cents: random.integer(500, 9000) }));

function renderer(flaky: { id: string }[], poison: { id: string }[]) {
  const fails = (id: unknown, earlierTries: number) =>
    poison.some((invoice) => invoice.id === id) || (earlierTries < 2 && flaky.some((invoice) => invoice.id === id));
  return peer('renderer', [
    consume('invoices', {
      prefetch: 1,
      workMs: 20,
      settle: ({ item, properties }) =>
        fails((item as { id?: string } | null)?.id, Number(properties.headers?.['x-delivery-count'] ?? 0))
          ? 'requeue'
          : 'ack',
    }),
  ]);
}

export default defineLab({
  id: 'failing-invoices',
  title: 'Incident: a few invoices leave no trace',
  brief: `
    Every month, a few invoices are never produced. They were confirmed into \`invoices\`, a quorum queue with no TTL
    and no length limit. The renderer’s authors swear that it never throws one away: when it fails, it always puts the
    message back. Its log has bursts of errors, which stop by themselves.

    You cannot change the renderer, and \`invoices\` has a backlog. You own \`topology.js\` and \`policies.sh\`, which
    run in that order.

    Some invoices fail twice and then work, and those must still be rendered, however long the backlog is. One that keeps failing may be tried at
    most 5 times, and must then be kept in \`invoices.failed\`. The queue must also go on following the operations
    team’s rule that is in \`policies.sh\` now.`,
  hints: [
    'Run it, and follow an invoice that is not rendered. Count its deliveries. Who removes it in the end?',
    'A quorum queue has a delivery limit even if you set none, and what passes it is dead-lettered or else dropped. A limit of N allows N + 1 deliveries.',
    'Only one policy applies to a queue, so add to the one that is there: `"delivery-limit": 4`, and a dead-letter exchange that leads to `invoices.failed`.',
  ],
  timing: { networkMs: 20, diskMs: 500 },
  plays: 2,
  data: (random) => {
    const [good, flaky, poison] = [invoices(random), invoices(random), invoices(random)];
    return { good, flaky, poison, all: random.shuffle([...good, ...flaky, ...poison]) };
  },
  story: ({ flaky, poison, all }) => [
    arrange('Declare `invoices`', [declareQueue('invoices', { type: 'quorum' })]),
    run(peer('billing', [publish(all, { key: 'invoices' })]), { label: 'A backlog builds up' }),
    run('topology'),
    rabbitmqctl({ file: 'policies.sh' }),
    run(renderer(flaky, poison), { withinMs: 5000 }),
  ],
  goals: [
    goal('rendered', 'Every invoice that can be rendered is', ({ program, queue, good, flaky }) => [
      program('renderer').acked([...good, ...flaky], { noun }),
      advise(
        queue('invoices').has({ messageTtlMs: undefined, expiresMs: undefined, maxLength: undefined }),
        'It would cost good invoices when the backlog is long.',
      ),
    ]),
    goal('kept', 'The others are kept in `invoices.failed`', ({ queue, poison }) => [
      queue('invoices.failed').holds(poison, { noun, from: 'billing', deadLettered: 'delivery_limit' }),
      queue('invoices.failed').keepsMessages(),
      queue('invoices.failed').has({ durable: true }),
    ]),
    goal('bounded', 'No invoice is tried more than five times', ({ queue, all }) =>
      queue('invoices').each(all, `at most ${MAX_TRIES} deliveries`, ({ copy }, { id }) => {
        const tries = copy.events.filter(({ type }) => type === 'delivered').length;
        return tries > MAX_TRIES
          ? { seen: `${tries} of \`${id}\``, why: `It was delivered once, and then again ${tries - 1} times.` }
          : undefined;
      }),
    ),
    goal('rule-kept', 'The operations team’s rule still applies', ({ queue }) =>
      queue('invoices').has({ maxLengthBytes: MAX_BYTES, overflow: 'reject-publish' }),
    ),
  ],
});
