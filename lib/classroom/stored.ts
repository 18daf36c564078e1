// The database keeps JSON as text. These are its shapes, without the limits on requests, which may change.
import { z } from 'zod';
import { RELEASE_NAMES } from '../broker/release-names.ts';
import type { Departure } from '../grader/explore/variation.ts';
import type { Grade } from '../grader/report.ts';
import type { Answer } from '../quiz/answer.ts';
import type { LimitName } from '../sandbox/limits.ts';

/** What does not fit is the server's fault, and never the asker's, so this throws no `Refusal`. */
export function parseStored<Value>(schema: z.ZodType<Value>, json: string): Value {
  const result = schema.safeParse(JSON.parse(json));
  if (result.success) return result.data;
  throw new Error(`The database holds a value that Warren cannot read. ${z.prettifyError(result.error)}`);
}

export const storedFilesSchema = z.record(z.string(), z.string());

export const storedAnswerSchema: z.ZodType<Answer> = z.union([
  z.string(),
  z.boolean(),
  z.array(z.string()),
  storedFilesSchema,
]);

const playSchema = z.looseObject({
  variation: z.array(z.custom<Departure>((departure) => typeof Object(departure).kind === 'string')),
  when: z.string(),
});

export const storedGradeSchema: z.ZodType<Grade> = z.looseObject({
  passed: z.boolean(),
  seed: z.number(),
  release: z.enum(RELEASE_NAMES).optional(),
  otherRelease: z.looseObject({ release: z.enum(RELEASE_NAMES), passed: z.boolean().nullable() }).optional(),
  goals: z.array(
    z.looseObject({
      id: z.string(),
      title: z.string(),
      met: z.boolean(),
      expected: z.string(),
      seen: z.string(),
      play: playSchema.optional(),
      hidden: z.boolean().optional(),
    }),
  ),
  limit: z
    .looseObject({ name: z.custom<LimitName>((name) => typeof name === 'string'), message: z.string() })
    .nullish(),
  plays: z.int().optional(),
  play: playSchema.optional(),
  labFault: z.string().nullable(),
  refusal: z.string().optional(),
});
