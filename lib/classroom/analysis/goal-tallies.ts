// Which of a lab's goals stops people. Pure.
import type { GoalResult } from '../../grader/report.ts';
import type { Goal } from '../gradebook/scored-work.ts';
import { sum } from '../gradebook/statistics.ts';
import { grouped } from '../grouped.ts';
import type { Responded, Responder } from './tallies.ts';
import type { Tries } from './tries.ts';

const reasonOf = ({ why = '', seen }: GoalResult) => `${seen.replace(/\.?$/, '.')} ${why}`.trim();

function commonestReason(missed: GoalResult[]): string | undefined {
  // The same reason comes with other numbers, and at another moment, for each seed.
  const groups = [...grouped(missed, (goal) => reasonOf(goal).replace(/\d+/g, '')).values()];
  const alike = groups.sort((a, b) => b.length - a.length)[0] ?? [];
  const goal = alike.find(({ play }) => !play) ?? alike[0];
  return goal && (goal.play ? `${reasonOf(goal)} For example, if ${goal.play.when}.` : reasonOf(goal));
}

/** Someone with a graded answer, or with only runs. */
export type Person = Responder | Tries['who'];

const effortOf = (tries: Tries[]) => ({
  tried: tries.length,
  failed: tries.filter(({ failed }) => failed > 0).length,
  failedRuns: sum(tries.map(({ failed }) => failed)),
  hinted: tries.filter(({ hints }) => hints > 0).length,
});

/** A student with no graded answer is taken at their latest run, since in a lesson, only passes are handed in. */
export function goalTalliesOf(goals: Goal[], responses: (Responded & { seatId?: string })[], tries: Tries[] = []) {
  const graded = responses.flatMap(({ who, seatId, scored }) => {
    const grade = scored.labGrading?.grade;
    return grade?.labFault === null ? [{ who, seatId, grade }] : [];
  });
  const finished = graded.filter(({ grade }) => !grade.limit);
  const answered = new Set(graded.map(({ seatId }) => seatId));
  const unfinished = tries.flatMap(({ who, latest }) =>
    latest && !answered.has(who.seatId) ? { who, ...latest } : [],
  );
  const tried = new Set<string | undefined>(unfinished.map(({ who }) => who.seatId));
  return {
    effort: effortOf(tries),
    limited: graded.filter(({ grade }) => grade.limit).map(({ who }) => who),
    unanswered: responses
      .filter(({ scored, seatId }) => scored.answer === undefined && !tried.has(seatId))
      .map(({ who }) => who),
    goals: goals.map((goal) => {
      const results = finished.flatMap(({ grade }) => grade.goals.filter(({ id }) => id === goal.id));
      const missed = results.filter(({ met }) => !met);
      const runs = unfinished.filter(({ isByServer }) => isByServer || !goal.hidden);
      const judged = results.length + runs.length;
      const missedByRuns = runs.filter((run) => run.missed.includes(goal.id));
      const stopped: Person[] = [
        ...finished.filter(({ grade }) => grade.goals.find(({ met }) => !met)?.id === goal.id),
        ...runs.filter((run) => run.missed[0] === goal.id),
      ].map(({ who }) => who);
      return {
        ...goal,
        metShare: judged > 0 ? (judged - missed.length - missedByRuns.length) / judged : null,
        /** Those who met every goal before this one, and missed it. */
        stopped,
        missedOnTheWay: tries.filter((each) => each.missesOf(goal.id) > 0).map(({ who }) => who),
        missedRuns: sum(tries.map((each) => each.missesOf(goal.id))),
        reason: commonestReason(missed),
        /** How many met it in the usual play, and missed it in another. */
        missedInOtherPlays: missed.filter(({ play }) => play).length,
      };
    }),
  };
}

export type GoalTallies = ReturnType<typeof goalTalliesOf>;
