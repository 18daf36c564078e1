import {
  arrange,
  declareQueue,
  defineLab,
  type Evidence,
  goal,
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
  title: 'Incident: out of memory every night',
  brief: `
    This broker runs RabbitMQ 3.10, and cannot be upgraded until spring. Every night the queue \`exports\` fills up, since its
    consumer starts only at six, and every night the broker runs short of memory. The messages are persistent, and the disk
    is nearly empty.

    Put \`rabbitmqctl\` commands in \`fix.sh\`, which is run in the evening. Tonight, none of the backlog of \`exports\` may stay in
    memory, and none may be lost, however long it waits. The queue \`checkout\` is always short, has customers waiting on it, and must be served from memory
    as it is now. Neither queue may be deleted, or lose a setting that it has today.`,
  hints: [
    'Run it as it is. The listings show how many messages are in memory, and which policy each queue has.',
    'On this release, one policy key sends a backlog to disk and frees its memory. It is not the storage version.',
    'Only one policy applies to a queue. Give `exports` its own, with a higher `--priority`, that has `"queue-mode": "lazy"` and repeats what the old one says.',
  ],
  release: '3.10',
  timing: { networkMs: 20, diskMs: 500 },
  plays: 1,
  data: (random, vary) => {
    const count = vary.integer('the backlog has {} messages', 2, 150, 30);
    return { rows: random.orders(count, count) };
  },
  story: ({ rows }) => [
    arrange('The two queues are declared', [declareQueue('exports'), declareQueue('checkout')]),
    rabbitmqctl(`rabbitmqctl set_policy house-rules '.*' '{"max-length": ${LIMIT}}' --priority 1 --apply-to queues`, {
      label: 'Long ago, an operator sets things up',
    }),
    rabbitmqctl({ file: 'fix.sh' }),
    run(peer('reports', [publish(rows, { key: 'exports' })]), { label: 'The night’s backlog builds up' }),
    rabbitmqctl('rabbitmqctl list_queues name messages messages_ram policy', {
      label: 'The morning check lists the queues',
    }),
  ],
  goals: [
    goal('on-disk', 'The backlog is all there, and none of it is in memory', (context) => [
      context.queue('exports').holds(context.rows),
      outOfMemory(context),
      context.queue('exports').keepsMessages({ upTo: LIMIT }),
    ]),
    goal('checkout-fast', '`checkout` is served as before', (context) => [
      staysInMemory(context),
      context.queue('checkout').keepsMessages({ upTo: LIMIT }),
    ]),
    goal('settings-kept', 'Both queues keep their settings', ({ queue }) =>
      ['exports', 'checkout'].flatMap((name) => [queue(name).wasKept(), queue(name).has({ maxLength: LIMIT })]),
    ),
  ],
});
