// What the types that are answered by picking have in common.
import { z } from 'zod';
import type { Answer } from '../../answer.ts';
import { answerText } from '../../answer-text.ts';
import { type Entry, entry, feedback } from '../../fields.ts';
import type { Rename, Score, TallyRow } from '../question-type.ts';
import { quoted, type Reply, scored } from './scores.ts';

export const option = { ...entry, correct: z.boolean().default(false), feedback: feedback('to whoever chose it') };
export const item = { ...entry, feedback: feedback('to whoever misplaced it') };

type Option = Entry & Reply & { correct: boolean };

export const rightOnes = <One extends { correct: boolean }>(options: One[]) => options.filter(({ correct }) => correct);

export const rightText = ({ options }: { options: Option[] }) =>
  rightOnes(options)
    .map(({ text }) => quoted(text))
    .join(' and ');

export const fitOne = (answer: Answer, { option }: Rename) => (typeof answer === 'string' ? option(answer) : undefined);

/** Undefined if it is no list, or has a name twice or one that is unknown. */
export function fitList(answer: Answer, rename: Rename['option']): string[] | undefined {
  if (!Array.isArray(answer)) return undefined;
  const known = answer.flatMap((name) => rename(name) ?? []);
  return new Set(known).size === answer.length ? known : undefined;
}

export function scoreOne(options: Option[], answer: Answer): Score {
  const chosen = options.find(({ id }) => id === answer);
  if (!chosen) return { malformed: 'Choose one of the options.' };
  return scored(chosen.correct ? 1 : (chosen.credit ?? 0), chosen.feedback, chosen.id);
}

export const placed = ({ id, feedback = '' }: Reply & { id: string }, correct: boolean) => ({
  option: id,
  correct,
  text: correct ? '' : feedback,
});

export const idsOf = (entries: Entry[]) => entries.map(({ id }) => id);

type Question = Parameters<typeof answerText>[0];

export const rowOf = (question: Question, answer: Answer, isRight: boolean): TallyRow => ({
  id: typeof answer === 'object' ? JSON.stringify(answer) : `${answer}`,
  text: answerText(question, answer),
  answer,
  isRight,
});

export const tallyWhole = (question: Question, answer: Answer, isRight: (answer: Answer) => boolean) => [
  rowOf(question, answer, isRight(answer)),
];
