import { LabError } from '../../content/labs/lab-error.ts';
import { labFileIn } from '../../content/labs/lab-files.ts';
import { importLab, loadLab } from '../../content/labs/load-lab.ts';
import { compileLesson } from '../../content/mdx/compile.ts';
import { jobOf } from '../../grader/example.ts';
import { dataFor } from '../../grader/grade-lab.ts';
import { valuesToPlay } from '../../quiz/parameters.ts';
import type { QuestionOf } from '../../quiz/schema.ts';
import { exampleOf, withValues } from '../../quiz/types/predict.ts';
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
    const loaded = await loadLab(dir, cacheDir);
    const { lab } = await importLab(loaded);
    const { nodes, release, broker } = loaded.outline;
    const script = { steps: lab.story(dataFor(lab, SEED)), files: loaded.solution, nodes, release, broker };
    return [{ kind: 'lab', file: labFileIn(dir), line: 1, script }];
  } catch (error) {
    // The ordinary check reports it.
    if (error instanceof LabError) return [];
    throw error;
  }
}

function firstVariantOf(question: QuestionOf<'predict'>): Script | undefined {
  try {
    return jobOf(exampleOf(withValues(question, valuesToPlay(question)[0] ?? {})));
  } catch {
    // A faulty placeholder or story, which the ordinary check reports.
    return undefined;
  }
}

/** Each runnable example and prediction, one variant of each predict question, and each lab's story with its solution. */
export async function playsIn({ lessons, labDirs, quizzes }: Scope, cacheDir: string): Promise<Play[]> {
  const plays: Play[] = [];
  for (const { file } of lessons) {
    const programs = (await compileLesson(file)).value?.programs ?? [];
    plays.push(...programs.map(({ line, example }): Play => ({ kind: 'example', file, line, script: jobOf(example) })));
  }
  for (const { quiz } of quizzes) {
    for (const [index, question] of quiz.questions.entries()) {
      if (question.type !== 'predict') continue;
      const script = firstVariantOf(question);
      if (script) plays.push({ kind: 'example', file: quiz.file, line: quiz.lineOf('questions', index), script });
    }
  }
  for (const dir of labDirs) plays.push(...(await solutionOf(dir, cacheDir)));
  return plays;
}
