import { z } from 'zod';
import { DEFAULT_RELEASE, RELEASE_NAMES } from '../../broker/release-names.ts';
import type { Example } from '../../grader/example.ts';
import { sourceFilesSchema } from '../../sandbox/source.ts';
import { common, credit, entries, entry, feedback, shuffle, textSchema, wrongAnswers } from '../fields.ts';
import { parametersSchema, type Values, variantsSchema } from '../parameters.ts';
import { fill, fillTexts } from '../placeholders.ts';
import { fitOne, idsOf, scoreOne, tallyWhole } from './parts/choosing.ts';
import { storyInWords } from './parts/story-words.ts';
import { fitTyped, scoreWords, tallyWords } from './parts/typing.ts';
import { questionType } from './question-type.ts';

const MAX_VARIANTS = 40;

export const predictSchema = z
  .strictObject({
    ...common,
    type: z.literal('predict'),
    files: sourceFilesSchema.optional().describe('Several programs by file name, in place of `code`'),
    story: textSchema.optional().describe('Steps, such as "run send.js; restart; run count.js"'),
    nodes: z.literal([1, 3]).default(1),
    release: z.enum(RELEASE_NAMES).default(DEFAULT_RELEASE),
    parameters: parametersSchema.default({}),
    variants: variantsSchema(MAX_VARIANTS).default(8),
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

type Predict = z.output<typeof predictSchema>;
type Drawn = Predict & { values: Values; output: string };

const ENDINGS: Record<string, string> = { ts: 'ts', typescript: 'ts' };

/** The question with its placeholders filled. Throws a PlaceholderError. */
export function withValues(question: Predict, values: Values): Predict {
  const { files, story, mistakes, ...filled } = fillTexts(question, values);
  return {
    ...filled,
    files: files && Object.fromEntries(Object.entries(files).map(([name, text]) => [name, fill(text, values)])),
    story: story && fill(story, values),
    mistakes: mistakes.map((one) => ({ ...one, answer: fill(one.answer, values) })),
  };
}

export function exampleOf({ code = '', language, files, story, nodes, release }: Predict): Example {
  return { files: files ?? { [`main.${ENDINGS[language] ?? 'js'}`]: code }, story, nodes, release };
}

/** Spacing and line breaks do not count. */
export const saysSame = (a: string, b: string) => a.trim().split(/\s+/).join(' ') === b.trim().split(/\s+/).join(' ');

function listingsOf(files: Record<string, string>) {
  return Object.entries(files).map(([title, code]) => ({
    title,
    code: code.trimEnd(),
    language: /\.[cm]?(js|ts|json)$/.exec(title)?.[1] ?? 'text',
  }));
}

export const predict = questionType(predictSchema, {
  draw(question, variant): Drawn {
    if (variant?.output === undefined) throw new Error(`The predict question "${question.id}" has not been played.`);
    return { ...withValues(question, variant.values), values: variant.values, output: variant.output };
  },
  shown(question) {
    const { files, nodes, release } = question;
    // A single program is shown without a file name.
    const steps = storyInWords(exampleOf(question)).map((step) =>
      files ? step : step.replace('`main`', 'the program'),
    );
    return { ...(files && { listings: listingsOf(files) }), setting: { steps, nodes, release } };
  },
  fit: (answer, rename, { options }) => (options ? fitOne(answer, rename) : fitTyped(answer)),
  score(question, answer) {
    const options = question.options?.map((one) => ({ ...one, correct: saysSame(one.text, question.output) }));
    return options ? scoreOne(options, answer) : scoreWords(question, [question.output], answer);
  },
  key: ({ options, output }) => options?.find(({ text }) => saysSame(text, output))?.id ?? output,
  keyText: () => 'what the program prints',
  identity: ({ story, files = {} }) => [story, ...Object.values(files).sort()],
  offered: ({ options = [] }) => idsOf(options),
  tally(question, answer, isRight) {
    if (question.options) return tallyWhole(question, answer, isRight);
    if (isRight(answer)) return [{ id: ' right', text: 'What their program printed', isRight: true }];
    return tallyWords(question, answer, isRight);
  },
});
