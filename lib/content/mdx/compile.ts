import { OVER_LIMIT } from '../../hosts/pool/job-thread.ts';
import { cachedByFile } from '../files.ts';
import { type LessonFile, readLessonFile } from '../lesson-file.ts';
import type { Parsed, Problem } from '../problem.ts';
import { remembered } from '../threads/remembered.ts';
import { READING_LIMIT, TOO_SLOW, threadFor } from '../threads/threads.ts';
import type { Bundled, Findings } from './bundle.ts';

export interface CompiledLesson extends Findings {
  /** For `getMDXComponent`, on the server. */
  code: string;
}

interface Compilation extends Parsed<CompiledLesson> {
  /** There for any lesson that parses, so that one mistake does not hide the others from the check. */
  findings?: Findings;
}

const refused = (message: string): Bundled => ({ faults: [{ line: 1, message }] });

export async function compileLessonFile(file: string, { body, ...lesson }: LessonFile): Promise<Compilation> {
  const bundled = await remembered('lessons', body, () =>
    threadFor(file).run('bundleBody', [body], READING_LIMIT),
  ).catch((cause: Error) => refused(`This lesson could not be compiled: ${cause.message}`));
  const { code, findings, faults } = bundled === OVER_LIMIT ? refused(TOO_SLOW) : bundled;
  const problems = [...lesson.problems, ...faults.map((fault) => ({ file, ...fault }))].sort((a, b) => a.line - b.line);
  if (code === undefined || !findings || problems.length > 0) return { findings, problems };
  return { value: { ...findings, code }, findings, problems };
}

/** Compiles a lesson.mdx in a thread, once for each version of the file. It never rejects. */
export const compileLesson = cachedByFile((file) => compileLessonFile(file, readLessonFile(file)));

/** These fail the check, but not the page, which shows the rest of the lesson. */
export async function diagramProblems(file: string): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const { source, line } of (await compileLesson(file)).findings?.diagrams ?? []) {
    const found = await remembered('diagrams', source, () =>
      threadFor(file).run('diagramFault', [source], READING_LIMIT),
    );
    const fault = found === OVER_LIMIT ? { line: 0, reason: 'It is too large.' } : found;
    if (fault)
      problems.push({ file, line: line + fault.line, message: `This diagram cannot be drawn. ${fault.reason}` });
  }
  return problems;
}
