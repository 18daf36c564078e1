import { expect, test } from 'vitest';
import { Deliveries } from './fuzz/deliveries.mjs';
import { generate } from './fuzz/generate.mjs';
import { shrink } from './fuzz/shrink.mjs';

test('a seed always gives the same sequence, and the next seed another', () => {
  expect(generate(7, 50)).toHaveLength(50);
  expect(generate(7, 50)).toEqual(generate(7, 50));
  expect(generate(8, 50)).not.toEqual(generate(7, 50));
});

test('a hundred sequences reach every queue type, exchange type and way of settling', () => {
  const operations = Array.from({ length: 100 }, (_, seed) => generate(seed, 50)).flat();
  const seen = operations.flatMap(([, method, fields]) => [method, fields?.type, fields?.arguments?.['x-queue-type']]);
  const types = ['classic', 'quorum', 'stream', 'direct', 'fanout', 'topic', 'headers'];
  const settling = ['BasicAck', 'BasicNack', 'BasicReject', 'BasicRecover', 'TxCommit', 'TxRollback', 'SocketClose'];
  expect([...new Set(seen)]).toEqual(expect.arrayContaining([...types, ...settling]));
});

test('shrinking keeps only the operations and fields that a failure needs', async () => {
  const culprit = ['a1', 'QueueDeclare', { queue: '$q', durable: true, arguments: { 'x-bad': 1, 'x-fine': 2 } }];
  const isCulprit = ([, , fields]) => fields?.arguments?.['x-bad'] === 1;
  const shrunk = await shrink(generate(1, 50).with(20, culprit), async (operations) => operations.some(isCulprit));
  expect(shrunk).toEqual([['a1', 'QueueDeclare', { queue: '$q', arguments: { 'x-bad': 1 } }]]);
});

test('a delivery is picked by its consumer, whichever queue won the race for the first tag', () => {
  const tagOfFirst = (sources) => {
    const deliveries = new Deliveries();
    for (const [index, source] of sources.entries()) deliveries.add({ tag: index + 1, step: 1, source });
    return deliveries.take(0, false);
  };
  expect([tagOfFirst(['c1', 'c2']), tagOfFirst(['c2', 'c1'])]).toEqual([1, 2]);
});
