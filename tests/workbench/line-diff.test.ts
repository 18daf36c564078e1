import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffLines, splitAtChange } from '@/lib/ui/workbench/editor/line-diff.ts';

const shown = (left, right) =>
  diffLines(left, right).map((row) => `${row.left?.text ?? ''}${row.same ? '=' : '|'}${row.right?.text ?? ''}`);

test('pairs changed lines, and leaves a blank beside added and removed ones', () => {
  expect(shown('a\nb\nc\nd\n', 'a\nB\nc\nnew\nd\n')).toEqual(['a=a', 'b|B', 'c=c', '|new', 'd=d']);
  expect(shown('a\ngone\nb', 'a\nb')).toEqual(['a=a', 'gone|', 'b=b']);
});

test('sets aside line ends and indentation', () => {
  expect(diffLines('a\r\n  b\r\n', 'a\nb').every((row) => row.same)).toBe(true);
});

test('shows every line of both texts once, in order', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c', 'd'));
  const check = (left, right) => {
    const rows = diffLines(left.join('\n'), right.join('\n'));
    expect(rows.flatMap((row) => row.left?.text ?? [])).toEqual(left);
    expect(rows.flatMap((row) => row.right?.text ?? [])).toEqual(right);
    for (const row of rows.filter(({ same }) => same)) expect(row.left.text).toBe(row.right.text);
  };
  fc.assert(fc.property(lines, lines, check), { seed: 1 });
});

test('finds the part of a line that changed, without splitting a character', () => {
  expect(splitAtChange('send(body, { a })', 'send(body)')).toEqual(['send(body', ', { a }', ')']);
  expect(splitAtChange('x🐇', 'x🐈')).toEqual(['x', '🐇', '']);
});

test('marks whole words', () => {
  expect(splitAtChange('c.createConfirmChannel()', 'c.createChannel()')).toEqual(['c.', 'createConfirmChannel', '()']);
});
