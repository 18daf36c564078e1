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

const EXISTING = ['orders.eu', 'orders.us', 'mail', 'exports'];
const ORDER_RULES = { maxLength: 50_000, overflow: 'reject-publish' } as const;
const SET_UP = `rabbitmqctl set_policy order-rules '^orders\\.' '{"max-length": ${ORDER_RULES.maxLength}, "overflow": "${ORDER_RULES.overflow}"}' --priority 5 --apply-to queues`;

function isConverted({ queue }: Evidence, name: string) {
  const { state } = queue(name);
  if (!state) return queue(name).exists();
  const expected = `\`${name}\` on CQv2`;
  const { queueVersion, policy } = state.info.settings;
  if (queueVersion === 2) return met(expected);
  const why = policy
    ? `The one policy that applies to it is \`${policy}\`, which does not set \`queue-version\` to 2.`
    : 'No policy applies to it, and on 3.13 the default is version 1.';
  return missed({ expected, seen: 'CQv1', why, event: (state.queue.changes.at(-1) ?? state.queue.began).id });
}

function wasNeverConverted({ queue }: Evidence) {
  const { state } = queue('exports');
  if (!state) return queue('exports').exists();
  const expected = '`exports` on CQv1 throughout';
  const change = state.queue.changes.find(
    (event) => event.type === 'queue-settings-changed' && event.settings.queueVersion === 2,
  );
  if (!change) return met(expected);
  const why =
    'A policy converts every queue that it matches as soon as it is set, even if you take it back afterwards.';
  return missed({ expected, seen: 'it was converted', why, event: change.id });
}

export default defineLab({
  id: 'move-to-v2',
  release: '3.13',
  timing: { networkMs: 20, diskMs: 100 },
  plays: 1,
  data: (random) => ({
    backlogs: EXISTING.map((name) => ({ name, items: random.orders(3, 6) })),
    later: `orders.${random.pick(['asia', 'africa', 'pacific'])}-${random.integer(2, 99)}`,
  }),
  story: ({ backlogs, later }) => [
    arrange(
      labelOf('declare'),
      backlogs.flatMap(({ name, items }) => [declareQueue(name), publish(items, { key: name })]),
    ),
    rabbitmqctl(SET_UP, { label: labelOf('set-up') }),
    rabbitmqctl({ file: 'convert.sh' }),
    run(peer('team', [declareQueue(later)]), { label: labelOf('later') }),
    rabbitmqctl('rabbitmqctl list_queues name messages policy', { label: labelOf('list') }),
  ],
  goals: [
    goal('converted', (context) => [
      context.program('rabbitmqctl').ranCleanly(),
      ...['orders.eu', 'orders.us', 'mail', context.later].map((name) => isConverted(context, name)),
    ]),
    goal('exports-untouched', wasNeverConverted),
    goal('nothing-lost', ({ queue, backlogs, later }) => [
      ...backlogs.flatMap(({ name, items }) => [queue(name).wasKept(), queue(name).holds(items)]),
      ...['orders.eu', 'orders.us', later].flatMap((name) => [
        queue(name).has(ORDER_RULES),
        queue(name).keepsMessages({ upTo: ORDER_RULES.maxLength }),
      ]),
      ...['mail', 'exports'].map((name) => queue(name).keepsMessages()),
    ]),
  ],
});
