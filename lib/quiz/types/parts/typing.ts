// What the types that are answered by typing have in common.
import { type Answer, MAX_TYPED_CHARACTERS } from '../../answer.ts';
import { answerText } from '../../answer-text.ts';
import { plainText } from '../../typed-answers.ts';
import type { Score, TallyRow } from '../question-type.ts';
import { missed, type Reply, scored } from './scores.ts';

interface Worded {
  caseSensitive: boolean;
  mistakes: (Reply & { answer: string })[];
  feedback?: string;
}

export const fitText = (answer: Answer, limit: number) =>
  typeof answer === 'string' && answer.length <= limit ? answer : undefined;

export const fitTyped = (answer: Answer) => fitText(answer, MAX_TYPED_CHARACTERS);

export function scoreWords(question: Worded, accepted: string[], answer: Answer): Score {
  const given = typeof answer === 'string' ? plainText(answer, question.caseSensitive) : '';
  if (!given) return { malformed: 'Type your answer first.' };
  const same = (value: string) => plainText(value, question.caseSensitive) === given;
  const mistake = question.mistakes.find((known) => same(known.answer));
  return accepted.some(same) ? scored(1) : missed(mistake, question.feedback);
}

/** Answers with the same `meaning` share a row. */
export const typedRow = (answer: Answer, meaning: string | number, isRight: boolean): TallyRow => ({
  id: `${isRight} ${meaning}`,
  text: answerText({}, answer),
  isRight,
});

export const tallyWords = ({ caseSensitive }: Worded, answer: Answer, isRight: (answer: Answer) => boolean) => [
  typedRow(answer, plainText(`${answer}`, caseSensitive), isRight(answer)),
];
