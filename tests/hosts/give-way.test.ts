import { expect, test } from 'vitest';
import { giveWay, inBatches } from '@/lib/hosts/node/give-way.ts';

test('those who wait go on in order, and what has become ready goes between them', async () => {
  const order = [];
  await Promise.all(
    ['first', 'second', 'third'].map(async (name) => {
      await giveWay();
      order.push(name);
      setImmediate(() => order.push('save'));
    }),
  );
  expect(order).toEqual(['first', 'save', 'second', 'save', 'third']);
});

test('a thread that never rests still lets them through', async () => {
  let gone = 0;
  const spin = () => gone < 3 && setImmediate(spin);
  spin();
  await Promise.all([1, 2, 3].map(() => giveWay().then(() => gone++)));
  expect(gone).toBe(3);
});

test('a long list is done in batches, with results in order and the event loop turning', async () => {
  const seen = [];
  const results = await inBatches([1, 2, 3, 4, 5], 2, (batch) => {
    seen.push(batch);
    setImmediate(() => seen.push('save'));
    return batch.map((item) => [item]);
  });
  expect(results).toEqual([[1], [2], [3], [4], [5]]);
  expect(seen).toEqual([[1, 2], 'save', [3, 4], 'save', [5]]);
});
