import { z } from 'zod';

const ID_RULE = 'must be lower-case letters and digits, joined by hyphens, and at most 64 long';

/** Ids go into addresses, browser storage and the database, so they are plain and they never change. */
export const idSchema = z
  .string()
  .max(64, ID_RULE)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, ID_RULE);

export const textSchema = z.string().trim().min(1, 'must not be empty');

function distinctIds(items: { id: string }[], context: z.RefinementCtx): void {
  const seen = new Set<string>();
  items.forEach(({ id }, index) => {
    if (seen.has(id)) context.addIssue({ code: 'custom', path: [index, 'id'], message: `"${id}" is used twice` });
    seen.add(id);
  });
}

const options = z
  .array(
    z.strictObject({
      id: idSchema,
      text: textSchema,
      correct: z.boolean().default(false),
      feedback: textSchema.optional().describe('Shown to a student who chose this option'),
    }),
  )
  .min(2, 'needs at least two options')
  .superRefine(distinctIds);

const rightCount = (list: { correct: boolean }[]) => list.filter((option) => option.correct).length;

const common = {
  id: idSchema,
  prompt: textSchema,
  code: z.string().optional().describe('Shown under the prompt'),
  language: textSchema.default('js').describe('The language of `code`'),
  points: z.number().nonnegative().default(1),
  explanation: textSchema.optional().describe('Shown once the answer is right'),
};

const wrongAnswers = <Value extends z.ZodType>(answer: Value) => ({
  mistakes: z.array(z.strictObject({ answer, feedback: textSchema })).default([]),
  feedback: textSchema.optional().describe('Shown for any other wrong answer'),
});

export const questionSchema = z.discriminatedUnion('type', [
  z.strictObject({
    ...common,
    type: z.literal('single'),
    options: options.refine((list) => rightCount(list) === 1, 'needs exactly one option with `correct: true`'),
  }),
  z.strictObject({
    ...common,
    type: z.literal('multiple'),
    options: options.refine((list) => rightCount(list) >= 1, 'needs at least one option with `correct: true`'),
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
    tolerance: z.number().nonnegative().default(0),
    unit: textSchema.optional(),
    ...wrongAnswers(z.number()),
  }),
  z.strictObject({
    ...common,
    type: z.literal('text'),
    answers: z.array(textSchema).min(1, 'needs at least one accepted answer'),
    caseSensitive: z.boolean().default(false),
    ...wrongAnswers(textSchema),
  }),
]);

export const quizSchema = z.strictObject({
  id: idSchema.optional().describe("The lesson's id, unless given"),
  title: textSchema.default('Check yourself'),
  questions: z.array(questionSchema).min(1, 'needs at least one question').superRefine(distinctIds),
});

export type Question = z.infer<typeof questionSchema>;

export const answerSchema = z.union([
  z.string().max(1000, 'An answer can be at most 1,000 characters long.'),
  z.array(idSchema).max(100),
  z.boolean(),
]);
