import { join } from 'node:path';
import { z } from 'zod';
import { RELEASE_NAMES, type Release } from '../broker/release-names.ts';
import { namesIn, statOf } from '../content/files.ts';
import { languageOf, pythonTwinOf } from '../content/labs/python-version.ts';
import { type ParsedYaml, readYaml } from '../content/yaml.ts';
import { readSourceFolder } from '../hosts/node/source-folder.ts';
import { textSchema } from '../quiz/schema.ts';
import type { SourceFiles } from '../sandbox/source.ts';
import { Refusal } from '../words/refusal.ts';
import { asErrors, error, type Place, type Remark } from './remark.ts';

const entrySchema = z
  .strictObject({
    about: textSchema.optional().describe('What this answer does, for other authors'),
    passes: z.literal(true, 'can only be true').optional().describe('It is another right answer'),
    misses: z
      .union([textSchema, z.array(textSchema)], 'must be the id of a goal, or a list of them')
      .default([])
      .describe('The goals that this mistake must miss'),
    says: textSchema.optional().describe('Text that the feedback on those goals must contain'),
    onlyOn: z.coerce
      .string()
      .pipe(z.enum(RELEASE_NAMES))
      .optional()
      .describe('In a lab for two releases, the only one on which it passes'),
  })
  .transform((entry) => ({ ...entry, misses: [entry.misses].flat() }))
  .refine(({ passes = false, misses }) => passes !== misses.length > 0, 'needs either `passes: true` or `misses`')
  .refine(({ passes, says }) => !(passes && says), 'passes, so there is no feedback for `says` to be in');

export const expectedSchema = z.record(z.string(), entrySchema).nullable();

/** Another right answer, or a known mistake. */
export interface SampleAnswer extends Place {
  name: string;
  about?: string;
  files: SourceFiles;
  /** Ids of goals. A right answer has none. */
  misses: string[];
  /** Text that the feedback on one of those goals must contain. */
  says?: string;
  onlyOn?: Release;
}

function readExpected(file: string): ParsedYaml<z.infer<typeof expectedSchema>> {
  return statOf(file) ? readYaml(file, expectedSchema) : { value: null, problems: [], lineOf: () => 1 };
}

/** The folders in a lab's `attempts/`, each with what `expected.yaml` says of it. One may be in both languages. */
export async function readSampleAnswers(
  labDir: string,
): Promise<{ samples: SampleAnswer[]; inPython: SampleAnswer[]; remarks: Remark[] }> {
  const dir = join(labDir, 'attempts');
  const file = join(dir, 'expected.yaml');
  const { value, problems, lineOf } = readExpected(file);
  if (problems.length > 0) return { samples: [], inPython: [], remarks: asErrors(problems) };

  const expected = new Map(Object.entries(value ?? {}));
  const remarks = namesIn(dir)
    .filter((name) => statOf(join(dir, name))?.isDirectory() && !expected.has(name))
    .map((name) => error({ file, line: 1 }, `Say what \`${name}\` should do: \`passes: true\`, or \`misses\` a goal.`));
  const samples: SampleAnswer[] = [];
  const inPython: SampleAnswer[] = [];
  for (const [name, { about, misses, says, onlyOn }] of expected) {
    const place = { file, line: lineOf(name) };
    try {
      if (!namesIn(dir).includes(name)) throw new Refusal(`There is no folder \`attempts/${name}\``);
      const files = await readSourceFolder(join(dir, name));
      const sample = { ...place, name, about, misses, says, onlyOn, files };
      const twin = await pythonTwinOf(join(dir, name), files);
      if (twin) inPython.push({ ...sample, files: twin });
      if (languageOf(files) === 'python') inPython.push(sample);
      else if (!twin || Object.keys(files).length > 0) samples.push(sample);
    } catch (cause) {
      if (!(cause instanceof Refusal)) throw cause;
      remarks.push(error(place, cause.message.replace(/\.?$/, '.')));
    }
  }
  return { samples, inPython, remarks };
}
