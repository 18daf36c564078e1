import {
  arrange,
  declareQueue,
  defineLab,
  type Evidence,
  goal,
  labelOf,
  met,
  missed,
  peer,
  publish,
  rabbitmqctl,
  run,
} from 'warren/lab';

const LIMIT = 500_000;

function outOfMemory({ queue }: Evidence) {
  const { state } = queue('exports');
  if (!state) return queue('exports').exists();
  const expected = 'none of the backlog of `exports` in memory';
  const inMemory = state.ready.filter(({ storage }) => storage.inMemory);
  const [first] = inMemory;
  if (!first) return met(expected);
  const { policy, queueVersion } = state.info.settings;
  const why = [
    'On 3.10, a classic queue in its default mode keeps every message in memory, even once it is on disk.',
    queueVersion === 2 ? 'Version 2 of the storage does not change that.' : '',
    policy ? `The one policy that applies to this queue is \`${policy}\`.` : '',
  ];
  return missed({
    expected,
    seen: `${inMemory.length} messages`,
    why: why.filter(Boolean).join(' '),
    event: first.copy.began.id,
  });
}

function staysInMemory({ queue }: Evidence) {
  const { state } = queue('checkout');
  if (!state) return queue('checkout').exists();
  const expected = '`checkout` served from memory, as before';
  const why =
    'In lazy mode every message takes a trip to the disk and back, which is too slow for a customer who is waiting.';
  return state.info.settings.lazy
    ? missed({ expected, seen: 'it is lazy', why, event: state.queue.changes.at(-1)?.id })
    : met(expected);
}

export default defineLab({
  id: 'night-backlog',
  release: '3.10',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 1,
  data: (random, vary) => {
    const count = vary.integer('the backlog has {} messages', 2, 150, 30);
    return { rows: random.orders(count, count) };
  },
  story: ({ rows }) => [
    arrange(labelOf('declare'), [declareQueue('exports'), declareQueue('checkout')]),
    rabbitmqctl(`rabbitmqctl set_policy house-rules '.*' '{"max-length": ${LIMIT}}' --priority 1 --apply-to queues`, {
      label: labelOf('set-up'),
    }),
    rabbitmqctl({ file: 'fix.sh' }),
    run(peer('reports', [publish(rows, { key: 'exports' })]), { label: labelOf('backlog') }),
    rabbitmqctl('rabbitmqctl list_queues name messages messages_ram policy', {
      label: labelOf('morning-check'),
    }),
  ],
  goals: [
    goal('on-disk', (context) => [
      context.queue('exports').holds(context.rows),
      outOfMemory(context),
      context.queue('exports').keepsMessages({ upTo: LIMIT }),
    ]),
    goal('checkout-fast', (context) => [
      staysInMemory(context),
      context.queue('checkout').keepsMessages({ upTo: LIMIT }),
    ]),
    goal('settings-kept', ({ queue }) =>
      ['exports', 'checkout'].flatMap((name) => [queue(name).wasKept(), queue(name).has({ maxLength: LIMIT })]),
    ),
  ],
});
