import type { Text } from './text.ts';

/** What a student gave: an option's id, several ids, true or false, typed text, or an option's id for each item's. */
export type Answer = string | string[] | boolean | Record<string, string>;

export interface Verdict {
  correct: boolean;
  /** From 0 to 1. */
  credit: number;
  /** About the answer that was given, never about the options left alone. */
  feedback: { option?: string; correct: boolean; text: Text }[];
  /** Only once the answer is right. */
  explanation?: Text;
  /** An open answer, which has no credit until a person gives it some. */
  awaitsMarking?: boolean;
  /** In a self-check, the worked solution to compare an open answer with. */
  solution?: Text;
}

/** Options or items in one question. */
export const MAX_ENTRIES = 50;
export const MAX_TYPED_CHARACTERS = 1000;
export const MAX_OPEN_CHARACTERS = 10_000;

export const pairsOf = (answer: Answer | undefined): Record<string, string> =>
  typeof answer === 'object' && !Array.isArray(answer) ? answer : {};

export function isBlank(answer: Answer | undefined): boolean {
  if (typeof answer === 'string') return answer.trim() === '';
  return answer === undefined || (typeof answer === 'object' && Object.keys(answer).length === 0);
}
