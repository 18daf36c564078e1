import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { quizSchema } from '@/lib/quiz/schema.ts';
import { draftOf, newRow } from '@/lib/ui/bank/editor/draft.ts';
import { parameterText, readParameter } from '@/lib/ui/bank/editor/parameters.ts';
import { questionOf } from '@/lib/ui/bank/editor/read-draft.ts';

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
  expect(faults({ type: 'numeric', answer: 'many' })).toEqual(['The answer must be a number.']);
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
