import { findProblems, type Problem } from '../grader/explain/problems.ts';
import { describeOtherRelease } from '../grader/explore/counterexamples.ts';
import { toldOnce } from '../grader/goals/told-once.ts';
import { History } from '../grader/history/history.ts';
import type { GoalResult, LabReport, ProgramRun, RunLog } from '../grader/report.ts';
import type { SourceFiles } from '../sandbox/source.ts';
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

/** As the workbench lists them. The limit is told apart, since it may be another play's. */
export function problemsIn({ log, passed }: LabReport, files: SourceFiles): Problem[] {
  const problems = findProblems(log, new History(log.events), files);
  return problems.filter(({ kind }) => (passed ? kind === 'error' : kind !== 'limit'));
}

const describeProblem = ({ title, quote, why, site }: Problem) =>
  [title, quote, site && `at ${site.file}:${site.line}`, why?.text].filter(Boolean).join('\n    ');

export function describeGrade(report: LabReport, files: SourceFiles = {}): string {
  const { goals, passed, seed, log, release, plays = 1, limit = null } = report;
  const other = describeOtherRelease(report);
  const metCount = goals.filter((goal) => goal.met).length;
  const exits = log.programs.filter(({ file, error }) => file !== null && !error);
  return [
    ...describeFailures({ ...log, programs: exits, limit }),
    ...(limit?.when ? [`That happens when ${limit.when}.`] : []),
    ...problemsIn(report, files).map(describeProblem),
    ...toldOnce(goals).map(describeGoal),
    '',
    `Judged in ${counted(plays, 'play')}${release ? ` on RabbitMQ ${release}` : ''}.`,
    ...(other ? [other] : []),
    `${passed ? 'Passed' : 'Not passed'}: ${metCount} of ${goals.length} goals met, with seed ${seed}.`,
  ].join('\n');
}
