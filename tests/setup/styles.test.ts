import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BREAKPOINTS } from '@/lib/ui/kit/theme/breakpoints.ts';

const sheets = readdirSync('lib/ui', { recursive: true })
  .filter((path) => path.endsWith('.css'))
  .map((path) => [path, readFileSync(`lib/ui/${path}`, 'utf8')]);

const everyMatch = (pattern) =>
  sheets.flatMap(([path, text]) => Array.from(text.matchAll(pattern), ([, found]) => ({ path, found })));

test('every font size is a token of the scale', () => {
  const tokens = everyMatch(/(--text-[\w-]+):/g).map(({ found }) => `var(${found})`);
  const sizes = everyMatch(/\sfont(?:-size)?: (?:italic )?(?:\d{3} )?([^\s;]+)/g);
  expect(sizes.length).toBeGreaterThan(100);
  expect(sizes.filter(({ found }) => found !== 'inherit' && !tokens.includes(found))).toEqual([]);
});

test('every query on a width uses a breakpoint', () => {
  const widths = everyMatch(/(?<=@(?:media|container)[^{]*)width\W+(\d+\w+)/g);
  const allowed = Object.values(BREAKPOINTS).map((width) => `${width}px`);
  expect(widths.length).toBeGreaterThan(20);
  expect(widths.filter(({ found }) => !allowed.includes(found))).toEqual([]);
});
