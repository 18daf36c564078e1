import { describe, expect, it } from 'vitest';
import { connect, createBroker } from './harness.ts';

const LAZY = { 'x-queue-mode': 'lazy' };

describe('where the second message of a queue lives', () => {
  it.each([
    ['4.2', {}, 2, 4092, 'queue-store', false],
    ['4.2', {}, 1, 4093, 'shared-store', false],
    ['4.2', { 'x-queue-version': 1 }, 1, 10, 'queue-store', false],
    ['4.2', { 'x-queue-type': 'quorum' }, 1, 10, 'raft-log', false],
    ['4.2', { 'x-queue-type': 'stream' }, 1, 10, 'stream-segment', false],
    ['3.13', {}, 2, 10, 'queue-index', false],
    ['3.13', { 'x-queue-version': 2 }, 2, 10, 'queue-store', false],
    ['3.10', {}, 1, 5000, 'memory', true],
    ['3.10', {}, 2, 10, 'queue-index', true],
    ['3.10', LAZY, 1, 10, 'queue-index', false],
  ])('on %s with %j, delivery mode %i and %i bytes: %s', (release, args, deliveryMode, bytes, place, inMemory) => {
    const { broker, of } = createBroker({ release });
    const client = connect(broker);
    client.declare('q', args);
    for (const body of ['first', 'x'.repeat(bytes)]) client.send('q', body, { deliveryMode });
    expect(of('enqueued')[1].storage).toEqual({ place, inMemory, safe: false });
  });
});

describe('notes about 4.3', () => {
  it('come once for each thing that it refuses or changes, and not otherwise', () => {
    const { broker, of } = createBroker();
    const client = connect(broker);
    client.declare('private', {}, { durable: false, exclusive: true });
    client.declare('quorum', { 'x-queue-type': 'quorum' });
    client.send('quorum', 'a');
    client.call('basic.reject', {
      ...client.call('basic.get', { queue: 'quorum' }),
      name: 'basic.reject',
      requeue: true,
    });
    expect(of('note')).toEqual([]);

    for (const name of 'ab') client.declare(name, { ...LAZY, 'x-queue-version': 1 }, { durable: false });
    client.send('quorum', 'b', { priority: 5 });
    client.call('basic.get', { queue: 'quorum' });
    client.call('basic.nack', { deliveryTag: 2, requeue: true });
    client.call('basic.qos', { prefetchCount: 1, global: true });
    expect(of('note').map(({ topic }) => topic.replace('4.3/', ''))).toEqual([
      'transient-queue',
      'queue-version',
      'quorum-priority',
      'quorum-nack',
      'global-qos',
    ]);
  });
});
