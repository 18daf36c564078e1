import type { Grade } from '../grader/report.ts';
import type { Answer } from './answer.ts';
import { judge } from './judge.ts';
import type { DrawnQuestion } from './paper.ts';
import type { QuestionOf } from './schema.ts';

export interface Points {
  points: number;
  maxPoints: number;
  awaitsMarking: boolean;
}

/** What a credit from 0 to 1 is worth, unless the question has been dropped. */
export function pointsFor({ points, dropped }: DrawnQuestion, credit: number): Points {
  const maxPoints = dropped === 'removed' ? 0 : points;
  return { points: dropped ? maxPoints : credit * maxPoints, maxPoints, awaitsMarking: false };
}

/** For any type but `lab`. An answer that is missing or malformed earns nothing. */
export function scoreAnswer(question: DrawnQuestion, stored: Answer | undefined): Points {
  const verdict = judge(question, stored ?? '');
  if ('malformed' in verdict) return pointsFor(question, 0);
  return { ...pointsFor(question, verdict.credit), awaitsMarking: !question.dropped && verdict.awaitsMarking === true };
}

/** A run that tripped a limit earns nothing, whatever it had done by then. */
export function labCredit(
  { scoring, weights }: Pick<QuestionOf<'lab'>, 'scoring' | 'weights'>,
  { goals, limit }: Pick<Grade, 'goals' | 'limit'>,
): number {
  const weigh = (list: typeof goals) =>
    list.reduce((sum, { id }) => sum + ((Object.hasOwn(weights, id) ? weights[id] : undefined) ?? 1), 0);
  const [earned, total] = [weigh(goals.filter(({ met }) => met)), weigh(goals)];
  if (limit || total === 0) return 0;
  return scoring === 'weighted' ? earned / total : Number(earned === total);
}
