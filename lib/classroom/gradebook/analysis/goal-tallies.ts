// Which of a lab's goals stops people. Pure.
import { grouped } from '../../grouped.ts';
import type { Goal } from '../scored-work.ts';
import type { Responded } from './tallies.ts';

function commonest(texts: string[]): string | undefined {
  // The same reason comes with other numbers for each seed.
  const groups = [...grouped(texts, (text) => text.replace(/\d+/g, '')).values()];
  return groups.sort((a, b) => b.length - a.length)[0]?.[0];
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
        reason: commonest(missed.map(({ why = '', seen }) => `${seen.replace(/\.?$/, '.')} ${why}`.trim())),
      };
    }),
  };
}

export type GoalTallies = ReturnType<typeof goalTalliesOf>;
