import { z } from 'zod';
import { idSchema, textSchema } from '../quiz/schema.ts';
import { cachedByFile, readText } from './files.ts';
import { failed } from './problem.ts';
import { type ParsedYaml, parseYaml } from './yaml.ts';

const anchorSchema = textSchema.regex(/^[^\s#]+$/, 'must be an anchor such as `a-heading`, without the `#`');

export const frontMatterSchema = z.strictObject({
  id: idSchema.describe("Students' progress is stored under it, so never change it"),
  title: textSchema,
  summary: textSchema.default('').describe('One sentence, shown under the title and on the course page'),
  goals: z.array(textSchema).default([]).describe('What the reader will be able to do'),
  prerequisites: z.array(idSchema).default([]).describe('Ids of lessons to read first'),
  explains: z.array(textSchema).default([]).describe("Topics for which a lab's explanations link to this lesson"),
  minutes: z.int().positive('must be at least 1').optional().describe('Reading time. Counted unless given'),
  labMinutes: z.int().positive('must be at least 1').optional().describe('Time for all its labs. 10 each unless given'),
  formerAnchors: z
    .record(z.string(), anchorSchema)
    .optional()
    .describe("For each heading that was renamed, its old anchor and today's"),
  foldSetup: z.boolean().optional().describe('`false` shows the lines with which its code connects'),
  reference: z.boolean().optional().describe('A page to look things up in, which does not count towards progress'),
  checked: z.iso.date('must be a date such as 2026-03-31').optional().describe('When the facts were last checked'),
});

export type FrontMatter = z.infer<typeof frontMatterSchema>;

export interface LessonFile extends ParsedYaml<FrontMatter> {
  /** The MDX, with blank lines in place of the front matter, so that line numbers hold. */
  body: string;
  /** Found even in front matter that is otherwise broken, so that the lesson keeps its address. */
  id?: string;
  labIds: string[];
  readingMinutes: number;
  /** For its figures, runnable examples and predictions. */
  tryingMinutes: number;
}

const WORDS_A_MINUTE = 200;
const FIGURE_MINUTES = 2;
const EXAMPLE_MINUTES = 1;

/** With its opening line of dashes, which is YAML too. */
export const frontMatterOf = (text: string) => /^\s*---[ \t]*\n(?:[\s\S]*?\n)?(?=---[ \t]*(?:\n|$))/.exec(text)?.[0];

/** Counted in the text, since the course page must not wait for every lesson to compile. */
function tryingMinutesOf(body: string): number {
  const count = (pattern: RegExp) => body.match(pattern)?.length ?? 0;
  const examples = count(/^[ \t]*(<(Example|Predict)\b|```\w+( +[^\s"]+("[^"\n]*")?)* +run( |$))/gm);
  return FIGURE_MINUTES * count(/^[ \t]*<Figure\b/gm) + EXAMPLE_MINUTES * examples;
}

export function parseLessonFile(file: string, text: string): LessonFile {
  const head = frontMatterOf(text);
  const body = head === undefined ? text : head.replace(/[^\n]/g, '') + text.slice(head.length + '---'.length);
  const advice = 'A lesson starts with front matter: `id` and `title` between two lines of `---`.';
  const parsed =
    head === undefined ? { ...failed(file, 1, advice), lineOf: () => 1 } : parseYaml(file, head, frontMatterSchema);
  const labTags = body.matchAll(/^[ \t]*<Lab\s+id=\{?["']([a-z0-9-]+)["']/gm);
  return {
    ...parsed,
    body,
    id: parsed.value?.id ?? /^id:[ \t]*["']?([a-z0-9-]{1,64})["']?[ \t]*$/m.exec(head ?? '')?.[1],
    labIds: [...new Set(Array.from(labTags, (match) => match[1] ?? ''))],
    readingMinutes: parsed.value?.minutes ?? Math.ceil(body.split(/\s+/).length / WORDS_A_MINUTE),
    tryingMinutes: tryingMinutesOf(body),
  };
}

export const readLessonFile = cachedByFile((file): LessonFile => {
  const { value, problems } = readText(file);
  const lesson = parseLessonFile(file, value ?? '');
  return value === undefined ? { ...lesson, problems } : lesson;
});
