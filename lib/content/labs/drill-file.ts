// A drill is a lab whose starter is the course's shared system with a fault edited in.
import { z } from 'zod';
import { commonWords } from '../../lab-format/schema/words.ts';
import { idSchema, textSchema } from '../../quiz/schema.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { readYaml } from '../yaml.ts';
import { LabError, refuse } from './lab-error.ts';
import { drillFileIn } from './lab-files.ts';

const { title, brief, hints, debrief } = commonWords;

const editSchema = z.strictObject({
  file: textSchema,
  replace: z.string().min(1, 'must not be empty'),
  with: z.string(),
});

const drillSchema = z.strictObject({
  ...{ title, brief, hints },
  debrief: debrief.unwrap(),
  cause: textSchema,
  lesson: idSchema.optional(),
  edits: z.array(editSchema).default([]),
});

/** What was wrong, and the id of the lesson that teaches it. It goes only where the solution does. */
export interface Cause {
  name: string;
  lesson?: string;
}

export type Drill = ReturnType<typeof readDrill>;

export function readDrill(dir: string) {
  const file = drillFileIn(dir);
  const { value, problems, lineOf } = readYaml(file, drillSchema);
  refuse(problems);
  const { cause: name, lesson, edits, ...words } = value as z.infer<typeof drillSchema>;
  const cause: Cause = { name, lesson };
  return { file, lineOf, words, cause, edits };
}

export function withFault(system: SourceFiles, { file, lineOf, edits }: Drill): SourceFiles {
  const files = { ...system };
  for (const [index, edit] of edits.entries()) {
    const mistake = (field: string, message: string) =>
      new LabError({ file, line: lineOf('edits', index, field), message });
    if (!Object.hasOwn(files, edit.file)) throw mistake('file', `The folder \`system\` has no \`${edit.file}\`.`);
    const parts = (files[edit.file] ?? '').split(edit.replace);
    if (parts.length !== 2)
      throw mistake(
        'replace',
        `This text must be in \`${edit.file}\` once, but it is there ${parts.length - 1} times.`,
      );
    files[edit.file] = parts.join(edit.with);
  }
  return files;
}
