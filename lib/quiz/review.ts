import type { Answer, Verdict } from './answer.ts';
import { shownAnswer, shownVerdict } from './handles.ts';
import { judge } from './judge.ts';
import type { DrawnQuestion, Drop } from './paper.ts';
import { type PublicQuestion, publicQuestion } from './public-question.ts';
import type { Text } from './text.ts';
import { rulesOf } from './types/registry.ts';

/** A question with its key, for staff, or for a student once answers are released. Its ids are handles. */
export interface ReviewedQuestion {
  question: PublicQuestion;
  answer?: Answer;
  /** Absent when nothing that can be judged was given. */
  verdict?: Verdict;
  /** A wholly right answer. Open and lab questions have none. */
  key?: Answer;
  /** What else is accepted, in words. */
  leeway?: string;
  explanation?: Text;
  solution?: Text;
  dropped?: Drop;
}

/** A wholly right answer, under stable ids. */
export const keyOf = (question: DrawnQuestion) => rulesOf(question).key(question);

export function reviewQuestion(
  question: DrawnQuestion,
  stored: Answer | undefined,
  { solutions = true } = {},
): ReviewedQuestion {
  const shown = (answer: Answer | undefined) => (answer === undefined ? undefined : shownAnswer(question, answer));
  const verdict = judge(question, stored ?? '');
  return {
    question: publicQuestion(question),
    answer: shown(stored),
    verdict: 'malformed' in verdict ? undefined : shownVerdict(question, verdict),
    key: shown(keyOf(question)),
    leeway: rulesOf(question).leeway?.(question),
    explanation: question.explanation,
    solution: solutions && question.type === 'open' ? question.solution : undefined,
    dropped: question.dropped,
  };
}
