import { compileLesson } from '../content/mdx/compile.ts';
import type { LessonProgram } from '../content/mdx/programs.ts';
import { jobOf, printedBy, rightOptions } from '../grader/example.ts';
import type { RunLog } from '../grader/report.ts';
import type { GraderPool } from '../hosts/pool/grader-pool.ts';
import { error, type Remark, warning } from './remark.ts';
import { failureIn } from './verdicts.ts';

const MAX_QUOTED_CHARACTERS = 200;

function quoted(text: string | undefined): string {
  if (!text) return 'nothing';
  return JSON.stringify(text.length > MAX_QUOTED_CHARACTERS ? `${text.slice(0, MAX_QUOTED_CHARACTERS)}…` : text);
}

function outputFault(expected: string, log: RunLog): string | undefined {
  const linesOf = (text: string) => text.split('\n').map((line) => line.trimEnd());
  const [wanted, printed] = [linesOf(expected.trimEnd()), linesOf(printedBy(log))];
  const index = (wanted.length > printed.length ? wanted : printed).findIndex((_, at) => wanted[at] !== printed[at]);
  if (index < 0) return undefined;
  return `Line ${index + 1} of the \`output\` block is ${quoted(wanted[index])}, but the example prints ${quoted(printed[index])}.`;
}

function predictionFault(options: string[], log: RunLog): string | undefined {
  const { length } = rightOptions(options, log);
  if (length === 1) return undefined;
  return `The prediction prints ${quoted(printedBy(log))}, and ${length === 0 ? 'no option says' : `${length} options say`} so.`;
}

export function judgeExample(file: string, { line, output, options }: LessonProgram, log: RunLog): Remark[] {
  const place = { file, line };
  if (log.limit) return [error(place, `This was stopped: ${log.limit.message}`)];
  const failure = failureIn(log);
  if (!options && output === undefined) {
    return failure ? [warning(place, `This example has no \`output\` block, and throws ${failure}`)] : [];
  }
  // A program may throw on purpose, so a failure is only offered as the reason for wrong output.
  const fault = options ? predictionFault(options, log) : outputFault(output ?? '', log);
  return fault ? [error(place, failure ? `${fault} It threw ${failure}` : fault)] : [];
}

/** Plays a lesson's runnable examples and predictions, just as a reader's browser will. */
export async function checkExamples(file: string, pool: GraderPool): Promise<Remark[]> {
  const { findings } = await compileLesson(file);
  const remarks: Remark[] = [];
  for (const program of findings?.programs ?? []) {
    const play = () => pool.runPrograms(jobOf(program.example));
    const log = await play();
    // A busy machine must not fail a sound example.
    remarks.push(...judgeExample(file, program, log.limit?.name === 'wall-clock' ? await play() : log));
  }
  return remarks;
}
