import { z } from 'zod';
import { answerText } from '../answer-text.ts';
import { common, textSchema } from '../fields.ts';
import { rowOf } from './parts/choosing.ts';
import { scored } from './parts/scores.ts';
import { questionType } from './question-type.ts';

const schema = z.strictObject({
  ...common,
  type: z.literal('true-false'),
  answer: z.boolean(),
  feedback: z.strictObject({ true: textSchema.optional(), false: textSchema.optional() }).default({}),
});

export const trueFalse = questionType(schema, {
  fit: (answer) => (typeof answer === 'boolean' ? answer : undefined),
  score(question, answer) {
    if (typeof answer !== 'boolean') return { malformed: 'Choose true or false.' };
    return scored(Number(answer === question.answer), question.feedback[`${answer}`], `${answer}`);
  },
  key: ({ answer }) => answer,
  keyText: ({ answer }) => answerText({}, answer),
  offered: () => [true, false],
  tally: (question, answer) => [rowOf({}, answer, answer === question.answer)],
});
