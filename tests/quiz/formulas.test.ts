import fc from 'fast-check';
import { expect, test } from 'vitest';
import { questionFingerprints } from '@/lib/classroom/keys/fingerprints.ts';
import { compileQuestion } from '@/lib/content/compile-quiz.ts';
import { correctionFaults, correctQuestion } from '@/lib/quiz/corrections.ts';
import { judge } from '@/lib/quiz/judge.ts';
import { drawQuestion } from '@/lib/quiz/paper.ts';
import { calculate, fillTexts, PlaceholderError } from '@/lib/quiz/placeholders.ts';
import { publicQuestion } from '@/lib/quiz/public-question.ts';
import { keyOf } from '@/lib/quiz/review.ts';
import { questionSchema } from '@/lib/quiz/schema.ts';

const written = (fields = {}) =>
  questionSchema.parse({
    ...{ id: 'backlog', type: 'numeric', prompt: '{{rate}} a second for {{minutes}} minutes?' },
    parameters: { rate: { from: 10, to: 90, step: 5 }, minutes: [2, 3, 7.5] },
    answer: 'rate * minutes * 60',
    mistakes: [{ answer: 'rate * minutes', credit: 0.5, feedback: 'That is {{minutes * 60}} seconds.' }],
    ...fields,
  });

test.each([
  ['-a^2', -9],
  ['2^a^2', 512],
  ['2^-1 + .5 + 1e3', 1001],
  ['{{a + 1}} * 2', 8],
  ['round(1.005, 2) + round(-2.5)', -1.99],
  ['log2(8) + log10(100) + ln(exp(1)) + sqrt(abs(-a * a))', 9],
])('%s is %d', (formula, value) => expect(calculate(formula, { a: 3 })).toBe(value));

test('any formula gives a number or says why not, and runs no code', () => {
  const unit = fc.constantFrom(...'a1.()+-*/%^, e', 'round(', 'constructor', '__proto__', 'word', '{{', '}}');
  const property = fc.property(fc.string({ unit }), (formula) => {
    try {
      expect(Number.isFinite(calculate(formula, { a: 3, word: 'x' }))).toBe(true);
    } catch (error) {
      expect(error).toBeInstanceOf(PlaceholderError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('each student’s key follows from the numbers that they are shown, and from nothing that is sent', async () => {
  const compiled = await compileQuestion(written());
  const prompts = new Set();
  for (let seed = 0; seed < 200; seed++) {
    const drawn = drawQuestion(compiled, seed);
    const shown = publicQuestion(drawn);
    const [rate, minutes] = shown.prompt.match(/[\d.]+/g).map(Number);
    prompts.add(shown.prompt);
    expect(judge(drawn, `${rate * minutes * 60}`).correct).toBe(true);
    expect(judge(drawn, `${rate * minutes}`)).toMatchObject({
      credit: 0.5,
      feedback: [{ text: `That is ${minutes * 60} seconds.` }],
    });
    expect(shown).toEqual({ id: 'backlog', type: 'numeric', points: 1, listings: [], prompt: shown.prompt });
  }
  expect(prompts.size).toBeGreaterThan(45);
});

test('a tolerance can be a share of the answer, and binary fractions do not show', async () => {
  const drawn = async (fields) =>
    drawQuestion(await compileQuestion(written({ parameters: { rate: [100.1], minutes: [100] }, ...fields })), 1);
  expect(keyOf(await drawn({ answer: 'rate - minutes' }))).toBe('0.1');
  const loose = await drawn({ answer: '-minutes', tolerance: '2%' });
  expect(['-102', '-98', '-97.9'].map((answer) => judge(loose, answer).correct)).toEqual([true, true, false]);
});

test('without parameters, a question is stored and read as before', async () => {
  const old = {
    id: 'q',
    prompt: 'Is {{x}} text?',
    language: 'js',
    points: 1,
    type: 'numeric',
    answer: 1,
    tolerance: 0,
    mistakes: [],
  };
  const compiled = await compileQuestion(questionSchema.parse(old));
  expect(JSON.stringify(compiled)).toBe(JSON.stringify(old));
  expect(drawQuestion(compiled, 1).prompt).toBe(old.prompt);
});

test('in maths a value stays in one piece', () => {
  const question = {
    type: 'numeric',
    format: 'markdown',
    prompt: '{{a}}: $$\\frac{{a}}{{b}} + 2^{{{a}}}$$ `$${{a}}$$`',
  };
  expect(fillTexts(question, { a: 10, b: 25 }).prompt).toBe('10: $$\\frac{10}{25} + 2^{{10}}$$ `$$10$$`');
});

test.each([
  [
    { answer: '1 / (rate - 777)', tolerance: 1, parameters: { rate: { from: 1, to: 5000 }, minutes: [1] } },
    'answer',
    'rate = 777, `1 / (rate - 777)` does not come',
  ],
  [
    { answer: 'sqrt(rate - 2)', tolerance: 1, parameters: { rate: { from: 1, to: 1e9 }, minutes: [1] } },
    'answer',
    'rate = 1,',
  ],
  [{ answer: 'rate / 7' }, 'answer', 'Give a tolerance'],
  [{ answer: '10 ^ (rate * 3)' }, 'answer', 'cannot be typed'],
  [{ answer: 'rate * hours' }, 'answer', '`hours`, which is not under `parameters`'],
  [{ mistakes: [{ answer: 'pow(rate, 2)' }] }, 'mistakes', 'can hold only'],
  [{ explanation: '{{speed}}' }, 'explanation', '`speed`'],
])('the check finds a fault in %j', async (fields, field, message) => {
  expect(await compileQuestion(written(fields), { triesAll: true })).toEqual({
    field,
    message: expect.stringContaining(message),
  });
});

test('a correction may change the formula, if it works for every student, but not their numbers', async () => {
  const quiz = { pools: [], questions: [await compileQuestion(written())] };
  const faults = (fields) => correctionFaults(quiz, correctQuestion(quiz, written(fields)));
  expect(faults({ answer: 'rate * 60', tolerance: '1%' })).toEqual([]);
  expect(faults({ answer: '90 / (rate - 45)', tolerance: 1 })).toEqual([expect.stringContaining('rate = 45')]);
  for (const parameters of [undefined, { rate: [1], minutes: [1] }]) {
    expect(faults({ parameters, answer: 1, mistakes: [] })).toEqual([
      expect.stringContaining('not what students were shown'),
    ]);
  }
});

test('it is the same question with other ranges, another formula or in Markdown', () => {
  const other = { format: 'markdown', prompt: '$${{rate}}$$ a **second** for {{minutes}} minutes?', answer: 'rate' };
  expect(questionFingerprints(written({ ...other, parameters: { rate: [1], minutes: [1] } }))).toEqual(
    questionFingerprints(written()),
  );
});

test('the server does other work while every value of a formula is tried', async () => {
  const question = written({ parameters: { rate: { from: 1, to: 5000 }, minutes: [2] }, variants: 1 });
  const order = [];
  setImmediate(() => order.push('other work'));
  const compiled = await compileQuestion(question, { triesAll: true });
  order.push('tried');
  expect(order).toEqual(['other work', 'tried']);
  expect(compiled).toEqual(await compileQuestion(question));
});
