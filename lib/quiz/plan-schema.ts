// A quiz as the builder keeps it: its questions by reference, so that an edit in the bank reaches every quiz.
import { z } from 'zod';
import { distinct, idSchema, pointsSchema } from './fields.ts';
import { drawFields, MAX_QUESTIONS } from './schema.ts';

const itemSchema = z.strictObject({
  /** The question's id within this quiz. Two sources may use one id. */
  id: idSchema,
  /** A quiz of the course. Without it, the question is in a bank. */
  quiz: idSchema.optional(),
  /** A colleague whose shared bank it is in. */
  owner: z.string().min(1).max(64).optional(),
  question: idSchema,
  pool: idSchema.optional(),
  /** The question's own, unless given. */
  points: pointsSchema.optional(),
});

export const planSchema = z.strictObject({
  ...drawFields,
  shuffleOptions: z.boolean().default(true),
  items: z
    .array(itemSchema)
    .max(MAX_QUESTIONS, `A quiz can have at most ${MAX_QUESTIONS} questions.`)
    .superRefine(distinct('id'))
    .default([]),
});

export type Plan = z.infer<typeof planSchema>;
export type PlanItem = Plan['items'][number];
