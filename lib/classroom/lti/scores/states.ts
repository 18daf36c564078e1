// What the outbox does with a cell of the LMS's gradebook, given what its student may see now. Pure.
//
// waiting   has not been sent yet
// failed    was tried, and will be tried again
// sent      the LMS has accepted it
// withheld  was stopped on its way, as it has been held back or no longer counts
// differs   the LMS holds a grade that is not Warren's, and Warren has left it
import type { LtiScore, LtiScoreState } from '../../../db/generated/client.ts';
import { rounded, type Standing } from '../../gradebook/standing.ts';

export type ScoreState = LtiScoreState;

export type Value = Pick<LtiScore, 'points' | 'maxPoints' | 'isMissing' | 'submittedAt'>;

/**
 * `none`: there is no score, and none is on its way. `pending`: there is work, whose score may not be shown yet.
 * `silent`: Warren has nothing to say, as of a removed student.
 */
export type Wanted = Value | 'none' | 'pending' | 'silent';

export const hasNoScore = ({ status }: Pick<Standing, 'status'>) => status === 'excused' || status === 'not-due';

export function wantedFor(
  { status, points, maxPoints }: Standing,
  isReleased: boolean,
  submittedAt: Date | null,
): Wanted {
  if (hasNoScore({ status })) return 'none';
  const isMissing = status === 'missing';
  if (!isMissing && (status !== 'scored' || !isReleased)) return 'pending';
  if (!isReleased || maxPoints <= 0) return 'silent';
  return { points: rounded(points ?? 0), maxPoints, isMissing, submittedAt };
}

type Row = Pick<LtiScore, keyof Value | 'state' | 'dueAt' | 'triedAt'>;

const isSame = (a: Value, b: Value) =>
  a.points === b.points && a.maxPoints === b.maxPoints && a.isMissing === b.isMissing;

/** A value to send, another step, or nothing. A grade is taken back only when it has stopped being true. */
export function stepFor(row: Row | undefined, wanted: Wanted): Value | 'forget' | 'withhold' | undefined {
  if (typeof wanted === 'object') return row && row.state !== 'withheld' && isSame(row, wanted) ? undefined : wanted;
  if (!row) return undefined;
  if (!row.triedAt) return 'forget';
  if (row.points === null) return undefined;
  const isUntrue = wanted === 'none' || (wanted === 'pending' && row.isMissing);
  if (isUntrue) return { points: null, maxPoints: row.maxPoints, isMissing: false, submittedAt: null };
  return row.dueAt ? 'withhold' : undefined;
}

export const shareOf = (grade: Pick<Value, 'points' | 'maxPoints'> | null | undefined) =>
  grade && grade.points !== null ? grade.points / grade.maxPoints : null;

/** An LMS rounds, and may cap a score at its maximum. */
export function isSameShare(theirs: number | null, ours: number | null): boolean {
  if (theirs === null || ours === null) return theirs === ours;
  return [ours, Math.min(ours, 1)].some((share) => Math.abs(share - theirs) < 0.00005);
}

export function differenceText(theirs?: { points: number; maxPoints: number } | null): string {
  if (!theirs) return 'The LMS no longer has a grade for this student.';
  return `The LMS has ${rounded(theirs.points)} of ${rounded(theirs.maxPoints)}, which Warren did not send.`;
}

export const WITHHELD = { state: 'withheld', dueAt: null, problem: null } as const;

/** For a score that is to go at once. */
export const queued = () => ({ state: 'waiting' as const, problem: null, tries: 0, dueAt: new Date() });
