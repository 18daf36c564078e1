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

test('gives up on huge texts that share little, and still keeps their common start and end', () => {
  const text = (letter) => ['first', ...Array.from({ length: 30_000 }, (_, n) => letter + n), 'last'].join('\n');
  const rows = shown(text('a'), text('b'));
  expect(rows).toHaveLength(30_002);
  expect([rows[0], rows[1], rows.at(-2), rows.at(-1)]).toEqual(['first=first', 'a0|b0', 'a29999|b29999', 'last=last']);
});

test('finds the part of a line that changed, without splitting a character', () => {
  expect(splitAtChange('send(body, { a })', 'send(body)')).toEqual(['send(body', ', { a }', ')']);
  expect(splitAtChange('x🐇', 'x🐈')).toEqual(['x', '🐇', '']);
});

test('marks whole words', () => {
  expect(splitAtChange('c.createConfirmChannel()', 'c.createChannel()')).toEqual(['c.', 'createConfirmChannel', '()']);
});
