import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { quizSchema } from '@/lib/quiz/schema.ts';
import { draftOf, newRow } from '@/lib/ui/teach/bank/editor/draft.ts';
import { parameterText, readParameter } from '@/lib/ui/teach/bank/editor/parameters.ts';
import { questionOf } from '@/lib/ui/teach/bank/editor/read-draft.ts';

const examples = Array.from(readFileSync('docs/quizzes.md', 'utf8').matchAll(/```yaml\n([\s\S]*?)```/g));
const questions = examples.flatMap(([, yaml]) => quizSchema.parse(parse(yaml)).questions);

test.each(questions)('the form gives $id back as it was', (question) => {
  expect(questionOf(draftOf(question))).toEqual({ question, faults: [] });
});

test('mistakes are told in the words of the form', () => {
  const faults = (fields) => questionOf({ ...draftOf(), prompt: 'Why?', ...fields }).faults;
  const options = [newRow({ text: 'A' }), newRow({ text: 'B', credit: '150' })];
  expect(faults({ options })).toEqual([
    'Option 2: The credit must be from 0 to 100%.',
    'Mark exactly one option as right.',
  ]);
  expect(faults({})).toEqual(
    [1, 2].map((n) => `Option ${n}: The text must not be empty.`).concat('Mark exactly one option as right.'),
  );
  expect(faults({ type: 'numeric', fields: { answer: 'many' } })).toEqual([
    'The answer must be a number, or a formula of the parameters.',
  ]);
  expect(faults({ type: 'lab' })).toEqual(['Choose a lab.']);
  const twice = [1, 2].map(() => newRow({ text: 'n', value: '1' }));
  expect(faults({ type: 'predict', code: '1', parameters: twice })).toEqual(['Two parameters have the same name.']);
});

test.each([
  [{ from: -2, to: 9, step: 1 }],
  [{ from: 0, to: 5000, step: 500 }],
  [[1.5, 'orders.#', 'a, b', '7', '2 to 3']],
])('the parameter %j survives being text', (parameter) =>
  expect(readParameter(parameterText(parameter))).toEqual(parameter),
);

const RUNS = { seed: 1, numRuns: 200 };
const numbers = fc.oneof(fc.integer(), fc.double({ noNaN: true, min: -1e30, max: 1e30 })).map((number) => number + 0);
const words = fc.oneof(fc.string({ unit: fc.constantFrom(...'a1 ,"\\.-#e+é\n') }), fc.string({ unit: 'binary' }));
const parameters = fc.oneof(
  fc.record({ from: fc.integer(), to: fc.integer(), step: fc.integer({ min: 1 }) }),
  fc.array(fc.oneof(numbers, words), { maxLength: 5 }),
);

test('any parameter survives being text, and what is read from garbled text does too', () => {
  const property = fc.property(parameters, fc.nat(20), words, (parameter, at, noise) => {
    const text = parameterText(parameter);
    expect(readParameter(text)).toEqual(parameter);
    const read = readParameter(text.slice(0, at) + noise + text.slice(at + 1));
    expect(JSON.stringify(readParameter(parameterText(read)))).toBe(JSON.stringify(read));
  });
  fc.assert(property, RUNS);
});

test('a form with any text in a field gives a question or says why not', () => {
  const field = fc.constantFrom(
    'prompt',
    'code',
    'points',
    'answer',
    'tolerance',
    'answers',
    'story',
    'variants',
    'lab',
  );
  const typed = fc.oneof(words, numbers.map(String));
  const property = fc.property(fc.constantFrom(...questions), field, typed, (original, name, text) => {
    const draft = draftOf(original);
    const { question, faults } = questionOf(
      name in draft ? { ...draft, [name]: text } : { ...draft, fields: { ...draft.fields, [name]: text } },
    );
    expect(faults.length > 0).toBe(question === undefined);
    if (question) expect(questionOf(draftOf(question))).toEqual({ question, faults: [] });
  });
  fc.assert(property, RUNS);
});
