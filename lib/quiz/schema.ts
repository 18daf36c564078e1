// The one schema of quiz files and of the bank.
import { z } from 'zod';
import { MAX_ENTRIES, MAX_OPEN_CHARACTERS } from './answer.ts';
import {
  common,
  credit,
  distinct,
  entries,
  entry,
  feedback,
  idSchema,
  partialCredit,
  shuffle,
  textSchema,
  wrongAnswers,
} from './fields.ts';
import { poolFaults } from './pools.ts';
import { predictSchema } from './predict-schema.ts';

export { idSchema, textSchema };

export const MAX_QUESTIONS = 500;

const option = { ...entry, correct: z.boolean().default(false), feedback: feedback('to whoever chose it') };
const item = { ...entry, feedback: feedback('to whoever misplaced it') };
const tolerance = z.number().nonnegative('must not be negative');
const rightCount = (list: { correct: boolean }[]) => list.filter(({ correct }) => correct).length;

export const labScoringFields = {
  scoring: z.enum(['weighted', 'all-or-nothing']).default('weighted'),
  weights: z
    .record(z.string(), z.number().nonnegative('must not be negative'))
    .default({})
    .describe('By goal id. A goal that is not listed weighs 1, and one that weighs 0 does not count'),
};

export const questionSchema = z.discriminatedUnion('type', [
  z.strictObject({
    ...common,
    type: z.literal('single'),
    options: entries(z.strictObject({ ...option, credit }), 'options').refine(
      (list) => rightCount(list) === 1,
      'needs exactly one option with `correct: true`',
    ),
    shuffle,
  }),
  z.strictObject({
    ...common,
    type: z.literal('multiple'),
    options: entries(z.strictObject(option), 'options').refine(
      (list) => rightCount(list) >= 1,
      'needs at least one option with `correct: true`',
    ),
    shuffle,
    partialCredit,
  }),
  z.strictObject({
    ...common,
    type: z.literal('true-false'),
    answer: z.boolean(),
    feedback: z.strictObject({ true: textSchema.optional(), false: textSchema.optional() }).default({}),
  }),
  z.strictObject({
    ...common,
    type: z.literal('numeric'),
    answer: z.number(),
    tolerance: tolerance.default(0),
    unit: textSchema.optional(),
    ...wrongAnswers({ answer: z.number(), tolerance: tolerance.optional() }),
  }),
  z.strictObject({
    ...common,
    type: z.literal('text'),
    answers: z.array(textSchema).min(1, 'needs at least one accepted answer'),
    caseSensitive: z.boolean().default(false),
    ...wrongAnswers({ answer: textSchema }),
  }),
  z.strictObject({
    ...common,
    type: z.literal('ordering'),
    items: entries(z.strictObject(item), 'items').describe('In the right order'),
    partialCredit,
  }),
  z
    .strictObject({
      ...common,
      type: z.literal('matching'),
      items: entries(z.strictObject({ ...item, match: idSchema.describe('The id of its option') }), 'items'),
      options: entries(z.strictObject(entry), 'options').describe('Each may match any number of items, or none'),
      shuffle,
      partialCredit,
    })
    .superRefine(({ items, options }, context) => {
      items.forEach(({ match }, index) => {
        if (options.some(({ id }) => id === match)) return;
        context.addIssue({ code: 'custom', path: ['items', index, 'match'], message: 'must name one of the options' });
      });
    }),
  z.strictObject({ ...common, type: z.literal('open'), solution: textSchema.describe('A worked answer') }),
  predictSchema,
  z.strictObject({ ...common, type: z.literal('lab'), lab: idSchema, ...labScoringFields }),
]);

export const drawFields = {
  shuffleQuestions: z.boolean().default(false),
  shuffleOptions: z.boolean().optional().describe("False in a lesson's quiz and true elsewhere, unless given"),
  pools: z
    .array(z.strictObject({ id: idSchema, draw: z.int().positive('must be 1 or more') }))
    .max(MAX_QUESTIONS)
    .superRefine(distinct('id'))
    .default([])
    .describe('Each student gets `draw` of the questions that name the pool'),
};

export const quizSchema = z
  .strictObject({
    id: idSchema.optional().describe("The lesson's id, or the assessment's folder, unless given"),
    title: textSchema.default('Check yourself'),
    after: idSchema.optional().describe('For an assessment: the lesson that the planner puts it after'),
    minutes: z
      .int()
      .min(1, 'must be 1 or more')
      .max(10_080, 'can be at most 10,080')
      .optional()
      .describe('For an assessment: the time limit that is suggested to instructors'),
    ...drawFields,
    questions: z
      .array(questionSchema)
      .min(1, 'needs at least one question')
      .max(MAX_QUESTIONS, `can have at most ${MAX_QUESTIONS} questions`)
      .superRefine(distinct('id')),
  })
  .superRefine((quiz, context) => {
    for (const fault of poolFaults(quiz)) context.addIssue({ code: 'custom', ...fault });
  });

export type Question = z.infer<typeof questionSchema>;
export type QuestionOf<Type extends Question['type']> = Extract<Question, { type: Type }>;
export type QuizDefinition = Omit<z.infer<typeof quizSchema>, 'id'>;

export const answerSchema = z.union([
  z
    .string()
    .max(
      MAX_OPEN_CHARACTERS,
      `An answer can be at most ${MAX_OPEN_CHARACTERS.toLocaleString('en-US')} characters long.`,
    ),
  z.array(idSchema).max(MAX_ENTRIES),
  z.boolean(),
  z.record(idSchema, idSchema).refine((pairs) => Object.keys(pairs).length <= MAX_ENTRIES, 'has too many pairs'),
]);
