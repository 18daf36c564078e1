// Where one student stands on one assignment. Pure, so the browser may use it too.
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

/** What its student may know: null while there is a score, or will be, that has not been released. */
export const unlessHeld = (standing: Standing, isReleased: boolean) =>
  !isReleased && ['scored', 'marking', 'grading'].includes(standing.status) ? null : standing;

/** To two places, as every page and export shows points. The nudge keeps 1.005 from rounding down. */
export const rounded = (value: number) => Math.round(value * 100 + 1e-7) / 100;
