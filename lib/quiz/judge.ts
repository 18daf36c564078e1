import type { Answer, Verdict } from './answer.ts';
import type { DrawnQuestion } from './paper.ts';
import type { Malformed } from './types/question-type.ts';
import { rulesOf } from './types/registry.ts';

/** Applies a question's key to a stored answer. */
export function judge(question: DrawnQuestion, answer: Answer): Verdict | Malformed {
  const result = rulesOf(question).score(question, answer);
  if ('malformed' in result) return result;
  const correct = result.credit === 1;
  const credit = 'partialCredit' in question && !question.partialCredit ? Number(correct) : result.credit;
  const praise = correct && question.praise ? [{ correct, text: question.praise }] : [];
  const feedback = [...result.feedback, ...praise];
  return { correct, ...result, credit, feedback, ...(correct && { explanation: question.explanation }) };
}
