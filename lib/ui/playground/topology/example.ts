const queue = (name: string, args: object = {}) => ({ name, durable: true, arguments: args });
const quorum = (name: string, args: object = {}) => queue(name, { 'x-queue-type': 'quorum', ...args });
const bind = (source: string, destination: string, key = '') => ({
  source,
  destination,
  destination_type: 'queue',
  routing_key: key,
});

/** A small shop, with the mistakes that real ones have. */
export const EXAMPLE_EXPORT = JSON.stringify({
  rabbit_version: '4.3.0',
  vhosts: [{ name: 'shop' }],
  policies: [
    {
      name: 'park-failures',
      pattern: '^billing\\.',
      'apply-to': 'queues',
      definition: { 'dead-letter-exchange': 'failed' },
    },
    { name: 'cap-invoices', pattern: '^billing\\.invoices$', priority: 5, definition: { 'max-length': 10_000 } },
  ],
  exchanges: [
    { name: 'orders', type: 'topic' },
    { name: 'failed', type: 'direct' },
    { name: 'prices', type: 'fanout' },
  ],
  queues: [
    quorum('billing.invoices'),
    quorum('billing.refunds'),
    quorum('shipping', {
      'x-max-length': 50_000,
      'x-overflow': 'reject-publish',
      'x-dead-letter-exchange': 'failed',
      'x-dead-letter-routing-key': 'parked',
      'x-dead-letter-strategy': 'at-least-once',
    }),
    quorum('parked', { 'x-delivery-limit': -1 }),
    queue('emails'),
    queue('price-cache', { 'x-message-ttl': 60_000 }),
  ],
  bindings: [
    bind('orders', 'shipping', 'order.paid'),
    bind('orders', 'billing.refunds', 'order.refunded'),
    bind('orders', 'billing.invoices', 'order.paid'),
    bind('orders', 'emails', 'order.*'),
    bind('failed', 'parked', 'parked'),
    bind('prices', 'price-cache'),
  ],
});
