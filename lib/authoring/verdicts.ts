// Each function compares one graded run with what its author expects, and says what is wrong, if anything.
import type { Release } from '../broker/release-names.ts';
import type { GoalResult, LabReport, RunLog } from '../grader/report.ts';
import type { SampleAnswer } from './sample-answers.ts';

const feedbackOn = ({ expected, seen, why = '', play }: GoalResult) =>
  `${play ? `When ${play.when}. ` : ''}Expected: ${expected}. Seen: ${seen}. ${why}`.trim();

/** The limit that a run tripped, or else the first error that one of its programs threw. */
export function failureIn({ programs, limit }: RunLog): string | undefined {
  if (limit) return limit.message;
  const error = programs.find((program) => program.file !== null && program.error)?.error;
  const [frame] = error?.frames ?? [];
  return error && `${error.name}: ${error.message}${frame ? ` (${frame.file}, line ${frame.line})` : ''}`;
}

/** On a lab's other release, an answer must do as it does on its own, unless `onlyOn` says where it passes. */
export function onOtherRelease({ passed, otherRelease: other }: LabReport, onlyOn?: Release): string | undefined {
  if (!other || other.passed === null || other.passed === (onlyOn ? onlyOn === other.release : passed))
    return undefined;
  return other.passed
    ? `passes on ${other.release}, where students can pass too.`
    : `should pass on ${other.release} too. ${other.why}`;
}

export function shouldPass({ passed, goals, limit, log }: LabReport): string | undefined {
  if (passed) return undefined;
  const missed = goals.find((goal) => !goal.met);
  if (limit || !missed)
    return `should pass, but was stopped${limit?.when ? ` when ${limit.when}` : ''}: ${limit?.message}`;
  const failure = failureIn(log);
  const peer = log.programs.find(({ file, error }) => file === null && error);
  const cause = failure
    ? ` It threw ${failure}`
    : peer && ` The lab's own \`${peer.name}\` failed: ${peer.error?.message}`;
  return `should pass, but misses "${missed.id}". ${feedbackOn(missed)}${cause ?? ''}`;
}

export function shouldFail({ passed }: LabReport): string | undefined {
  return passed ? 'meets every goal, so the lab asks for nothing.' : undefined;
}

export function shouldMiss({ misses, says }: SampleAnswer, { goals, passed, limit }: LabReport): string | undefined {
  if (goals.length === 0) return `was stopped before it could be judged: ${limit?.message}`;
  const unknown = misses.find((id) => !goals.some((goal) => goal.id === id));
  if (unknown) return `names "${unknown}", but the goals are ${goals.map(({ id }) => `"${id}"`).join(', ')}.`;
  const named = goals.filter(({ id }) => misses.includes(id));
  const met = named.find((goal) => goal.met);
  if (met) return `should miss "${met.id}", but ${passed ? 'passes the lab' : 'meets it'}.`;
  const feedback = named.map(feedbackOn).join(' ');
  return says === undefined || feedback.includes(says)
    ? undefined
    : `should be told "${says}", but is told: ${feedback}`;
}
