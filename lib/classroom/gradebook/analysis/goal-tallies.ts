// Which of a lab's goals stops people. Pure.
import type { GoalResult } from '../../../grader/report.ts';
import { grouped } from '../../grouped.ts';
import type { Goal } from '../scored-work.ts';
import type { Responded } from './tallies.ts';

const reasonOf = ({ why = '', seen }: GoalResult) => `${seen.replace(/\.?$/, '.')} ${why}`.trim();

function commonestReason(missed: GoalResult[]): string | undefined {
  // The same reason comes with other numbers, and at another moment, for each seed.
  const groups = [...grouped(missed, (goal) => reasonOf(goal).replace(/\d+/g, '')).values()];
  const alike = groups.sort((a, b) => b.length - a.length)[0] ?? [];
  const goal = alike.find(({ play }) => !play) ?? alike[0];
  return goal && (goal.play ? `${reasonOf(goal)} For example, if ${goal.play.when}.` : reasonOf(goal));
}

export function goalTalliesOf(goals: Goal[], responses: Responded[]) {
  const graded = responses.flatMap(({ who, scored }) => {
    const grade = scored.labGrading?.grade;
    return grade?.labFault === null ? [{ who, grade }] : [];
  });
  const finished = graded.filter(({ grade }) => !grade.limit);
  return {
    limited: graded.filter(({ grade }) => grade.limit).map(({ who }) => who),
    unanswered: responses.filter(({ scored }) => scored.answer === undefined).map(({ who }) => who),
    goals: goals.map((goal) => {
      const results = finished.flatMap(({ grade }) => grade.goals.filter(({ id }) => id === goal.id));
      const missed = results.filter(({ met }) => !met);
      return {
        ...goal,
        metShare: results.length > 0 ? 1 - missed.length / results.length : null,
        /** Those who met every goal before this one, and missed it. */
        stopped: finished
          .filter(({ grade }) => grade.goals.find(({ met }) => !met)?.id === goal.id)
          .map(({ who }) => who),
        reason: commonestReason(missed),
        /** How many met it in the usual play, and missed it in another. */
        missedInOtherPlays: missed.filter(({ play }) => play).length,
      };
    }),
  };
}

export type GoalTallies = ReturnType<typeof goalTalliesOf>;
