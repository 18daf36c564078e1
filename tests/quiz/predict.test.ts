import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { compileQuiz } from '@/lib/content/compile-quiz.ts';
import { readQuiz } from '@/lib/content/quiz-file.ts';
import { GraderPool } from '@/lib/hosts/pool/grader-pool.ts';
import { drawQuestion } from '@/lib/quiz/paper.ts';
import { valuesToPlay } from '@/lib/quiz/parameters.ts';
import { fill, PlaceholderError } from '@/lib/quiz/placeholders.ts';
import { publicQuestion } from '@/lib/quiz/public-question.ts';
import { predictSchema } from '@/lib/quiz/types/predict.ts';
import { tempFolder } from '../support/temp-folder.ts';

const pool = new GraderPool({ size: 1 });
afterAll(() => pool.close());

async function compile(yaml) {
  const { value, problems } = readQuiz(join(tempFolder({ 'quiz.yaml': yaml }), 'quiz.yaml'), 'quiz');
  return value ? compileQuiz(value, { pool }) : { value: undefined, problems };
}

const predict = (...lines) =>
  compile(['questions:\n  - id: q\n    type: predict\n    prompt: What?', ...lines].join('\n    '));

test('every example in the manual can be asked, and the engine finds the key of each variant', async () => {
  const examples = Array.from(
    readFileSync('docs/quizzes.md', 'utf8').matchAll(/```yaml\n([\s\S]*?)```/g),
    (match) => match[1],
  );
  const quizzes = await Promise.all(examples.map(compile));
  expect(quizzes.flatMap(({ problems }) => problems)).toEqual([]);
  const questions = quizzes.flatMap(({ value }) => value.questions);
  expect(new Set(questions.map(({ type }) => type)).size).toBe(10);
  const { played } = questions.find(({ type }) => type === 'predict');
  expect(played).toHaveLength(8);
  for (const { values, output } of played)
    expect(output).toBe(`job ${Number(values.count) - Number(values.limit) + 1}`);
});

test('parameters reach the story, which plays several programs', async () => {
  const { value } = await predict(
    'parameters: { word: [up] }',
    'story: run a.js {{word}}; restart; run b.js',
    'files: { a.js: "console.log(process.argv[2])", b.js: "console.log(2)" }',
  );
  expect(value.questions[0].played).toEqual([{ values: { word: 'up' }, output: 'up\n2' }]);
});

const options = (...texts) => `options: ${JSON.stringify(texts.map((text, at) => ({ id: `o${at}`, text })))}`;
const N = ['parameters: { n: [1, 2, 3] }', 'code: console.log({{n}} * 2)'];

test.each([
  [[...N, options('2', '4')], 7, 'With n = 3, the program prints "6", and no option says so.'],
  [[...N, options('{{n * 2}}', '{{n * n}}')], 7, 'With n = 2, the program prints "4", and 2 options say so.'],
  [[...N, options('{{n * 2}}', '{{n * 2 + 1}}', '7')], 7, 'With n = 3, two options say "7".'],
  [[...N, options('{{m}}', '7')], 7, '`{{m}}` uses `m`, which is not under `parameters`.'],
  [['code: console.log({{m}})'], 5, '`{{m}}` uses `m`'],
  [['code: console.log(1); missing()'], 5, 'throws ReferenceError'],
  [['code: const quiet = 1'], 5, 'prints nothing'],
  [['code: console.log(Math.random())'], 5, 'something random'],
  [['code: console.log("x".repeat(1001))'], 5, 'over 1,000 characters'],
  [['code: console.log(1)', 'story: run other.js'], 6, 'the story cannot be played'],
  [['code: console.log(1)', 'parameters: { n: { from: 3, to: 1 } }'], 6, 'must not end before it starts'],
])('refuses %j', async (lines, line, message) => {
  expect((await predict(...lines)).problems).toEqual([
    { file: expect.stringMatching(/quiz\.yaml$/), line, message: expect.stringContaining(message) },
  ]);
});

test('a vast range is sampled within its steps', () => {
  const parameters = { a: { from: 0, to: 1e12, step: 500 }, b: ['x', 'y'] };
  const all = valuesToPlay(
    predictSchema.parse({ id: 'q', type: 'predict', prompt: 'P', code: '1', parameters, variants: 40 }),
  );
  expect(new Set(all.map(({ a }) => a)).size).toBe(40);
  expect(all.every(({ a }) => Number(a) % 500 === 0 && Number(a) <= 1e12)).toBe(true);
});

test('placeholders do arithmetic, and nothing else', () => {
  expect(
    fill('{{ a - b * 2 }} {{-(a + 1) % 4}} {{max(1, floor(a / b))}} {{0.1 + 0.2}} {{w}} {a}', { a: 10, b: 3, w: 'x' }),
  ).toBe('4 -3 3 0.3 x {a}');
  for (const text of ['constructor', 'a.b', 'a / 0', 'a +', '(a', 'a a', 'w + 1']) {
    expect(() => fill(`{{${text}}}`, { a: 1, w: 'x' })).toThrow(PlaceholderError);
  }
  const token = fc.constantFrom('a', '1', '+', '-', '*', '/', '%', '(', ')', ',', 'min', ' ', '.', '"');
  const isNumberOrRefused = (tokens) => {
    try {
      return Number.isFinite(Number(fill(`{{${tokens.join('')}}}`, { a: 2 })));
    } catch (error) {
      return error instanceof PlaceholderError;
    }
  };
  fc.assert(fc.property(fc.array(token, { minLength: 1 }), isNumberOrRefused), { seed: 1, numRuns: 500 });
});

test('a placeholder comes to what JavaScript makes of the same arithmetic', () => {
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('a', '2', '0.5', '0'),
      fc.tuple(tie('sum'), fc.constantFrom(...'+-*/%'), tie('sum')).map((parts) => parts.join(' ')),
      fc.tuple(fc.constantFrom('', '-', 'floor', 'ceil'), tie('sum')).map(([name, inner]) => `${name}(${inner})`),
      fc.tuple(tie('sum'), tie('sum')).map((both) => `max(${both})`),
    ),
  }));
  const check = (expression) => {
    const value = new Function('a', '{ floor, ceil, max }', `return ${expression}`)(7, Math);
    const filled = () => Number(fill(`{{${expression}}}`, { a: 7 }));
    if (Number.isFinite(value)) expect(filled()).toBeCloseTo(value, 6);
    else expect(filled).toThrow(PlaceholderError);
  };
  fc.assert(fc.property(sum, check), { seed: 1, numRuns: 300 });
});

test('a student reads the story in words, with the arguments of its programs', () => {
  function stepsShown(fields) {
    const question = predictSchema.parse({ id: 'q', type: 'predict', prompt: 'What?', nodes: 3, ...fields });
    return publicQuestion(drawQuestion({ ...question, played: [{ values: { n: 4 }, output: '' }] }, 1)).setting.steps;
  }
  const files = { 'send.js': 'send()', 'count.js': 'count()' };
  expect(stepsShown({ files, story: 'run send.js {{n}}; kill-node 1; advance 60000\nstart count.js' })).toEqual([
    'Run `send` with the argument `4`',
    'Kill node 1',
    'Let 1 minute pass',
    'Start `count`',
  ]);
  expect(stepsShown({ code: 'send()', story: 'raise-alarm memory; start main.js' })).toEqual([
    'Raise the memory alarm',
    'Start the program',
  ]);
  expect([stepsShown({ files }), stepsShown({ files, story: 'ru' })]).toEqual([[], []]);
});
