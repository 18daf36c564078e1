// The one schema of quiz files and of the bank.
import { z } from 'zod';
import { MAX_ENTRIES, MAX_OPEN_CHARACTERS } from './answer.ts';
import { distinct, formatSchema, idSchema, textSchema } from './fields.ts';
import { poolFaults } from './pools.ts';
import { type Question, TYPES } from './types/registry.ts';

export { idSchema, type Question, textSchema };

export const MAX_QUESTIONS = 500;

const [first, ...others] = TYPES;

export const questionSchema = z.discriminatedUnion('type', [first.schema, ...others.map(({ schema }) => schema)]);

export const drawFields = {
  shuffleQuestions: z.boolean().default(false),
  shuffleOptions: z.boolean().optional().describe("False in a lesson's quiz and true elsewhere, unless given"),
  pools: z
    .array(z.strictObject({ id: idSchema, draw: z.int().nonnegative('must be 0 or more') }))
    .max(MAX_QUESTIONS)
    .superRefine(distinct('id'))
    .default([])
    .describe('Each student gets `draw` of the questions that name the pool. With 0, they are kept for the builder'),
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
    format: formatSchema.describe('For every question that gives none of its own'),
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

export type QuestionOf<Type extends Question['type']> = Extract<Question, { type: Type }>;
export type QuizDefinition = Omit<z.infer<typeof quizSchema>, 'id' | 'format'>;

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
