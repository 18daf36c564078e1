// Which column of the instructor's file each assignment's scores go into.
import { z } from 'zod';
import { Refusal } from '../../../words/refusal.ts';
import { rounded } from '../standing.ts';
import { DIALECTS } from './dialects.ts';
import type { Sheet, SheetItem } from './sheet.ts';

const OUT_OF = 'A column must be out of more than 0 points, and at most 100,000.';

export const targetSchema = z.object({
  /** The number of one of the file's columns, from 0. */
  column: z.union([z.int().min(0), z.enum(['new', 'none'])]),
  /** Scores are scaled to this. It counts only where the file does not say. */
  outOf: z.number(OUT_OF).positive(OUT_OF).max(100_000, OUT_OF).optional(),
});

export type Wish = z.infer<typeof targetSchema>;

export interface Source {
  id: string;
  title: string;
  maxPoints: number;
  hasScores: boolean;
  /** The total, or a category. */
  isTotal?: boolean;
}

export interface Target extends Source {
  column: Wish['column'];
  outOf: number;
  /** The file says what the column is out of. */
  fixed: boolean;
}

const plain = (title: string) =>
  title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** Moodle puts the kind of activity in front: "Quiz: TTL". */
function sameTitle(items: SheetItem[], title: string): SheetItem | undefined {
  const exact = items.filter((item) => plain(item.title) === plain(title));
  const found =
    exact.length > 0 ? exact : items.filter((item) => plain(item.title.replace(/^[^:]*:/, '')) === plain(title));
  return found.length === 1 && plain(title) ? found[0] : undefined;
}

/**
 * Follows the instructor's wishes. Without one, each goes under its own title. An assignment otherwise gets a new
 * column, unless a total is being sent, since the LMS would then count its scores twice.
 */
export function targetsOf(sheet: Sheet, sources: Source[], wishes: Record<string, Wish>): Target[] {
  const taken = new Set(sources.map(({ id }) => wishes[id]?.column));
  const sendsTotal = sources.some(
    ({ id, title, isTotal }) => isTotal && (wishes[id]?.column ?? sameTitle(sheet.items, title) ?? 'none') !== 'none',
  );
  const targets = sources.map((source): Target => {
    const wish = wishes[source.id];
    const free = sheet.items.filter(({ column }) => !taken.has(column));
    const isNew = source.hasScores && !source.isTotal && !sendsTotal;
    const column = wish?.column ?? sameTitle(free, source.title)?.column ?? (isNew ? 'new' : 'none');
    taken.add(column);
    const item = sheet.items.find((each) => each.column === column);
    if (typeof column === 'number' && !item) {
      throw new Refusal(400, `Column ${column + 1} of the file cannot take scores.`);
    }
    const usual = (column === 'new' && DIALECTS[sheet.lms].newOutOf) || rounded(source.maxPoints);
    return { ...source, column, outOf: item?.outOf || wish?.outOf || usual, fixed: Boolean(item?.outOf) };
  });
  const crowded = sheet.items.find(({ column }) => targets.filter((target) => target.column === column).length > 1);
  if (crowded) throw new Refusal(400, `Two assignments cannot both go into “${crowded.title}”.`);
  return targets;
}
