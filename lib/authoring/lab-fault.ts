import { join } from 'node:path';
import { lineAt, readText } from '../content/files.ts';
import { labFileIn } from '../content/labs/lab-files.ts';
import { importLab, type LoadedLab } from '../content/labs/load-lab.ts';
import { locateFault } from '../content/labs/locate-fault.ts';
import { completeAnswer } from '../grader/answer-files.ts';
import { exploreLab } from '../grader/explore/explore-lab.ts';
import { loadRuntime } from '../hosts/node/runtime.ts';
import type { SourceFiles } from '../sandbox/source.ts';
import type { Place } from './remark.ts';

/** The lab's code is bundled, so a remark is placed by searching its source. */
export function placeOf(dir: string, pattern: RegExp): Place {
  for (const file of [labFileIn(dir), join(dir, 'hidden.ts')]) {
    const text = readText(file).value ?? '';
    const offset = text.search(pattern);
    if (offset >= 0) return { file, line: lineAt(text, offset) };
  }
  return { file: labFileIn(dir), line: 1 };
}

export const placeOfGoal = (dir: string, id: string) =>
  placeOf(dir, new RegExp(`goal\\(\\s*['"\`]${id}['"\`]|- (\\{ *)?id: ['"]?${id}(?![\\w-])`));

/** Where the lab's own code fails on this answer. A grader thread sends no stack, so the run is played again here. */
export async function placeOfFault(dir: string, lab: LoadedLab, answer: SourceFiles, seed: number): Promise<Place> {
  let fault: unknown;
  const { labFault } = await exploreLab(await importLab(lab), {
    runtime: await loadRuntime(),
    files: completeAnswer(lab.starter, lab.outline.readOnly, answer),
    seed,
    onLabFault(error) {
      fault = error;
    },
  });
  const goal = /^The goal "([a-z0-9-]+)"/.exec(labFault ?? '')?.[1];
  const guess = goal ? placeOfGoal(dir, goal) : placeOf(dir, /\bstory:/);
  return (await locateFault(dir, lab.serverModulePath, fault)) ?? guess;
}
