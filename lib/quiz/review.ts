import type { Answer, Verdict } from './answer.ts';
import { shownAnswer, shownVerdict } from './handles.ts';
import { judge } from './judge.ts';
import type { DrawnQuestion, Drop } from './paper.ts';
import { saysSame } from './predict.ts';
import { type PublicQuestion, publicQuestion } from './public-question.ts';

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
  explanation?: string;
  solution?: string;
  dropped?: Drop;
}

/** A wholly right answer, under stable ids. */
export function keyOf(question: DrawnQuestion): Answer | undefined {
  switch (question.type) {
    case 'single':
      return question.options.find(({ correct }) => correct)?.id;
    case 'multiple':
      return question.options.filter(({ correct }) => correct).map(({ id }) => id);
    case 'true-false':
      return question.answer;
    case 'numeric':
      return String(question.answer);
    case 'text':
      return question.answers[0];
    case 'ordering':
      return question.items.map(({ id }) => id);
    case 'matching':
      return Object.fromEntries(question.items.map(({ id, match }) => [id, match]));
    case 'predict':
      return question.options?.find(({ text }) => saysSame(text, question.output))?.id ?? question.output;
    default:
      return undefined;
  }
}

function leewayOf(question: DrawnQuestion): string | undefined {
  if (question.type === 'numeric' && question.tolerance > 0) return `give or take ${question.tolerance}`;
  if (question.type === 'text' && question.answers.length > 1)
    return `or ${question.answers
      .slice(1)
      .map((other) => `\`${other}\``)
      .join(' or ')}`;
  return undefined;
}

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
    leeway: leewayOf(question),
    explanation: question.explanation,
    solution: solutions && question.type === 'open' ? question.solution : undefined,
    dropped: question.dropped,
  };
}
