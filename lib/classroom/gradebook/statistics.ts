// Classical item statistics, over shares from 0 to 1.

/** Below this many students, a correlation says more about chance than about the question. */
export const MIN_FOR_DISCRIMINATION = 5;

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export const mean = (values: number[]) => (values.length > 0 ? sum(values) / values.length : null);

export function median(values: number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1));
}

/** Pearson's r, or null when either side does not vary. */
export function correlation(pairs: [number, number][]): number | null {
  const meanX = mean(pairs.map(([x]) => x)) ?? 0;
  const meanY = mean(pairs.map(([, y]) => y)) ?? 0;
  const spreadX = sum(pairs.map(([x]) => (x - meanX) ** 2));
  const spreadY = sum(pairs.map(([, y]) => (y - meanY) ** 2));
  if (spreadX < 1e-12 || spreadY < 1e-12) return null;
  return sum(pairs.map(([x, y]) => (x - meanX) * (y - meanY))) / Math.sqrt(spreadX * spreadY);
}

export interface Response {
  credit: number;
  /** The student's share of the points on every other question. Null when there is no other. */
  rest: number | null;
}

/** How well a question's credit follows the rest of the quiz. Leaving it out of the total keeps it from flattering itself. */
export function discrimination(responses: Response[]): number | null {
  const pairs = responses.flatMap(({ credit, rest }): [number, number][] => (rest === null ? [] : [[credit, rest]]));
  return pairs.length < MIN_FOR_DISCRIMINATION ? null : correlation(pairs);
}

/** How many shares fall in each tenth. The last takes full marks, and anything above. */
export function tenths(shares: number[]): number[] {
  const counts = Array.from({ length: 10 }, () => 0);
  for (const share of shares) {
    const index = Math.min(9, Math.floor(share * 10 + 1e-9));
    counts[index] = (counts[index] ?? 0) + 1;
  }
  return counts;
}

export type Band = 'upper' | 'middle' | 'lower';

/** Sorts shares into thirds by their middle rank, so that students who tie are always in the same one. */
export function bandsOf(shares: number[]): (share: number) => Band {
  const ranks = new Map<number, { first: number; last: number }>();
  shares
    .toSorted((a, b) => a - b)
    .forEach((share, rank) => {
      ranks.set(share, { first: ranks.get(share)?.first ?? rank, last: rank });
    });
  return (share) => {
    const { first, last } = ranks.get(share) ?? { first: 0, last: shares.length - 1 };
    const place = (first + last + 1) / 2 / shares.length;
    return place < 1 / 3 ? 'lower' : place > 2 / 3 ? 'upper' : 'middle';
  };
}
