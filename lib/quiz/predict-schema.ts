import { z } from 'zod';
import { sourceFilesSchema } from '../sandbox/source.ts';
import { common, credit, entries, entry, feedback, shuffle, textSchema, wrongAnswers } from './fields.ts';

const MAX_VARIANTS = 40;

const bound = z.int().min(-1e12).max(1e12);

const range = z
  .strictObject({ from: bound, to: bound, step: z.int().positive('must be 1 or more').default(1) })
  .refine(({ from, to }) => from <= to, 'must not end before it starts');

const parameter = z.union([range, z.array(z.union([z.number(), textSchema])).min(1, 'needs at least one value')], {
  error: 'must be a range of whole numbers, such as `{ from: 2, to: 9 }`, or a list of values',
});

export const predictSchema = z
  .strictObject({
    ...common,
    type: z.literal('predict'),
    files: sourceFilesSchema.optional().describe('Several programs by file name, in place of `code`'),
    story: textSchema.optional().describe('Steps, such as "run send.js; restart; run count.js"'),
    nodes: z.literal([1, 3]).default(1),
    release: z.enum(['4.2', '3.13', '3.10']).default('4.2'),
    parameters: z
      .record(z.string(), parameter)
      .refine(
        (all) => Object.keys(all).every((name) => /^[a-z]\w*$/i.test(name)),
        'must have names of letters and digits, such as `ttl`',
      )
      .default({})
      .describe('What `{{name}}` may stand for in the program and the texts'),
    variants: z
      .int()
      .min(1, `must be from 1 to ${MAX_VARIANTS}`)
      .max(MAX_VARIANTS, `must be from 1 to ${MAX_VARIANTS}`)
      .default(8)
      .describe('How many sets of values are played and can be drawn'),
    throws: z.boolean().default(false).describe('Whether a program is meant to end in an uncaught error'),
    options: entries(z.strictObject({ ...entry, feedback: feedback('to whoever chose it'), credit }), 'options')
      .optional()
      .describe('Without them, the student types the output'),
    shuffle,
    caseSensitive: z.boolean().default(false),
    ...wrongAnswers({ answer: textSchema }),
  })
  .refine(({ code, files }) => Boolean(code?.trim()) !== Boolean(files), {
    path: ['code'],
    message: 'must hold the program, or else `files` must, but not both',
  });
