import type { Score } from '../question-type.ts';

export type Reply = { feedback?: string; credit?: number };

export const scored = (credit: number, text?: string, option?: string): Score => ({
  credit,
  feedback: option || text ? [{ option, correct: credit === 1, text: text ?? '' }] : [],
});

export const missed = (mistake: Reply | undefined, otherwise?: string) =>
  scored(mistake?.credit ?? 0, mistake?.feedback ?? (mistake?.credit ? undefined : otherwise));

export const quoted = (text: string | number) => `“${text}”`;
