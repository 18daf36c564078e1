import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '@/lib/grader/random-data.ts';
import { fill } from '@/lib/lab-format/formula/evaluate.ts';
import { Scope } from '@/lib/lab-format/formula/scope.ts';
import { literalText } from '@/lib/lab-format/formula/template.ts';
import { valuesOf } from './support.ts';

const DATA = { n: 7, name: 'eu', list: [1, 2], none: [], order: { id: 'a', tags: ['x'] } };
const filled = (value) => fill(value, new Scope(new Map(Object.entries(DATA))));

test.each([
  ['$(1 + 2 * $n - 10 / 4)', 12.5],
  ['$(10 - 3 - 2)', 5],
  ['$(($n + 1) % 3)', 2],
  ['$(-$n + 1)', -6],
  ['$(1 minute + 1.5 s * count($list) + 2 ms)', 63_002],
  ['$(2 hours + 1 day + 1 min)', 93_660_000],
  ["$($name == 'eu' and not $n < 7 or false)", true],
  ['$(not $none and not $order.missing and $order.missing == null)', true],
  ['$(if($n >= 8, 1 / 0, floor(max($n, 2) / min(2, 9))))', 3],
  ["$(startsWith($name, 'e') and endsWith($name, 'u') and contains($list, 2) and $n != 8)", true],
  ["<$(repeat(')', 2))>", '<))>'],
  ['$order', DATA.order],
  ['$order.tags.0', 'x'],
  ['$name.$n-$(name).x, $order.id.', 'eu.7-eu.x, a.'],
  ['$5, ^orders$ and $$name', '$5, ^orders$ and $name'],
  [
    ['$list', '$none', 3, ['$list'], { all: '$list' }],
    [1, 2, 3, [1, 2], { all: [1, 2] }],
  ],
])('%j', (written, value) => {
  expect(filled(written)).toEqual(value);
});

test('any text can be written so that it stands for itself', () => {
  const text = fc.string({ unit: fc.constantFrom('$', '(', ')', 'n', '.', '5', "'") });
  fc.assert(
    fc.property(text, (each) => filled(literalText(each)) === each),
    { seed: 1, numRuns: 1000 },
  );
});

test('orders are those that lab.ts would get from the seed', () => {
  const data = [{ name: 'orders', is: 'orders', min: 3, max: 9 }];
  for (const seed of [1, 2]) expect(valuesOf(data, seed).orders).toEqual(new Random(seed).orders(3, 9));
});

test('an edge case is added only in its own play, and what it does not give is made as usual', () => {
  const fields = [
    { name: 'id', is: 'id', prefix: 'job' },
    { name: 'pages', is: 'random', min: 1, max: 9 },
  ];
  const edgeCases = [{ when: 'one is empty', items: [{ pages: 0, quantity: 0 }] }];
  const variation = [{ kind: 'value', name: 'one is empty', value: 1 }];
  for (const kind of [{ is: 'records', fields }, { is: 'orders' }]) {
    const data = [{ name: 'all', min: 2, edgeCases, ...kind }];
    const usual = valuesOf(data).all;
    expect(usual).toHaveLength(2);
    expect(valuesOf(data, 1, variation).all).toMatchObject([
      ...usual,
      { id: expect.stringMatching(/-\d+$/), pages: 0, quantity: 0 },
    ]);
  }
});

test('a list is filtered, cut and reshaped', () => {
  const list = (more) => valuesOf([{ name: 'l', is: 'list', of: [1, 2, 3, 4, 5, 6], ...more }]).l;
  expect(list({ where: '$item > 1', except: [3], first: 3, last: 2, as: '$index: $item' })).toEqual(['0: 4', '1: 5']);
  expect([list({ last: 0 }), list({ first: 0 }), list({ if: 'false' })]).toEqual([[], [], []]);
  expect(list({ last: 9 })).toHaveLength(6);
  expect(list({ shuffle: true })).toEqual(new Random(1).shuffle([1, 2, 3, 4, 5, 6]));
});
