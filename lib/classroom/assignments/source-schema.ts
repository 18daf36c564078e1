// What an assignment was made from.
import { z } from 'zod';
import { idSchema, pointsSchema } from '../../quiz/fields.ts';
import { labScoringFields } from '../../quiz/types/lab.ts';

export const sourceSchema = z.discriminatedUnion(
  'kind',
  [
    z.object({
      kind: z.literal('quiz'),
      from: z.enum(['lesson', 'assessment', 'bank', 'drills']),
      id: z.string().max(64),
    }),
    z.object({ kind: z.literal('lab'), id: idSchema, points: pointsSchema.default(10), ...labScoringFields }),
    z.object({
      kind: z.literal('lesson'),
      id: idSchema,
      /** For each of its labs. */
      points: pointsSchema.default(5),
      scoring: labScoringFields.scoring,
    }),
  ],
  'Choose a quiz, a lab or a lesson.',
);

export type Source = z.infer<typeof sourceSchema>;
