// From a student's standings to their total. Pure, so the browser may use it too.
import { rounded, type Standing } from './standing.ts';

export interface Category {
  id: string;
  name: string;
  /** In percent of the total. */
  weight: number;
  dropLowest: number;
}

export interface Weighted {
  /** Within its category. */
  weight: number;
  categoryId: string | null;
}

/** One student's score in one category. */
export interface Subtotal {
  /** Null for the work that is in none. */
  category: Category | null;
  /** From 0 to 100. Null while nothing in it counts. */
  percent: number | null;
  weight: number;
  /** How much of this student's total it now makes, from 0 to 100. */
  part: number;
}

export interface Total {
  /** From 0 to 100. Null while nothing counts. */
  percent: number | null;
  missing: number;
  excused: number;
  /** Handed in, and left out of `percent` until it is marked or graded. */
  awaiting: number;
  /** One for each category, and last one for the work that is in none. */
  subtotals: Subtotal[];
  /** The indexes of the standings that were dropped. */
  dropped: number[];
}

interface Score {
  index: number;
  weight: number;
  share: number;
  /** `weight` times `share`. */
  earned: number;
}

const sumOf = <Item>(items: Item[], value: (item: Item) => number) => items.reduce((sum, item) => sum + value(item), 0);

const weightOf = ({ weight }: { weight: number }) => weight;

const percentOf = (scores: Score[]) => (100 * sumOf(scores, ({ earned }) => earned)) / sumOf(scores, weightOf);

/** The work that is in no category has what the categories leave of 100. */
export const remainingWeight = (categories: Pick<Category, 'weight'>[]) =>
  Math.max(0, rounded(100 - sumOf(categories, weightOf)));

/**
 * Those whose removal leaves the highest mean. Among unequal weights they need not be the lowest shares, so this drops
 * those that pull the mean down most, and repeats with the new mean until it stops rising (Dinkelbach's method).
 */
function lowestOf(scores: Score[], count: number): Score[] {
  if (count <= 0) return [];
  let [lowest, mean] = [[] as Score[], percentOf(scores) / 100];
  for (;;) {
    const pull = ({ weight, share }: Score) => weight * (share - mean);
    const ranked = scores.toSorted((a, b) => pull(a) - pull(b));
    const raised = percentOf(ranked.slice(count)) / 100;
    if (lowest.length > 0 && raised <= mean + 1e-12) return lowest;
    [lowest, mean] = [ranked.slice(0, count), raised];
  }
}

/**
 * Missing work counts as nothing earned. Work that is excused, not yet due or not yet marked does not count at all, nor
 * does a score that is held back, whose standing is null. `standings` and `columns` are in the same order.
 */
export function totalOf(standings: (Standing | null)[], columns: Weighted[], categories: Category[]): Total {
  const counts = { missing: 0, excused: 0, awaiting: 0 };
  const groups = [...categories, null].map((category) => ({ category, scores: [] as Score[] }));
  columns.forEach(({ weight, categoryId }, index) => {
    const standing = standings[index];
    if (!standing) return;
    const { status, points, maxPoints } = standing;
    if (status === 'missing' || status === 'excused') counts[status]++;
    if (status === 'marking' || status === 'grading') counts.awaiting++;
    if ((status !== 'scored' && status !== 'missing') || maxPoints === 0 || weight === 0) return;
    const score = { index, weight, share: (points ?? 0) / maxPoints, earned: (weight * (points ?? 0)) / maxPoints };
    groups.at(categories.findIndex(({ id }) => id === categoryId))?.scores.push(score);
  });

  const parts = groups.map(({ category, scores }) => {
    const lowest = lowestOf(scores, Math.min(category?.dropLowest ?? 0, scores.length - 1));
    const percent = scores.length > 0 ? percentOf(scores.filter((score) => !lowest.includes(score))) : null;
    return { category, lowest, percent, weight: category?.weight ?? remainingWeight(categories) };
  });
  const whole = sumOf(parts, ({ percent, weight }) => (percent === null ? 0 : weight));
  return {
    percent: whole > 0 ? rounded(sumOf(parts, ({ weight, percent }) => (weight / whole) * (percent ?? 0))) : null,
    ...counts,
    subtotals: parts.map(({ category, percent, weight }) => ({
      category,
      percent: percent === null ? null : rounded(percent),
      weight,
      part: percent !== null && whole > 0 ? rounded((100 * weight) / whole) : 0,
    })),
    dropped: parts.flatMap(({ lowest }) => lowest.map(({ index }) => index)),
  };
}

const subtotalIn = ({ subtotals }: Total, id: string | null) => subtotals.find(({ category }) => category?.id === id);

/** The score in one category or, without one, the total. */
export const percentIn = (total: Total, categoryId?: string | null) =>
  categoryId ? (subtotalIn(total, categoryId)?.percent ?? null) : total.percent;

export const categoryName = (total: Total, { categoryId }: Weighted) => subtotalIn(total, categoryId)?.category?.name;
