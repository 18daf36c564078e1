// One student's dates and allowances. Pure, so that a gradebook can ask for thousands.
import type { Rules } from './rules.ts';

export const MINUTE_MS = 60_000;
/** What arrives this soon after the end was sent in time. */
export const GRACE_MS = 5000;
/** With no time limit, a window up to this long counts as an exam, which extra time stretches. */
const LONGEST_EXAM_MS = 8 * 60 * MINUTE_MS;

export interface Dates {
  opensAt: Date | null;
  dueAt: Date | null;
  closesAt: Date | null;
}

export interface Schedule extends Dates {
  rules: Rules;
  addedMinutes: number;
  sectionDates: (Dates & { section: string })[];
}

export interface Student {
  section: string | null;
  extraTime: number;
}

export interface Extension extends Omit<Dates, 'opensAt'> {
  extraMinutes: number;
  extraAttempts: number;
}

export interface Terms extends Dates {
  timeLimitMs: number | null;
  /** Null is any number. */
  attempts: number | null;
}

export const later = (time: Date, ms: number) => new Date(time.getTime() + ms);

export const noLaterThan = (limit: Date | null, time: Date) =>
  new Date(Math.min(time.getTime(), limit?.getTime() ?? Infinity));

function examMs(limitMs: number | null, opensAt: Date | null, end: Date | null): number {
  if (limitMs !== null) return limitMs;
  const window = opensAt && end ? end.getTime() - opensAt.getTime() : 0;
  return window > 0 && window <= LONGEST_EXAM_MS ? window : 0;
}

/** The assignment's dates, then the section's, then the extension's, and on top of those any extra time. */
export function termsFor(schedule: Schedule, student: Student, extension?: Extension | null): Terms {
  const { rules } = schedule;
  const section = schedule.sectionDates.find((dates) => dates.section === student.section);
  const opensAt = section?.opensAt ?? schedule.opensAt;
  const [sharedDue, sharedClose] = [section?.dueAt ?? schedule.dueAt, section?.closesAt ?? schedule.closesAt];
  const due = extension?.dueAt ?? sharedDue;
  const close = extension?.closesAt ?? sharedClose;
  const limitMs = rules.timeLimitMinutes && rules.timeLimitMinutes * MINUTE_MS;
  const extraMs =
    Math.round(examMs(limitMs, opensAt, sharedClose ?? sharedDue) * (student.extraTime - 1)) +
    (schedule.addedMinutes + (extension?.extraMinutes ?? 0)) * MINUTE_MS;
  return {
    opensAt,
    dueAt: due && later(due, extraMs),
    // A later due time is of no use unless the work is still taken then.
    closesAt: close && later(due && due > close ? due : close, extraMs),
    timeLimitMs: limitMs && limitMs + extraMs,
    attempts: rules.attempts && rules.attempts + (extension?.extraAttempts ?? 0),
  };
}

/** When the clock ends an attempt, or null if it never does. */
export function endOf(terms: Terms, attempt: { startedAt: Date; reopenedUntil?: Date | null }): Date | null {
  const timer = terms.timeLimitMs === null ? Infinity : attempt.startedAt.getTime() + terms.timeLimitMs;
  const end = Math.min(timer, terms.closesAt?.getTime() ?? Infinity);
  const reopenedUntil = attempt.reopenedUntil ?? null;
  return end === Infinity ? reopenedUntil : new Date(Math.max(end, reopenedUntil?.getTime() ?? 0));
}

/** Work that students sit, which must not open by accident. */
export const isTest = (kind: string, rules: { timeLimitMinutes?: unknown; startCode?: unknown }) =>
  kind === 'quiz' || Boolean(rules.timeLimitMinutes || rules.startCode);

export type Phase = 'upcoming' | 'open' | 'closed';

export function phaseOf({ opensAt, closesAt }: Dates, now: Date): Phase {
  if (opensAt && now < opensAt) return 'upcoming';
  return closesAt && now >= closesAt ? 'closed' : 'open';
}

/** The number of the attempt that holds work done on a lesson's page. */
export const IN_LESSON_NUMBER = 0;
