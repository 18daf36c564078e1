// What a grade says about its plays, for whoever shows it.
import type { Counterexample, GoalResult, Grade } from '../report.ts';

/** Tells the plays of one run apart. The usual one has no counterexample. */
export const keyOf = (play: Counterexample | undefined) => JSON.stringify(play?.variation ?? []);

/** Those that a browser can play, the grade's own first. */
export function counterexamplesOf({ play, goals }: Grade): Counterexample[] {
  const plays = [play, ...goals.map((goal) => goal.play)].flatMap((each) => (each && !each.isHidden ? each : []));
  return plays.filter((each, index) => plays.findIndex((other) => keyOf(other) === keyOf(each)) === index);
}

export const missedIn = ({ goals }: Grade, play: Counterexample | undefined) =>
  goals.filter((goal) => !goal.met && !goal.play?.isHidden && keyOf(goal.play) === keyOf(play));

/** The event at which a counterexample opens. */
export const openingOf = (grade: Grade, play: Counterexample | undefined) =>
  play && (play.event ?? missedIn(grade, play).find(({ event }) => event !== undefined)?.event);

const reasonOf = ({ why, expected, seen }: GoalResult) => why ?? `Expected: ${expected}. Seen: ${seen}.`;

/** For a grade that turns on a play other than the usual one. Names are in `backticks`. */
export function describeCounterexample(grade: Grade): string | undefined {
  const { limit, play } = grade;
  const missed = grade.goals.filter(({ met }) => !met);
  const isUsuallyFine = missed.every((goal) => goal.play);
  const opening = isUsuallyFine ? 'It works in the usual play. But if' : 'If';
  if (limit) return limit.when && `${opening} ${limit.when}, the run is stopped. ${limit.message}`;
  const [goal] = play ? missedIn(grade, play) : missed;
  if (!goal?.play || !isUsuallyFine) return undefined;
  return `${opening} ${goal.play.when}, the code misses “${goal.title}”. ${reasonOf(goal)}`;
}

/** The first thing that is wrong with an answer that did not pass. */
export function describeFailure({ limit, goals }: Grade): string | undefined {
  if (limit) return `${limit.when ? `If ${limit.when}, the` : 'The'} run is stopped. ${limit.message}`;
  const goal = goals.find(({ met }) => !met);
  return goal && `${goal.play ? `If ${goal.play.when}, the` : 'The'} code misses “${goal.title}”. ${reasonOf(goal)}`;
}

/** For an answer that passes on only one of the lab's releases. */
export function describeOtherRelease({ passed, otherRelease: other }: Grade): string | undefined {
  if (!other || other.passed !== !passed) return undefined;
  if (other.passed) return `The same code passes on RabbitMQ ${other.release}.`;
  return `It does not pass on RabbitMQ ${other.release}. ${other.why ?? ''}`.trim();
}
