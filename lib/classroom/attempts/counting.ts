// From a student's scored attempts to their one score. Pure.
import type { Rules } from '../assignments/rules.ts';
import { type AttemptState, isHandedIn } from './states.ts';

const PERIOD_MS = { hour: 3_600_000, day: 86_400_000 };

/** Shares that differ only by the error of floating point are equal. */
const isAbove = (share: number, other: number) => share > other + 1e-9;

export interface ScoredAttempt {
  id: string;
  number: number;
  state: AttemptState;
  savedAt: Date | null;
  submittedAt: Date | null;
  receivedAt: Date | null;
  points: number | null;
  maxPoints: number;
  unmarked: number;
}

export interface Lateness {
  lateMs: number;
  /** The share of the earned points that is taken off, from 0 to 1. */
  penalty: number;
}

export interface Counted {
  /** After the late penalty. While `pending`, only what is known so far. */
  points: number;
  maxPoints: number;
  /** A lab is still being graded, or an answer awaits marking, in an attempt that could count. */
  pending: 'grading' | 'marking' | null;
  /** One attempt, or every one for an average. */
  attempts: (Lateness & { id: string; number: number })[];
}

export function latenessOf(
  { latePenalty }: Pick<Rules, 'latePenalty'>,
  dueAt: Date | null,
  receivedAt: Date | null,
): Lateness {
  const lateMs = dueAt && receivedAt ? Math.max(0, receivedAt.getTime() - dueAt.getTime()) : 0;
  const { percent, per } = latePenalty;
  const periods = per === 'once' ? Math.sign(lateMs) : Math.ceil(lateMs / PERIOD_MS[per]);
  return { lateMs, penalty: Math.min(1, (periods * percent) / 100) };
}

/** Null when nothing has been handed in. The work on a lesson's own page stands apart, and counts if it is better. */
export function countedScore(rules: Rules, dueAt: Date | null, attempts: ScoredAttempt[]): Counted | null {
  const inLesson = attempts.find(({ state }) => state === 'inLesson');
  if (!inLesson) return countedAmong(rules, dueAt, attempts);
  const page = countedAmong(rules, dueAt, [inLesson]);
  const others = countedAmong(
    rules,
    dueAt,
    attempts.filter((attempt) => attempt !== inLesson),
  );
  if (!page || !others) return page;
  return others.pending || !isAbove(shareEarned(page), shareEarned(others)) ? others : page;
}

export const shareEarned = ({ points, maxPoints }: Counted) => (maxPoints > 0 ? points / maxPoints : 0);

/**
 * Attempts are compared by their share of the points after the late penalty,
 * since pools and regrades can give them different totals.
 */
function countedAmong(rules: Rules, dueAt: Date | null, attempts: ScoredAttempt[]): Counted | null {
  const handedIn = attempts
    .filter(isHandedIn)
    .sort((a, b) => a.number - b.number)
    .map((attempt) => {
      // Field by field, since spreading would take most of a large gradebook's time.
      const { id, number, points, maxPoints, unmarked } = attempt;
      const { lateMs, penalty } = latenessOf(rules, dueAt, attempt.receivedAt ?? attempt.submittedAt);
      const net = (points ?? 0) * (1 - penalty);
      return {
        id,
        number,
        points,
        maxPoints,
        unmarked,
        lateMs,
        penalty,
        net,
        share: maxPoints > 0 ? net / maxPoints : 0,
      };
    });
  const { counts } = rules;
  const candidates = counts === 'first' ? handedIn.slice(0, 1) : counts === 'latest' ? handedIn.slice(-1) : handedIn;
  const top = Math.max(...candidates.map(({ share }) => share));
  const chosen = counts === 'best' ? candidates.filter(({ share }) => !isAbove(top, share)).slice(0, 1) : candidates;
  const last = chosen.at(-1);
  if (!last) return null;
  const meanShare = chosen.reduce((sum, { share }) => sum + share, 0) / chosen.length;
  const isGrading = candidates.some(({ points }) => points === null);
  return {
    points: chosen.length === 1 ? last.net : meanShare * last.maxPoints,
    maxPoints: last.maxPoints,
    pending: isGrading ? 'grading' : candidates.some(({ unmarked }) => unmarked > 0) ? 'marking' : null,
    attempts: chosen.map(({ id, number, lateMs, penalty }) => ({ id, number, lateMs, penalty })),
  };
}
