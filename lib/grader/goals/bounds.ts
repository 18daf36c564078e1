import { counted, formatCount } from '../../words/counted.ts';

export interface Bounds {
  atLeast?: number;
  atMost?: number;
}

export const isWithin = ({ atLeast = 0, atMost = Number.POSITIVE_INFINITY }: Bounds, count: number) =>
  count >= atLeast && count <= atMost;

/** "at most 5 orders", "2 to 5 orders". */
export function describeBounds({ atLeast, atMost }: Bounds, noun: string): string {
  if (atMost === undefined) return `at least ${counted(atLeast ?? 0, noun)}`;
  if (atLeast === undefined) return `at most ${counted(atMost, noun)}`;
  return `${atLeast === atMost ? 'exactly' : `${formatCount(atLeast)} to`} ${counted(atMost, noun)}`;
}
