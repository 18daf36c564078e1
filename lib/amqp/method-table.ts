/** Every method of AMQP 0-9-1 as RabbitMQ speaks it: class id, method id, and fields in wire order. */

export type WireType = 'bit' | 'octet' | 'short' | 'long' | 'longlong' | 'shortstr' | 'longstr' | 'table';

const tune = { channelMax: 'short', frameMax: 'long', heartbeat: 'short' } as const;
const close = { replyCode: 'short', replyText: 'shortstr', classId: 'short', methodId: 'short' } as const;
const onQueue = { ticket: 'short', queue: 'shortstr' } as const;
const onExchange = { ticket: 'short', exchange: 'shortstr' } as const;
const address = { exchange: 'shortstr', routingKey: 'shortstr' } as const;
const delivery = { deliveryTag: 'longlong', redelivered: 'bit', ...address } as const;
const ending = { noWait: 'bit', arguments: 'table' } as const;
const flags = { passive: 'bit', durable: 'bit' } as const;
const link = { ticket: 'short', destination: 'shortstr', source: 'shortstr', routingKey: 'shortstr' } as const;

export const METHOD_TABLE = {
  'connection.start': [
    10,
    10,
    {
      versionMajor: 'octet',
      versionMinor: 'octet',
      serverProperties: 'table',
      mechanisms: 'longstr',
      locales: 'longstr',
    },
  ],
  'connection.start-ok': [
    10,
    11,
    { clientProperties: 'table', mechanism: 'shortstr', response: 'longstr', locale: 'shortstr' },
  ],
  'connection.secure': [10, 20, { challenge: 'longstr' }],
  'connection.secure-ok': [10, 21, { response: 'longstr' }],
  'connection.tune': [10, 30, tune],
  'connection.tune-ok': [10, 31, tune],
  'connection.open': [10, 40, { virtualHost: 'shortstr', capabilities: 'shortstr', insist: 'bit' }],
  'connection.open-ok': [10, 41, { knownHosts: 'shortstr' }],
  'connection.close': [10, 50, close],
  'connection.close-ok': [10, 51, {}],
  'connection.blocked': [10, 60, { reason: 'shortstr' }],
  'connection.unblocked': [10, 61, {}],
  'connection.update-secret': [10, 70, { newSecret: 'longstr', reason: 'shortstr' }],
  'connection.update-secret-ok': [10, 71, {}],

  'channel.open': [20, 10, { outOfBand: 'shortstr' }],
  'channel.open-ok': [20, 11, { channelId: 'longstr' }],
  'channel.flow': [20, 20, { active: 'bit' }],
  'channel.flow-ok': [20, 21, { active: 'bit' }],
  'channel.close': [20, 40, close],
  'channel.close-ok': [20, 41, {}],

  'access.request': [
    30,
    10,
    { realm: 'shortstr', exclusive: 'bit', passive: 'bit', active: 'bit', write: 'bit', read: 'bit' },
  ],
  'access.request-ok': [30, 11, { ticket: 'short' }],

  'exchange.declare': [
    40,
    10,
    { ...onExchange, type: 'shortstr', ...flags, autoDelete: 'bit', internal: 'bit', ...ending },
  ],
  'exchange.declare-ok': [40, 11, {}],
  'exchange.delete': [40, 20, { ...onExchange, ifUnused: 'bit', noWait: 'bit' }],
  'exchange.delete-ok': [40, 21, {}],
  'exchange.bind': [40, 30, { ...link, ...ending }],
  'exchange.bind-ok': [40, 31, {}],
  'exchange.unbind': [40, 40, { ...link, ...ending }],
  'exchange.unbind-ok': [40, 51, {}],

  'queue.declare': [50, 10, { ...onQueue, ...flags, exclusive: 'bit', autoDelete: 'bit', ...ending }],
  'queue.declare-ok': [50, 11, { queue: 'shortstr', messageCount: 'long', consumerCount: 'long' }],
  'queue.bind': [50, 20, { ...onQueue, ...address, ...ending }],
  'queue.bind-ok': [50, 21, {}],
  'queue.purge': [50, 30, { ...onQueue, noWait: 'bit' }],
  'queue.purge-ok': [50, 31, { messageCount: 'long' }],
  'queue.delete': [50, 40, { ...onQueue, ifUnused: 'bit', ifEmpty: 'bit', noWait: 'bit' }],
  'queue.delete-ok': [50, 41, { messageCount: 'long' }],
  'queue.unbind': [50, 50, { ...onQueue, ...address, arguments: 'table' }],
  'queue.unbind-ok': [50, 51, {}],

  'basic.qos': [60, 10, { prefetchSize: 'long', prefetchCount: 'short', global: 'bit' }],
  'basic.qos-ok': [60, 11, {}],
  'basic.consume': [
    60,
    20,
    { ...onQueue, consumerTag: 'shortstr', noLocal: 'bit', noAck: 'bit', exclusive: 'bit', ...ending },
  ],
  'basic.consume-ok': [60, 21, { consumerTag: 'shortstr' }],
  'basic.cancel': [60, 30, { consumerTag: 'shortstr', noWait: 'bit' }],
  'basic.cancel-ok': [60, 31, { consumerTag: 'shortstr' }],
  'basic.publish': [60, 40, { ticket: 'short', ...address, mandatory: 'bit', immediate: 'bit' }],
  'basic.return': [60, 50, { replyCode: 'short', replyText: 'shortstr', ...address }],
  'basic.deliver': [60, 60, { consumerTag: 'shortstr', ...delivery }],
  'basic.get': [60, 70, { ...onQueue, noAck: 'bit' }],
  'basic.get-ok': [60, 71, { ...delivery, messageCount: 'long' }],
  'basic.get-empty': [60, 72, { clusterId: 'shortstr' }],
  'basic.ack': [60, 80, { deliveryTag: 'longlong', multiple: 'bit' }],
  'basic.reject': [60, 90, { deliveryTag: 'longlong', requeue: 'bit' }],
  'basic.recover-async': [60, 100, { requeue: 'bit' }],
  'basic.recover': [60, 110, { requeue: 'bit' }],
  'basic.recover-ok': [60, 111, {}],
  'basic.nack': [60, 120, { deliveryTag: 'longlong', multiple: 'bit', requeue: 'bit' }],

  'confirm.select': [85, 10, { noWait: 'bit' }],
  'confirm.select-ok': [85, 11, {}],

  'tx.select': [90, 10, {}],
  'tx.select-ok': [90, 11, {}],
  'tx.commit': [90, 20, {}],
  'tx.commit-ok': [90, 21, {}],
  'tx.rollback': [90, 30, {}],
  'tx.rollback-ok': [90, 31, {}],
} as const satisfies Record<string, readonly [number, number, Record<string, WireType>]>;
