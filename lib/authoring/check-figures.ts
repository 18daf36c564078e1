import { figuresOf } from '../content/figures-file.ts';
import { READING_LIMIT, threadFor } from '../content/threads/threads.ts';
import { OVER_LIMIT } from '../hosts/pool/job-thread.ts';
import { error, type Remark } from './remark.ts';

const TOO_SLOW = { path: [], message: 'This figure takes too long to play. Give it less traffic.' };

/** Plays each of a lesson's figures: left alone, with its solution, and with every control at its ends. */
export async function checkFigures(lesson: { dir: string }): Promise<Remark[]> {
  const { file, value: figures = [], lineOf } = figuresOf(lesson);
  const remarks: Remark[] = [];
  for (const [index, figure] of figures.entries()) {
    const found = await threadFor(file).run('proveFigure', [figure], READING_LIMIT);
    const fault = found === OVER_LIMIT ? TOO_SLOW : found;
    if (fault) remarks.push(error({ file, line: lineOf('figures', index, ...fault.path) }, fault.message));
  }
  return remarks;
}
