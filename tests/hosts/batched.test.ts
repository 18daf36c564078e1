import { expect, test, vi } from 'vitest';
import { batched } from '@/lib/hosts/node/batched.ts';

test('calls that arrive together share a query, each gets its own answer, and none is kept', async () => {
  const doubleAll = vi.fn(async (numbers) => numbers.map((number) => 2 * number));
  const double = batched(doubleAll);
  const numbers = Array.from({ length: 60 }, (_, index) => index);
  expect(await Promise.all(numbers.map(double))).toEqual(numbers.map((number) => 2 * number));
  expect(await double(1)).toBe(2);
  expect(doubleAll.mock.calls.map(([asked]) => asked.length)).toEqual([50, 10, 1]);
});

test('a call that is at fault fails alone', async () => {
  const ask = batched(async (asked) => (asked.includes('bad') ? Promise.reject(new Error('bad')) : asked));
  const outcomes = await Promise.allSettled(['a', 'bad', 'b'].map(ask));
  expect(outcomes.map(({ value, reason }) => value ?? reason.message)).toEqual(['a', 'bad', 'b']);
  expect(outcomes[1].status).toBe('rejected');
});

test('an outage reaches its whole batch at once, and not the next', async () => {
  const down = Object.assign(new Error('down'), { code: 'P1001' });
  const ask = batched(vi.fn(async (asked) => asked).mockRejectedValueOnce(down));
  const outcomes = await Promise.allSettled([ask('a'), ask('b')]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect(await ask('c')).toBe('c');
});
