// Whatever is done to a lab.yaml, it is refused with a line, or read into a lab that can be played.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { gradeLab } from '@/lib/grader/grade-lab.ts';
import { outlineOf } from '@/lib/grader/outline.ts';
import { calculate } from '@/lib/lab-format/formula/evaluate.ts';
import { Scope } from '@/lib/lab-format/formula/scope.ts';
import { labFileSchema } from '@/lib/lab-format/lab-file.ts';
import { mistakesIn } from '@/lib/lab-format/mistake.ts';
import { readLab } from '@/lib/lab-format/read/lab.ts';
import { mutated } from '../support/mutations.ts';
import { parseLab } from './support.ts';

const COURSE = 'content/rabbitmq';
const TEXTS = readdirSync(COURSE, { recursive: true })
  .filter((path) => path.endsWith('lab.yaml'))
  .sort()
  .map((path) => readFileSync(join(COURSE, path), 'utf8'))
  .filter((text) => /^story:/m.test(text));

const PIECES = [
  '$',
  '$(',
  ')',
  '$item',
  '$each',
  '&a ',
  '*a',
  ': ',
  '\n',
  '- ',
  '{',
  '}',
  '[',
  ']',
  '"',
  '!!binary ',
  '<<: ',
  '__proto__',
  '1e999',
  '-1',
  '\0',
];
const ODD = [
  null,
  true,
  0,
  -1,
  0.5,
  3,
  2001,
  1e300,
  '',
  'x',
  'é'.repeat(200),
  '$item',
  '$each',
  '$orders',
  '$more',
  '$(null)',
  '1 / 0',
  [],
  [[]],
  [null],
  {},
  { a: [{ b: null }] },
];

/** With no answer, each of the student's programs ends at once, and the peers still do their part. */
async function expectPlayable(file) {
  const module = readLab(file);
  expect(outlineOf(module.lab).id).toBe(file.id);
  const { labFault } = await gradeLab(module, { runtime: {}, files: {}, seed: 1 });
  expect(labFault).toBeNull();
}

test('at least 15 shipped labs are data', () => {
  expect(TEXTS.length).toBeGreaterThanOrEqual(15);
});

test('slips in the text', async () => {
  const texts = fc.oneof(...TEXTS.map((text) => mutated(text, PIECES)));
  const property = fc.asyncProperty(texts, async (text) => {
    const { value, problems } = parseLab(text);
    if (value) return expectPlayable(value);
    expect(problems.length).toBeGreaterThan(0);
    for (const { line, message } of problems) {
      expect(line).toBeLessThanOrEqual(text.split('\n').length);
      expect(message).not.toMatch(/Cannot read|is not a function|is not iterable|call stack/);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

const placesIn = (value) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

test('odd values in any field', async () => {
  const labs = TEXTS.map((text) => JSON.stringify(parse(text)));
  let played = 0;
  const property = fc.asyncProperty(
    fc.constantFrom(...labs),
    fc.nat(),
    fc.constantFrom(...ODD, undefined),
    async (json, at, odd) => {
      const lab = JSON.parse(json);
      const places = placesIn(lab);
      const [holder, key] = places[at % places.length];
      holder[key] = odd === undefined ? undefined : structuredClone(odd);
      const { data } = labFileSchema.safeParse(lab);
      if (!data) return;
      played++;
      await expectPlayable(data);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
  expect(played).toBeGreaterThan(30);
});

test('any formula gives a value or a mistake', () => {
  const words = [
    '1',
    '0',
    '2.5',
    'days',
    '$n',
    '$l',
    '$r',
    '$r.a',
    '$t',
    "'x'",
    '"',
    '(',
    ')',
    ',',
    '+',
    '-',
    '*',
    '/',
    '%',
    '==',
    '<',
    'and',
    'not',
    'if(',
    'count(',
    'repeat(',
    'contains(',
    '$(',
  ];
  const data = new Map(Object.entries({ n: 1e308, l: [1], r: { a: null }, t: 'text' }));
  const property = fc.property(fc.array(fc.constantFrom(...words), { maxLength: 7 }), (picked) => {
    let value: unknown;
    const mistakes = mistakesIn([], () => {
      value = calculate(picked.join(' '), new Scope(data));
    });
    return mistakes.length === 1 || typeof value !== 'number' || Number.isFinite(value);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
