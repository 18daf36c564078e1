import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '@/lib/quiz/judge.ts';
import { drawExample } from '@/lib/quiz/paper.ts';
import { publicQuestion } from '@/lib/quiz/public-question.ts';
import { questionSchema } from '@/lib/quiz/schema.ts';
import { readNumber } from '@/lib/quiz/typed-answers.ts';
import { mutated } from '../support/mutations.ts';

const question = (fields) =>
  drawExample(questionSchema.parse({ id: 'q', prompt: 'Why?', explanation: 'secret', ...fields }));
const options = (...right) =>
  ['a', 'b', 'c', 'd'].map((id) => ({ id, text: id, correct: right.includes(id), feedback: `secret ${id}` }));

const single = question({ type: 'single', options: options('b') });
const multiple = question({ type: 'multiple', options: options('a', 'b', 'c') });
const trueFalse = question({ type: 'true-false', answer: false, feedback: { true: 'secret no' } });
const mistakes = [{ answer: 300, feedback: 'secret unit' }];
const numeric = question({ type: 'numeric', answer: 0.3, tolerance: 0.1, unit: 's', mistakes, feedback: 'secret' });
const text = question({ type: 'text', answers: ['secret key'] });
const all = [single, multiple, trueFalse, numeric, text];

test('a wrong choice gets its own feedback, and nothing of the key', () => {
  expect(judge(single, 'a')).toEqual({
    correct: false,
    credit: 0,
    feedback: [{ option: 'a', correct: false, text: 'secret a' }],
  });
  expect(judge(single, 'b')).toMatchObject({ correct: true, credit: 1, explanation: 'secret' });
  expect(judge(trueFalse, true)).toMatchObject({ correct: false, feedback: [{ option: 'true', text: 'secret no' }] });
  expect(judge(trueFalse, false).correct).toBe(true);
});

test.each([
  [['c', 'a', 'b'], 1],
  [['a', 'b'], 2 / 3],
  [['a', 'a', 'a'], 1 / 3],
  [['a', 'b', 'c', 'd'], 0],
  [['d'], 0],
])('multiple choice %j earns %d', (answer, credit) => {
  expect(judge(multiple, answer)).toMatchObject({ credit, correct: credit === 1 });
});

test('praise is for a right answer alone', () => {
  const praised = question({ type: 'text', answers: ['a'], praise: 'Well done!' });
  expect(['a', 'b'].map((answer) => judge(praised, answer).feedback)).toEqual([
    [{ correct: true, text: 'Well done!' }],
    [],
  ]);
});

test('a tolerance includes its ends', () => {
  const right = ['0.19', '0.2', '0,3 s', '0.4', '0.41'].map((answer) => judge(numeric, answer).correct);
  expect(right).toEqual([false, true, true, true, false]);
  expect(judge(numeric, '300').feedback[0].text).toBe('secret unit');
});

test.each([
  ['60,000', 60000],
  ['60\u202f000 MS', 60000],
  ['60_000ms', 60000],
  ['6e4', 60000],
  ['1,234.5', 1234.5],
  ['1.234,5', 1234.5],
  ['0,125', 0.125],
  ['−.5', -0.5],
  ['６０', 60],
  ['1.000.000', 1e6],
  ['60’000', 60000],
  ['–5', -5],
  ['2¹⁰', undefined],
  ['60 s', undefined],
  ['1,2,3', undefined],
  ['0x10', undefined],
  ['', undefined],
])('reads %j as %s', (typed, value) => expect(readNumber(typed, 'ms')).toBe(value));

test('a number is read back from each way of writing it', () => {
  const check = (cents, locale) => {
    const typed = (cents / 100).toLocaleString(locale, { minimumFractionDigits: 2 });
    return readNumber(`${typed} ms`, 'ms') === cents / 100;
  };
  const locales = fc.constantFrom('en', 'de', 'de-CH', 'fr', 'sv');
  fc.assert(fc.property(fc.integer(), locales, check), { seed: 1, numRuns: 300 });
});

test('a mistyped number is refused, or read with the digits that it has', () => {
  const digits = (number) => number.replace(/\D/g, '').replace(/^0+|0+$/g, '');
  const check = (typed) => {
    const value = readNumber(typed, 'ms');
    return value === undefined || digits(value.toExponential().split('e')[0]) === digits(typed);
  };
  fc.assert(fc.property(mutated('-1,234.5 ms', [...",. _'-x0²"]), check), { seed: 1, numRuns: 500 });
});

test.each([
  ['""', "''"],
  ['key', '" key "'],
  ['"key"', '`"key"`'],
  ["'a' 'b'", `"'a' 'b'"`],
])('the text %s may be typed as %s', (key, typed) => {
  expect(judge(question({ type: 'text', answers: [key] }), typed).correct).toBe(true);
});

test('text ignores spacing, quotes and, unless asked, case', () => {
  expect(judge(text, ' “Secret   KEY” ').correct).toBe(true);
  expect(judge({ ...text, caseSensitive: true }, 'Secret key').correct).toBe(false);
});

test.each([
  [single, 'z'],
  [single, ['b']],
  [multiple, []],
  [multiple, ['a', 'z']],
  [trueFalse, 'false'],
  [numeric, 'soon'],
  [text, '  '],
])('a malformed answer is not judged (%#)', (asked, answer) => {
  expect(judge(asked, answer)).toEqual({ malformed: expect.any(String) });
});

test('any answer is malformed, or earns from 0 to 1', () => {
  const answer = fc.oneof(fc.string({ unit: 'binary' }), fc.boolean(), fc.subarray(['a', 'b', 'c', 'd', 'z']));
  const property = fc.property(fc.constantFrom(...all), answer, (asked, given) => {
    const verdict = judge(asked, given);
    return 'malformed' in verdict || (verdict.credit >= 0 && verdict.credit <= 1);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a public question holds no key or feedback', () => {
  expect(JSON.stringify(all.map(publicQuestion))).not.toMatch(/secret|correct|answer|0\.3/);
});
