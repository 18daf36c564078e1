import fc from 'fast-check';
import { rabbitmqctl } from '@/lib/broker/ctl/index.ts';
import { connect, createBroker } from './harness.ts';

const QUORUM = { 'x-queue-type': 'quorum' };
const DEAD = { 'x-dead-letter-exchange': 'amq.fanout' };

/** Each name has one declaration, so that most commands succeed. */
const QUEUES = {
  plain: [{}],
  transient: [{ 'x-expires': 5000 }, { durable: false }],
  private: [{}, { exclusive: true }],
  passing: [{ 'x-single-active-consumer': true }, { autoDelete: true }],
  ranked: [{ 'x-max-priority': 5, 'x-max-length': 3, 'x-message-ttl': 900, ...DEAD }],
  strict: [{ 'x-max-length': 1, 'x-overflow': 'reject-publish-dlx', ...DEAD }],
  quorum: [QUORUM],
  single: [
    {
      ...QUORUM,
      'x-single-active-consumer': true,
      'x-delivery-limit': -1,
      'x-consumer-timeout': 2000,
      'x-expires': 9000,
    },
  ],
  poison: [{ ...QUORUM, 'x-delivery-limit': 1, 'x-max-length': 3, ...DEAD }],
  slow: [
    {
      ...QUORUM,
      'x-consumer-timeout': 700,
      'x-max-length': 4,
      'x-delayed-retry-type': 'all',
      'x-delayed-retry-min': 200,
    },
  ],
  careful: [
    {
      ...QUORUM,
      ...DEAD,
      'x-max-length': 2,
      'x-overflow': 'reject-publish',
      'x-dead-letter-strategy': 'at-least-once',
    },
  ],
  stream: [{ 'x-queue-type': 'stream', 'x-max-length-bytes': 300, 'x-stream-max-segment-size-bytes': 200 }],
};

const POLICIES = [
  `set_policy p . '{"max-length":2}'`,
  `set_policy p . '{"ha-mode":"all"}'`,
  `set_policy p . '{"ha-mode":"exactly","ha-params":2,"ha-sync-mode":"automatic"}'`,
  `set_policy p . '{"queue-mode":"lazy","queue-version":2}'`,
  `set_operator_policy o . '{"message-ttl":50}'`,
  'clear_policy p',
  'sync_queue plain',
];

const CLIENT_STEPS = {
  declare: (client, { queue }) => client.declare(queue, ...QUEUES[queue]),
  bind: (client, { queue, flag }) => client.call('queue.bind', { queue, exchange: flag ? 'amq.fanout' : 'own' }),
  exchange: (client) => client.call('exchange.declare', { exchange: 'own', type: 'fanout', autoDelete: true }),
  publish: (client, { queue, flag, n }) =>
    client.send(queue, 'body', { deliveryMode: flag ? 2 : 1, priority: n, ...(n > 7 && { expiration: `${n * 20}` }) }),
  broadcast: (client) => client.call('basic.publish', { exchange: 'amq.fanout' }, 'body', { deliveryMode: 2 }),
  get: (client, { queue, flag }) => client.call('basic.get', { queue, noAck: flag }),
  consume(client, { queue, n }) {
    client.call('basic.qos', { prefetchCount: 1 + (n % 3), global: n === 9 });
    client.call('basic.consume', {
      queue,
      consumerTag: `${queue}${n % 2}`,
      noAck: n === 8,
      arguments: n === 7 ? { 'x-priority': 1 } : {},
    });
  },
  cancel: (client, { queue, n }) => client.call('basic.cancel', { consumerTag: `${queue}${n % 2}` }),
  settle(client, { flag, n }) {
    client.call(n < 4 ? 'basic.ack' : 'basic.nack', { deliveryTag: 0, multiple: true, requeue: flag });
  },
  reject(client, { flag }) {
    const { deliveryTag } = client.inbox.findLast((frame) => frame.deliveryTag) ?? {};
    if (deliveryTag) client.call('basic.reject', { deliveryTag, requeue: flag });
  },
  purge: (client, { queue }) => client.call('queue.purge', { queue }),
  delete: (client, { queue }) => client.call('queue.delete', { queue }),
  commit: (client) => client.call('tx.commit'),
  hangUp: (client) => client.server.socketClosed() ?? Object.assign(client, { closed: 'end' }),
  slow: (client, { flag }) => (flag ? client.server.pauseDeliveries() : client.server.resumeDeliveries()),
};

