import { figuresOf } from '../content/figures-file.ts';
import { compileLesson } from '../content/mdx/compile.ts';
import { READING_LIMIT, threadFor } from '../content/threads/threads.ts';
import { OVER_LIMIT } from '../hosts/pool/job-thread.ts';
import { error, type Remark, warning } from './remark.ts';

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

export async function unshownFigures(lesson: { dir: string; file: string }): Promise<Remark[]> {
  const { file, value: figures = [], lineOf } = figuresOf(lesson);
  const { findings, problems } = await compileLesson(lesson.file);
  // The tag may be in the part that has the mistake.
  if (!findings || problems.length > 0) return [];
  return figures.flatMap(({ id }, index) => {
    if (findings.references.some(({ kind, target }) => kind === 'figure' && target === id)) return [];
    const message = `The lesson does not show this figure. Add \`<Figure id="${id}" />\` to it, or delete the figure.`;
    return warning({ file, line: lineOf('figures', index) }, message);
  });
}
