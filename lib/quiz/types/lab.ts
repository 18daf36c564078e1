// Its answer is code, which the grader runs: see lab-answer.ts, and `labCredit` in points.ts.
import { z } from 'zod';
import { common, idSchema } from '../fields.ts';
import { questionType } from './question-type.ts';

export const labScoringFields = {
  scoring: z.enum(['weighted', 'all-or-nothing']).default('weighted'),
  weights: z
    .record(z.string(), z.number().nonnegative('must not be negative'))
    .default({})
    .describe('By goal id. A goal that is not listed weighs 1, and one that weighs 0 does not count'),
};

const schema = z.strictObject({ ...common, type: z.literal('lab'), lab: idSchema, ...labScoringFields });

export const lab = questionType(schema, {
  shown: (question) => ({ lab: question.lab }),
  fit: () => undefined,
  score: () => ({ malformed: 'A lab is judged by running it.' }),
  key: () => undefined,
  keyText: () => '',
  identity: (question) => [question.lab],
  tally: () => [],
});
