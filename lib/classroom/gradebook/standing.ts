// Where one student stands on one assignment, and over the whole class. Pure, so the browser may use it too.
import type { Counted } from '../attempts/counting.ts';

export type Status =
  /** Has points, which may be zero. */
  | 'scored'
  /** Past due, with nothing handed in. */
  | 'missing'
  | 'excused'
  /** Handed in, with an open answer that staff have yet to mark. */
  | 'marking'
  /** Handed in, with a lab that the server has yet to grade. */
  | 'grading'
  | 'in-progress'
  | 'not-due';

export const STATUS_WORDS: Record<Status, string> = {
  scored: 'Scored',
  missing: 'Missing',
  excused: 'Excused',
  marking: 'Awaiting marking',
  grading: 'Being graded',
  'in-progress': 'In progress',
  'not-due': 'Not yet due',
};

export interface Standing {
  status: Status;
  /** Null unless the status is `scored`. */
  points: number | null;
  maxPoints: number;
  late?: true;
  overridden?: true;
}

export interface Work {
  /** Null if nothing has been handed in. */
  counted: Counted | null;
  inProgress: boolean;
  /** The running attempt was handed in before it was reopened, or the clock is just handing it in. */
  isExpected?: boolean;
  pastDue: boolean;
  /** What a new attempt would be out of. */
  maxPoints: number;
  override?: { points: number | null; maxPoints?: number | null; excused: boolean } | null;
}

export function standingOf({
  counted,
  inProgress,
  isExpected,
  pastDue,
  maxPoints: usualMax,
  override,
}: Work): Standing {
  const maxPoints = override?.maxPoints ?? counted?.maxPoints ?? usualMax;
  const unscored = (status: Status): Standing => ({ status, points: null, maxPoints });
  if (override?.excused) return unscored('excused');
  if (override && override.points !== null) {
    return { status: 'scored', points: override.points, maxPoints, overridden: true };
  }
  if (!counted) return unscored(pastDue && !isExpected ? 'missing' : inProgress ? 'in-progress' : 'not-due');
  if (counted.pending) return unscored(counted.pending);
  const isLate = counted.attempts.some(({ lateMs }) => lateMs > 0);
  return { status: 'scored', points: counted.points, maxPoints, ...(isLate && { late: true }) };
}

export interface Total {
  /** The weighted mean of what is scored or missing, from 0 to 100. Null while nothing counts. */
  percent: number | null;
  missing: number;
  excused: number;
  /** Handed in, and left out of `percent` until it is marked or graded. */
  awaiting: number;
}

/** Missing work counts as nothing earned. Work that is excused, not yet due or not yet marked does not count at all. */
export function totalOf(standings: Standing[], weights: number[]): Total {
  const total = { missing: 0, excused: 0, awaiting: 0 };
  let [earned, possible] = [0, 0];
  standings.forEach(({ status, points, maxPoints }, index) => {
    if (status === 'missing' || status === 'excused') total[status]++;
    if (status === 'marking' || status === 'grading') total.awaiting++;
    if ((status !== 'scored' && status !== 'missing') || maxPoints === 0) return;
    const weight = weights[index] ?? 0;
    earned += (weight * (points ?? 0)) / maxPoints;
    possible += weight;
  });
  return { percent: possible > 0 ? rounded((100 * earned) / possible) : null, ...total };
}

/** To two places, as every page and export shows points. The nudge keeps 1.005 from rounding down. */
export const rounded = (value: number) => Math.round(value * 100 + 1e-7) / 100;
