// A snapshot as it is stored. A stored one is never rewritten, since attempts and addresses name it by its hash.

import { z } from 'zod';
import { RELEASE_NAMES } from '../../broker/release-names.ts';
import type { LabOutline } from '../../grader/report.ts';
import type { CompiledQuestion, CompiledQuiz } from '../../quiz/paper.ts';
import { drawFields, questionSchema } from '../../quiz/schema.ts';
import { storedFilesSchema } from '../stored.ts';

/** 1 had no number. 2 added `byCompletion` and `python`. */
const SNAPSHOT_FORMAT = 2;

const titled = z.array(z.object({ id: z.string(), title: z.string() }));

const outlineSchema: z.ZodType<LabOutline> = z.looseObject({
  id: z.string(),
  title: z.string(),
  brief: z.string(),
  system: z.string().optional(),
  steps: z.array(z.object({ kind: z.string(), label: z.string() })),
  goals: titled,
  hints: z.array(z.string()),
  readOnly: z.array(z.string()),
  roles: z.array(z.string()).optional(),
  varies: z.array(z.string()).optional(),
  nodes: z.int(),
  release: z.enum(RELEASE_NAMES),
  alsoOn: z.enum(RELEASE_NAMES).optional(),
});

const inOneLanguage = { outline: outlineSchema, starter: storedFilesSchema, solution: storedFilesSchema };

const labSchema = z.object({
  version: z.string(),
  ...inOneLanguage,
  /** Without it, the lab takes only JavaScript. */
  python: z.object(inOneLanguage).optional(),
  debrief: z.string().optional(),
  cause: z.object({ name: z.string(), lesson: z.string().optional() }).optional(),
  hiddenGoals: titled,
  /** The bundle for browsers, and the one with hidden goals. */
  publicCode: z.string(),
  serverCode: z.string(),
});

const variantSchema = z.object({
  values: z.record(z.string(), z.union([z.number(), z.string()])),
  output: z.string().optional(),
});

/** A question as it is written, with what compiling and regrading add. */
const compiledQuestionSchema = z
  .looseObject({ played: z.array(variantSchema).optional(), dropped: z.enum(['removed', 'full-credit']).optional() })
  .transform(({ played, dropped, ...written }, context): CompiledQuestion => {
    const { data, error } = questionSchema.safeParse(written);
    if (data) return { ...data, ...(played && { played }), ...(dropped && { dropped }) };
    for (const { path, message } of error.issues) context.addIssue({ code: 'custom', path, message });
    return z.NEVER;
  });

const quizSchema: z.ZodType<CompiledQuiz> = z.object({
  title: z.string(),
  ...drawFields,
  questions: z.array(compiledQuestionSchema),
});

/** A lab by itself is a quiz of one lab question, and a lesson is its labs and then its quiz. It holds every key. */
const contentSchema = z.object({
  course: z.string(),
  quiz: quizSchema,
  labs: z.record(z.string(), labSchema),
  /** Any answer to a question that is no lab earns its points, as a lesson's self-checks show their keys. */
  byCompletion: z.boolean().optional(),
});

export const storedSnapshotSchema = contentSchema
  .extend({ format: z.int().max(SNAPSHOT_FORMAT, 'This snapshot is from a newer Warren.').default(1) })
  .transform(({ format: _format, ...content }) => content);

export type SnapshotLab = z.infer<typeof labSchema>;
export type Snapshot = z.infer<typeof contentSchema>;

/** Equal content gives equal text, and whatever is written can be read. */
export const snapshotText = (snapshot: Snapshot) =>
  JSON.stringify({ format: SNAPSHOT_FORMAT, ...contentSchema.parse(snapshot) });
