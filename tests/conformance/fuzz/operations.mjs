// Makers of random operations. Each takes the `world` that generate.mjs keeps and returns `[channel, method, fields]`,
// or several. The world is only a guess at the broker's state: a wrong guess tests an error path.
import * as values from './values.mjs';

const QUEUES = ['$q1', '$q2', '$q3'];
const EXCHANGES = ['$x1', '$x2', '$x3'];

const channel = ({ random, channels }) => random.pick(channels);
const mistake = ({ random, mistakeRate }) => random.chance(mistakeRate);
const nowait = ({ random }) => random.flag(0.05);
const unused = (names, known) => names.filter((name) => !known.has(name));

function queue(world) {
  const known = [...world.queues.keys()];
  return known.length === 0 || mistake(world) ? world.random.pick(QUEUES) : world.random.pick(known);
}

/** Mostly a queue that supports get and purge. */
function ordinaryQueue(world) {
  const known = [...world.queues].filter(([, fields]) => fields.arguments['x-queue-type'] !== 'stream');
  return known.length === 0 || mistake(world) ? queue(world) : world.random.pick(known)[0];
}

function exchange(world) {
  const known = [...world.exchanges.keys()];
  return known.length === 0 || mistake(world) ? world.random.pick([...EXCHANGES, '']) : world.random.pick(known);
}

/** Mostly a channel that has had deliveries. */
const receiver = (world) =>
  world.receivers.length > 0 ? world.random.pick(world.receivers.slice(-3)) : channel(world);

function deadLettering(world, type) {
  const { random } = world;
  const target = random.chance(world.exchanges.size > 0 ? 0.5 : 0.95)
    ? { 'x-dead-letter-exchange': '', 'x-dead-letter-routing-key': random.pick(QUEUES) }
    : { 'x-dead-letter-exchange': exchange(world), ...random.some({ 'x-dead-letter-routing-key': ['a', 'b'] }, 0.3) };
  if (type !== 'quorum' || random.chance(0.85)) return target;
  return { ...target, 'x-dead-letter-strategy': 'at-least-once', 'x-overflow': 'reject-publish' };
}

function oddArgument({ random }) {
  const [key, choices] = random.pick(Object.entries(values.ODD_QUEUE_ARGUMENTS));
  return { [key]: random.pick(choices) };
}

function queueFields(world) {
  const { random } = world;
  const type = random.pick(world.types);
  const args = type === 'classic' && random.chance(0.7) ? {} : { 'x-queue-type': type };
  for (const feature of world.features) {
    const { types, choices } = values.QUEUE_FEATURES[feature];
    if (types.includes(type) && random.chance(0.5)) Object.assign(args, random.some(choices, 1));
  }
  if (type !== 'stream' && random.chance(world.deadLetterRate)) Object.assign(args, deadLettering(world, type));
  if (type !== 'classic' && !mistake(world)) return { durable: true, arguments: args };
  return { durable: random.flag(0.7), exclusive: random.flag(0.08), autoDelete: random.flag(0.15), arguments: args };
}

function binding(world, source) {
  const { random } = world;
  if (world.exchanges.get(source)?.type !== 'headers' && !mistake(world)) {
    return { routingKey: random.pick(values.BINDING_KEYS) };
  }
  const match = mistake(world) ? random.pick(['some', 1]) : random.pick(values.MATCH_MODES);
  return { routingKey: '', arguments: { 'x-match': match, ...random.some(values.HEADERS, 0.3) } };
}