const FAULT_STEPS = {
  wait: ({ advance }, { n }) => advance(3 ** n),
  stop: ({ broker }, { node }) => broker.stopNode(node),
  kill: ({ broker }, { node }) => broker.killNode(node),
  start: ({ broker }, { node }) => broker.startNode(node),
  loseDisk: ({ broker }, { node }) => broker.loseDisk(node),
  cycle: ({ broker }, { flag }) => (flag ? broker.restart() : broker.crash()),
  drop: ({ broker }, { n }) => broker.dropConnection(broker.core.lastId.connection - (n % 3)),
  loseConfirm: ({ broker }) => broker.loseNextConfirm(),
  policy: ({ broker }, { n }) => rabbitmqctl(broker, POLICIES[n % POLICIES.length]),
};

const WEIGHTS = {
  publish: 12,
  broadcast: 4,
  declare: 3,
  consume: 5,
  settle: 6,
  get: 3,
  bind: 2,
  wait: 6,
  start: 5,
  policy: 2,
};

export const plays = fc.record({
  nodes: fc.constantFrom(1, 3, 3),
  release: fc.constantFrom('4.3', '4.3', '4.2', '4.2', '3.13', '3.10'),
  seed: fc.nat(),
  queues: fc.uniqueArray(fc.constantFrom(...Object.keys(QUEUES)), { minLength: 2, maxLength: 4 }),
  steps: fc.array(
    fc.record({
      kind: fc.oneof(
        ...Object.keys({ ...CLIENT_STEPS, ...FAULT_STEPS }).map((kind) => ({
          arbitrary: fc.constant(kind),
          weight: WEIGHTS[kind] ?? 1,
        })),
      ),
      who: fc.nat(2),
      queue: fc.nat(3),
      n: fc.nat(9),
      flag: fc.boolean(),
    }),
    { maxLength: 120, size: 'max' },
  ),
});

/** Plays the steps, with three clients that come back after errors. Then starts every node and lets things settle. */
export function play({ nodes, release, seed, queues, steps }, { afterStep = () => {}, ...options } = {}) {
  const world = createBroker({ nodes, release, seed, ...options });
  const { broker } = world;
  const clients = [];
  const everyClient = [];
  const clientFor = (who, node) => {
    const current = clients[who];
    if (current && !current.closed && !current.inbox.some(({ name }) => name.endsWith('.close'))) return current;
    current?.server.socketClosed();
    clients[who] = broker.isRunning(node) ? connect(broker, { node, actor: `client ${who}` }) : undefined;
    clients[who]?.call(who === 2 && seed % 3 === 0 ? 'tx.select' : 'confirm.select');
    if (clients[who]) everyClient.push(clients[who]);
    return clients[who];
  };
  const declarations = queues.map((_, index) => ({ kind: 'declare', who: index % 3, queue: index }));
  for (const step of [...declarations, ...steps]) {
    const details = { ...step, queue: queues[step.queue % queues.length], node: (step.who % nodes) + 1 };
    const client = step.kind in CLIENT_STEPS ? clientFor(step.who, details.node) : undefined;
    if (client) CLIENT_STEPS[step.kind](client, details);
    else FAULT_STEPS[step.kind]?.(world, details);
    afterStep(world);
  }
  for (let node = 1; node <= nodes; node++) broker.startNode(node);
  world.drain('work');
  return { ...world, clients: everyClient };
}
