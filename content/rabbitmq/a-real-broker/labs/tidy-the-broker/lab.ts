import {
  advise,
  arrange,
  bindQueue,
  consume,
  declareExchange,
  declareQueue,
  defineLab,
  goal,
  labelOf,
  met,
  peer,
  publish,
  rabbitmqctl,
  start,
} from 'warren/lab';

const noun = 'order';
const FEEDS = ['feed-a', 'feed-b', 'feed-c', 'feed-d', 'feed-e'];

export default defineLab({
  id: 'tidy-the-broker',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 100 },
  plays: 2,
  data: (random) => ({ orders: random.orders(3, 5), returns: random.orders(2, 4), tests: random.orders(6, 9) }),
  story: ({ orders, returns, tests }) => [
    arrange(labelOf('set-up'), [
      ...['sales', 'returns', 'load-test'].map((name) => declareExchange(name, 'fanout')),
      ...FEEDS.map((name) => declareQueue(name)),
      ...['feed-a', 'feed-c', 'feed-e'].map((name) => bindQueue(name, 'sales')),
      bindQueue('feed-b', 'load-test'),
      bindQueue('feed-d', 'returns'),
      publish(orders, { exchange: 'sales' }),
      publish(returns, { exchange: 'returns' }),
      publish(tests, { exchange: 'load-test' }),
    ]),
    start(peer('packer', [consume('feed-a', { prefetch: 1, settle: 'hold' })])),
    rabbitmqctl({ file: 'commands.sh' }),
  ],
  goals: [
    goal('abandoned-gone', ({ queue, program }) => {
      const left = ['feed-c', 'feed-e'].filter((name) => queue(name).state);
      const expected = 'no queue that is bound to `sales` and has no consumer';
      const why =
        'List the bindings, and the consumers of each queue, to see which. Purging leaves a queue to fill again.';
      if (left.length === 0) return met(expected);
      return [program('rabbitmqctl').ranCleanly(), { met: false, expected, seen: `${left.length}`, why }];
    }),
    goal('tests-emptied', ({ queue }) => {
      const left = queue('feed-b').state?.ready.length;
      const expected = 'nothing in the queue that is bound to `load-test`';
      const why = 'List the bindings to see which queue that is.';
      if (left) return { met: false, expected, seen: `${left} messages`, why };
      return advise(queue('feed-b').keepsMessages(), 'The next test needs the queue as it was.');
    }),
    goal('rest-untouched', ({ queue, program, orders, returns }) => [
      queue('feed-a').holds(orders, { noun }),
      queue('feed-d').holds(returns, { noun: 'return' }),
      queue('feed-a').keepsMessages(),
      queue('feed-d').keepsMessages(),
      program('packer').ranCleanly(),
    ]),
  ],
});
