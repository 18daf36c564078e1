// Each slip is made in a sound lab. The line that is blamed must be the one that now holds it.
import { expect, test } from 'vitest';
import { firstProblem, parseLab } from './support.ts';

const SOUND = `id: small
title: 404
release: 3.10
brief: It costs $price.
data:
  - { name: more, is: range, when: "{} more", min: 0, max: 9 }
  - { name: orders, is: orders, min: 1, max: 2 + $more }
story:
  - { do: run, program: send, input: $orders, within: 5 seconds }
  - { do: checkpoint, name: sent }
  - { do: stop, program: "send#2" }
  - { do: killNode, node: 1 }
  - do: runPeer
    peer: shop
    actions:
      - { do: publish, items: [$orders], key: $item.id }
      - { do: consume, queue: q, rejectIf: not $item.valid }
goals:
  - id: kept
    title: Kept
    checks:
      - { check: holds, queue: q, items: $orders, at: sent, from: send }
      - { check: hasLength, queue: q, atMost: 3 }
hidden:
  - goals:
      - id: secret
        title: Secret
        checks:
          - { check: finished, program: shop }
`;

test('numbers are text where text is wanted, and the words may hold a dollar sign', () => {
  expect(parseLab(SOUND).value).toMatchObject({ title: '404', release: '3.10', brief: 'It costs $price.' });
});

// biome-ignore format: a table
const SLIPS = [
  ['do: run,', 'do: runs,', '`do` must be one of: arrange, run,'],
  ['within:', 'withinn:', 'Did you mean `within`?'],
  ['input: $orders', 'input: $order', 'There is no data called `order`. Did you mean `$orders`?'],
  ['input: $orders', 'input: orders', 'For the data of that name, write `$orders`.'],
  ['items: $orders', 'items: $more', '`items` must be a list, such as $orders or [a, b], and is 0.'],
  ['min: 0', 'min: count($orders)', '`$orders` can be used only below its entry in `data`.'],
  ['min: 0', 'min: 10', 'the usual one between the least and the most.'],
  ['name: orders', 'name: more', 'There is other data called `more`.'],
  ['name: more', 'name: item', '`item` has a meaning already.'],
  ['2 + $more', '2 + $more *', 'The formula `2 + $more *` ends too soon.'],
  ['2 + $more', '2 - $more', '`max` must be at least 1, and is -7.'],
  ['2 + $more', '2 + $more / 2', '`max` must be a whole number, and is 6.5.'],
  ['2 + $more', '2 + 1 / $more', 'This divides by zero'],
  ['2 + $more', 'size($more)', 'calls `size`, and the functions are count,'],
  ['5 seconds', '5 weeks', 'cannot have `weeks` there.'],
  ['5 seconds', '$orders + 1', 'This needs a number, and `$orders` is a list.'],
  ['5 seconds', '$each', '`$each` can be used only where there is a `forEach`.'],
  ['$item.id', '$item.idd', '`$item.idd` is not there.'],
  ['$item.id', '$(1 + 2', 'lacks its closing bracket'],
  ['not $item.valid', '$item.valid = false', 'Compare with `==`.'],
  ['not $item.valid', 'not $itme.valid', 'There is no data called `itme`.'],
  ['peer: shop', 'peer: $item', '`$item` cannot be used in this field.'],
  ['node: 1', 'node: 2', '`node` is 2, and the lab has one node. Set `nodes: 3`.'],
  ['at: sent', 'at: send', 'The story has no checkpoint called "send". Did you mean "sent"?'],
  ['from: send', 'from: x', 'The story has no program or peer called "x". It has: send, shop.'],
  ['"send#2"', 'sends', 'no program or peer called "sends"'],
  ['finished, program: shop', 'finished, program: shops', 'Did you mean "shop"?'],
  ['queue: q, atMost: 3', 'queue: other', 'This check needs `atLeast`, `atMost` or both.'],
  ['- id: secret', '- id: kept # again', 'There is another goal called "kept".'],
  ['release: 3.10', 'release: 3.9', '`release` must be one of: 4.3, 4.2, 3.13, 3.10.'],
];

test.each(SLIPS)('%s → %s', (right, wrong, message) => {
  const text = SOUND.replace(right, () => wrong);
  const at = text.split('\n').find((line, index) => line !== SOUND.split('\n')[index]);
  expect(firstProblem(text)).toEqual({ at: at.trim(), message: expect.stringContaining(message) });
});
