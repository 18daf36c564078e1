import {
  advance,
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

const DISK_BYTES = 500_000;
const MOST_BYTES = 300_000;
const KEPT_BYTES = 50_000;
const SMALLEST_BYTES = 1000;
const LARGEST_BYTES = 20_000;
const OLD_CACHES = ['cache.photos', 'cache.maps'];

type Context = Evidence & { caches: string[] };

function bounded({ queue, caches }: Context) {
  const expected = 'limits that add up to 300,000 bytes at most';
  let total = 0;
  for (const name of caches) {
    const { state } = queue(name);
    if (!state) return queue(name).exists();
    const { maxLength = Infinity, maxLengthBytes = Infinity } = state.info.settings;
    total += Math.min(maxLengthBytes, maxLength * LARGEST_BYTES);
    if (total < Infinity) continue;
    const why = 'If its consumer stops, it grows until the alarm blocks every publisher.';
    return missed({ expected, seen: `\`${name}\` has no length limit`, why, event: state.queue.began.id });
  }
  if (total <= MOST_BYTES) return met(expected);
  const why = 'A limit applies to each queue separately. All three can be full at once, with previews of 20 kB.';
  return missed({ expected, seen: `room for ${total} bytes`, why });
}

function keepsNewest({ queue }: Evidence, name: string) {
  const expected = `\`${name}\` keeps its newest 50,000 bytes`;
  const { state } = queue(name);
  if (!state) return queue(name).exists();
  const { maxLength = Infinity, maxLengthBytes = Infinity, overflow = 'drop-head' } = state.info.settings;
  const miss = (seen: string, why: string) => missed({ expected, seen, why, event: state.queue.changes.at(-1)?.id });
  if (overflow !== 'drop-head')
    return miss(`\`${overflow}\``, 'When it is full, it keeps the oldest and refuses the newest.');
  if (maxLengthBytes < KEPT_BYTES) return miss(`a limit of ${maxLengthBytes} bytes`, 'That is too little room.');
  if (maxLengthBytes < KEPT_BYTES + LARGEST_BYTES - SMALLEST_BYTES)
    return miss(
      `a limit of ${maxLengthBytes} bytes`,
      'Previews are dropped whole. Dropping one of 20 kB can leave less than 50,000 bytes.',
    );
  if (maxLength * SMALLEST_BYTES >= KEPT_BYTES) return met(expected);
  return miss(`a limit of ${maxLength} messages`, 'With previews of 1 kB, that is too little room.');
}

export default defineLab({
  id: 'blocked-checkout',
  alsoOn: '4.3',
  diskSpace: DISK_BYTES,
  timing: { networkMs: 20, diskMs: 100 },
  plays: 1,
  data: (random) => {
    const newCache = `cache.${random.pick(['videos', 'covers', 'charts', 'avatars'])}-${random.integer(2, 99)}`;
    return { newCache, caches: [...OLD_CACHES, newCache], waiting: random.orders(30, 35), later: random.orders(2, 3) };
  },
  story: ({ newCache, caches, waiting, later }) => {
    const previews = (name: string, count: number, bytes: number) =>
      publish(
        Array.from({ length: count }, (_, index) => `preview ${index + 1} `.padEnd(bytes, '.')),
        { key: name },
      );
    return [
      arrange(labelOf('declare'), [
        ...['orders', ...OLD_CACHES].map((name) => declareQueue(name)),
        publish(waiting, { key: 'orders' }),
      ]),
      run(
        peer('previewer', [
          previews('cache.maps', 5, SMALLEST_BYTES),
          previews('cache.photos', DISK_BYTES / LARGEST_BYTES, LARGEST_BYTES),
        ]),
        { label: labelOf('flood'), withinMs: 5000 },
      ),
      rabbitmqctl('rabbitmqctl list_queues name messages', { label: labelOf('list') }),
      rabbitmqctl({ file: 'fix.sh' }),
      advance(2000, { label: labelOf('clearing') }),
      run(peer('previewer', [declareQueue(newCache), ...caches.map((name) => previews(name, 9, LARGEST_BYTES))]), {
        label: labelOf('next-day'),
        withinMs: 5000,
      }),
      run(peer('checkout', [publish(later, { key: 'orders' })]), { label: labelOf('checkout'), withinMs: 5000 }),
    ];
  },
  goals: [
    goal('unblocked', ({ program }) => [program('rabbitmqctl').ranCleanly(), program('checkout').wasNeverBlocked()]),
    goal('bounded', (context) => [context.program('rabbitmqctl').ranCleanly(), bounded(context)]),
    goal('newest-kept', (context) =>
      context.caches.flatMap((name) => [
        context.queue(name).wasKept(),
        keepsNewest(context, name),
        context.queue(name).keepsMessages({ upTo: 1 }),
      ]),
    ),
    goal('orders-kept', ({ queue, waiting }) => [
      queue('orders').wasKept(),
      queue('orders').holds(waiting, { noun: 'order', allowOthers: true }),
      queue('orders').keepsMessages(),
    ]),
  ],
});
