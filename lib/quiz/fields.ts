// The parts from which the question types are built.
import { z } from 'zod';
import { MAX_ENTRIES } from './answer.ts';

const ID_RULE = 'must be lower-case letters and digits, joined by hyphens, and at most 64 long';

/** Ids go into addresses, browser storage and the database, so they are plain and they never change. */
export const idSchema = z
  .string()
  .max(64, ID_RULE)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, ID_RULE);

export const textSchema = z.string().trim().min(1, 'must not be empty');

export function distinct<Field extends string>(field: Field) {
  return (items: Record<Field, string>[], context: z.RefinementCtx): void => {
    const seen = new Set<string>();
    items.forEach(({ [field]: value }, index) => {
      if (value && seen.has(value))
        context.addIssue({ code: 'custom', path: [index, field], message: `"${value}" is used twice` });
      seen.add(value);
    });
  };
}

/** Options, or items to order or match. A student tells them apart by text, and the database by id. */
export const entries = <One extends Entry>(entry: z.ZodType<One>, noun: string) =>
  z
    .array(entry)
    .min(2, `needs at least two ${noun}`)
    .max(MAX_ENTRIES, `can have at most ${MAX_ENTRIES} ${noun}`)
    .superRefine(distinct('id'))
    .superRefine(distinct('text'));

export interface Entry {
  id: string;
  text: string;
}

export const entry = { id: idSchema, text: textSchema };

export const feedback = (when: string) => textSchema.optional().describe(`Shown ${when}`);

export const credit = z
  .number()
  .min(0, 'must be from 0 to 1')
  .max(1, 'must be from 0 to 1')
  .optional()
  .describe('The share of the points that this answer earns, though it is not the key');

export const partialCredit = z.boolean().default(true).describe('With false, only a wholly right answer scores');

export const shuffle = z.boolean().optional().describe("Overrides the quiz's `shuffleOptions`");

export const pointsSchema = z.number().nonnegative('must not be negative').max(1000, 'can be at most 1000');

/** It has no default, so that a question from before there was a choice stays as it was stored. */
export const formatSchema = z
  .enum(['plain', 'markdown'])
  .optional()
  .describe('With `markdown`, texts can hold emphasis, lists, tables, code blocks, images and $$maths$$');

export const common = {
  id: idSchema,
  format: formatSchema,
  prompt: textSchema,
  code: z.string().optional().describe('Shown under the prompt'),
  language: textSchema.default('js').describe('The language of `code`'),
  points: pointsSchema.default(1),
  explanation: feedback('once the answer is right, or answers are released'),
  praise: feedback('only for a right answer'),
  category: textSchema.max(200, 'can have at most 200 characters').optional().describe('For staff, to find it by'),
  pool: idSchema.optional().describe("One of the quiz's `pools`"),
};

export const wrongAnswers = <Shape extends z.ZodRawShape>(answer: Shape) => ({
  mistakes: z
    .array(z.strictObject({ ...answer, feedback: feedback('for this answer'), credit }))
    .max(MAX_ENTRIES, `can have at most ${MAX_ENTRIES} answers`)
    .default([]),
  feedback: feedback('for any other wrong answer'),
});
