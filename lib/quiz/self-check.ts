// A question in a lesson: the same for every reader, and judged as often as they like.
import { type Answer, pairsOf, type Verdict } from './answer.ts';
import { handleOf } from './handles.ts';
import { judge } from './judge.ts';
import { type CompiledQuestion, type DrawnQuestion, drawExample } from './paper.ts';
import { publicQuestion } from './public-question.ts';
import type { Malformed } from './types/question-type.ts';

/** An open answer, with the reader's own judgement of it against the worked solution. */
export type SelfMarked = { text: string; mark: 'right' | 'wrong' };

export function drawSelfCheck(question: CompiledQuestion, shuffleOptions = false): DrawnQuestion {
  const drawn = (seed: number) => drawExample(question, seed, shuffleOptions);
  if (question.type !== 'ordering') return drawn(0);
  // By chance an ordering may start out solved, which here would be so for everyone.
  const startsSolved = (seed: number) =>
    publicQuestion(drawn(seed)).items?.every(({ id }, at) => id === question.items.map(handleOf)[at]);
  return drawn(Array.from({ length: 32 }, (_, seed) => seed).find((seed) => !startsSolved(seed)) ?? 0);
}

export function judgeSelfCheck(question: DrawnQuestion, answer: Answer): Verdict | Malformed {
  if (question.type !== 'open') return judge(question, answer);
  const { text = answer, mark } = pairsOf(answer);
  const verdict = judge(question, text);
  if ('malformed' in verdict) return verdict;
  const { solution, explanation } = question;
  if (!mark) return { ...verdict, solution };
  const correct = mark === 'right';
  return { correct, credit: Number(correct), feedback: [], solution, ...(correct && { explanation }) };
}
