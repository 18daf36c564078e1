import type { GoalResult, LabReport, ProgramRun, RunLog } from '../grader/report.ts';
import { counted } from '../words/counted.ts';

function describeFailure({ name, error, exitCode }: ProgramRun): string[] {
  if (!error) return exitCode ? [`${name} exited with code ${exitCode}`] : [];
  const frames = error.frames.map(({ file, line }) => `\n    at ${file}:${line}`);
  return [`${name}: ${error.name}: ${error.message}${frames.join('')}`];
}

/** One entry for each program that failed, and for a limit. */
export function describeFailures({ programs, limit }: RunLog): string[] {
  const failures = programs.flatMap(describeFailure);
  if (!limit) return failures;
  const place = limit.site ? `\n    at ${limit.site.file}:${limit.site.line}` : '';
  return [...failures, `${limit.program ? `${limit.program}: ` : ''}${limit.message}${place}`];
}

function describeGoal({ met, title, expected, seen, why, play }: GoalResult): string {
  if (met) return `met     ${title}`;
  const details = [
    ...(play ? [`When:     ${play.when}`] : []),
    `Expected: ${expected}`,
    `Seen:     ${seen}`,
    ...(why ? [`Why:      ${why}`] : []),
  ];
  return [`missed  ${title}`, ...details.map((line) => `        ${line}`)].join('\n');
}

export function describeGrade({ goals, passed, seed, log, plays = 1, limit = null }: LabReport): string {
  const metCount = goals.filter((goal) => goal.met).length;
  const verdict = `${passed ? 'Passed' : 'Not passed'}: ${metCount} of ${goals.length} goals met, with seed ${seed}.`;
  const stopped = limit?.when ? [`That happens when ${limit.when}.`] : [];
  const scope = `Judged in ${counted(plays, 'play')}.`;
  return [...describeFailures({ ...log, limit }), ...stopped, ...goals.map(describeGoal), '', scope, verdict].join(
    '\n',
  );
}
