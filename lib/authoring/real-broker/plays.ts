import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { LabError } from '../../content/labs/lab-error.ts';
import { loadLab } from '../../content/labs/load-lab.ts';
import { compileLesson } from '../../content/mdx/compile.ts';
import { jobOf } from '../../grader/example.ts';
import { dataFor } from '../../grader/grade-lab.ts';
import type { LabModule } from '../../grader/lab.ts';
import type { Place } from '../remark.ts';
import type { Scope } from '../scope.ts';
import type { Script } from './rehearsal.ts';

/** Something in a course that can be played on a real broker. */
export interface Play extends Place {
  kind: 'lab' | 'example';
  script: Script;
}

const SEED = 1;

async function solutionOf(dir: string, cacheDir: string): Promise<Play[]> {
  try {
    const { serverModulePath, solution, outline } = await loadLab(dir, cacheDir);
    const { lab }: LabModule = await import(/* @vite-ignore */ pathToFileURL(serverModulePath).href);
    const { nodes, release } = outline;
    const script = { steps: lab.story(dataFor(lab, SEED)), files: solution, nodes, release };
    return [{ kind: 'lab', file: join(dir, 'lab.ts'), line: 1, script }];
  } catch (error) {
    // The ordinary check reports it.
    if (error instanceof LabError) return [];
    throw error;
  }
}

/** Each runnable example and prediction, and each lab's story with its solution. */
export async function playsIn({ lessons, labDirs }: Scope, cacheDir: string): Promise<Play[]> {
  const plays: Play[] = [];
  for (const { file } of lessons) {
    const programs = (await compileLesson(file)).value?.programs ?? [];
    plays.push(...programs.map(({ line, example }): Play => ({ kind: 'example', file, line, script: jobOf(example) })));
  }
  for (const dir of labDirs) plays.push(...(await solutionOf(dir, cacheDir)));
  return plays;
}