function routingKey({ random, bindings }) {
  const bound = random.chance(0.5) && random.pick(bindings);
  return bound ? bound[1].routingKey.replace(/[*#]/g, 'b') : random.pick(values.ROUTING_KEYS);
}

function properties(world) {
  const { random } = world;
  const hasHeaders = random.chance(0.4);
  const copies = { CC: [[queue(world)], ['a', 'b']], BCC: [[queue(world)], ['a']] };
  return {
    ...(random.chance(0.2) && random.some(values.PROPERTIES, 0.3)),
    deliveryMode: random.pick([undefined, undefined, 1, 2, 2]),
    priority: random.chance(world.priorityRate) ? random.pick(values.PRIORITIES) : undefined,
    expiration: random.chance(world.expirationRate) ? random.pick(values.EXPIRATIONS) : undefined,
    headers: hasHeaders
      ? { ...random.some(values.HEADERS, 0.4), ...random.some(values.ODD_HEADERS, 0.03), ...random.some(copies, 0.08) }
      : undefined,
    ...(mistake(world) && random.chance(0.4) && random.pick(values.ODD_PROPERTIES)),
  };
}

function settle(world, method, fields) {
  const { random } = world;
  const held = { pick: random.below(4), orGetFrom: ordinaryQueue(world) };
  const which = mistake(world) ? { deliveryTag: random.pick([0, 0, 1, 99]) } : held;
  return [receiver(world), method, { ...which, ...fields }];
}

function bind(world, method, ends, source) {
  const fields = { ...ends, ...binding(world, source) };
  world.bindings.push([method.replace('Bind', 'Unbind'), fields]);
  return [channel(world), method, { ...fields, nowait: nowait(world) }];
}

export const OPERATIONS = {
  declareQueue(world) {
    const { random } = world;
    const name = random.chance(0.04) ? '$named' : (random.pick(unused(QUEUES, world.queues)) ?? random.pick(QUEUES));
    const fields = queueFields(world);
    if (mistake(world)) Object.assign(fields.arguments, oddArgument(world));
    else if (!world.queues.has(name)) world.queues.set(name, fields);
    if (name === '$named') return [channel(world), 'QueueDeclare', { queue: '', ...fields }];
    return [channel(world), 'QueueDeclare', { queue: name, ...fields, nowait: nowait(world) }];
  },

  redeclareQueue(world) {
    const { random } = world;
    const name = queue(world);
    const fields = world.queues.get(name) ?? queueFields(world);
    const change = random.pick([
      {},
      {},
      { passive: true },
      random.some({ durable: [true, false], exclusive: [true, false], autoDelete: [true, false] }, 0.4),
      { arguments: { ...fields.arguments, ...oddArgument(world) } },
      { arguments: Object.fromEntries(Object.entries(fields.arguments).filter(() => random.chance(0.6))) },
    ]);
    return [channel(world), 'QueueDeclare', { queue: name, ...fields, ...change }];
  },

  deleteQueue(world) {
    const name = queue(world);
    const conditions = world.random.some({ ifUnused: [true], ifEmpty: [true] }, 0.2);
    if (Object.keys(conditions).length === 0) world.queues.delete(name);
    return [channel(world), 'QueueDelete', { queue: name, ...conditions, nowait: nowait(world) }];
  },

  purge: (world) => [channel(world), 'QueuePurge', { queue: ordinaryQueue(world), nowait: nowait(world) }],

  declareExchange(world) {
    const { random } = world;
    const name = random.pick(unused(EXCHANGES, world.exchanges)) ?? random.pick(EXCHANGES);
    const fresh = {
      type: random.pick(values.EXCHANGE_TYPES),
      durable: random.flag(0.5),
      autoDelete: random.flag(0.12),
      internal: random.flag(0.04),
      arguments: random.some({ 'alternate-exchange': EXCHANGES }, 0.2),
    };
    const fields = (random.chance(0.5) && world.exchanges.get(name)) || fresh;
    const odd = [{ type: 'random' }, { exchange: 'amq.$x' }, { exchange: '' }, { passive: true }];
    const change = mistake(world) && random.pick([...odd, { arguments: { 'alternate-exchange': 5 } }]);
    if (!change && !world.exchanges.has(name)) world.exchanges.set(name, fields);
    return [channel(world), 'ExchangeDeclare', { exchange: name, ...fields, ...change, nowait: nowait(world) }];
  },

  deleteExchange(world) {
    const fields = { exchange: exchange(world), ifUnused: world.random.flag(0.4) };
    if (!fields.ifUnused) world.exchanges.delete(fields.exchange);
    return [channel(world), 'ExchangeDelete', { ...fields, nowait: nowait(world) }];
  },

  bindQueue(world) {
    const source = exchange(world);
    return bind(world, 'QueueBind', { queue: queue(world), exchange: source }, source);
  },

  bindExchange(world) {
    const source = exchange(world);
    return bind(world, 'ExchangeBind', { source, destination: exchange(world) }, source);
  },

  unbind(world) {
    const unknown = ['QueueUnbind', { queue: queue(world), exchange: exchange(world), routingKey: 'a' }];
    return [channel(world), ...((!mistake(world) && world.random.pick(world.bindings)) || unknown)];
  },

  publish(world) {
    const { random } = world;
    const route = random.chance(world.routedRate)
      ? { exchange: exchange(world), routingKey: routingKey(world) }
      : { exchange: '', routingKey: queue(world) };
    const content = {
      body: random.chance(0.02) ? '' : `m${++world.published}`,
      padding: random.chance(0.1) ? random.pick([3, 10, 5000]) : undefined,
      properties: properties(world),
    };
    return [channel(world), 'BasicPublish', { ...route, mandatory: random.flag(0.25), ...content }];
  },

  get(world) {
    const on = channel(world);
    world.receivers.push(on);
    return [on, 'BasicGet', { queue: ordinaryQueue(world), noAck: world.random.flag(0.2) }];
  },

  consume(world) {
    const { random } = world;
    const [on, name] = [channel(world), queue(world)];
    world.receivers.push(on);
    const isStream = world.queues.get(name)?.arguments['x-queue-type'] === 'stream';
    const consumerTag = mistake(world) ? random.pick(['c1', '']) : `c${++world.consumers}`;
    const args = isStream
      ? { 'x-stream-offset': random.pick(values.STREAM_OFFSETS) }
      : random.some({ 'x-priority': [-1, 1, 5] }, 0.15);
    const fields = {
      queue: name,
      consumerTag,
      noAck: random.flag(isStream ? 0.03 : 0.15),
      exclusive: random.flag(0.06),
      nowait: consumerTag === '' ? undefined : nowait(world),
      arguments: mistake(world) ? random.pick(values.ODD_CONSUMER_ARGUMENTS) : args,
    };
    const limit = random.chance(isStream ? 0.95 : 0.5) && [on, 'BasicQos', { prefetchCount: 1 + random.below(3) }];
    return [limit, [on, 'BasicConsume', fields]].filter(Boolean);
  },

  cancel: (world) => [receiver(world), 'BasicCancel', { pick: world.random.below(4), nowait: nowait(world) }],
  ack: (world) => settle(world, 'BasicAck', { multiple: world.random.chance(0.3) }),
  nack: (world) =>
    settle(world, 'BasicNack', { multiple: world.random.chance(0.3), requeue: world.random.chance(0.6) }),
  reject: (world) => settle(world, 'BasicReject', { requeue: world.random.chance(0.5) }),
  qos: (world) => [
    channel(world),
    'BasicQos',
    { prefetchCount: world.random.below(4), global: world.random.flag(0.3) },
  ],
  recover: (world) => [receiver(world), 'BasicRecover', { requeue: !mistake(world) }],
  confirm: (world) => [channel(world), 'ConfirmSelect', { nowait: nowait(world) }],

  transaction(world) {
    const on = world.channels[0];
    const method = world.inTransaction
      ? world.random.weighted({ TxCommit: 6, TxRollback: 2, TxSelect: 2 })
      : 'TxSelect';
    world.inTransaction = true;
    return [on, method];
  },

  closeChannel: (world) => [receiver(world), 'ChannelClose'],
  closeConnection: (world) => [receiver(world), world.random.pick(['ConnectionClose', 'SocketClose'])],
};
