// When scores, answers and solutions may be seen.
import { database } from '../../db/database.ts';
import type { ReleaseTime, Rules } from './rules.ts';
import type { Assignment } from './schedule.ts';
import { phaseOf, type Terms, termsFor } from './terms.ts';

export type Released = Record<keyof Rules['release'], boolean>;

const couldBeClosed = ({ closesAt, sectionDates }: Assignment, now: Date) =>
  closesAt ? closesAt <= now : sectionDates.some((dates) => dates.closesAt);

/** The ids of those that no student can start, whatever their section, extension or extra time, and nobody is in. */
export async function closedForAll(assignments: Assignment[], now: Date): Promise<Set<string>> {
  const candidates = assignments.filter((assignment) => couldBeClosed(assignment, now));
  if (candidates.length === 0) return new Set();
  const db = await database();
  const assignmentId = { in: candidates.map(({ id }) => id) };
  const seat = { classId: { in: candidates.map(({ classId }) => classId) }, removedAt: null };
  const [kinds, extensions, running] = await Promise.all([
    db.seat.groupBy({ by: ['classId', 'section', 'extraTime'], where: seat }),
    db.extension.findMany({ where: { assignmentId, seat }, include: { seat: true } }),
    db.attempt.groupBy({ by: ['assignmentId'], where: { assignmentId, submittedAt: null } }),
  ]);
  const closed = candidates.filter((assignment) => {
    const students = kinds.filter(({ classId }) => classId === assignment.classId);
    const everyone = [
      ...(students.length > 0 ? students : [{ section: null, extraTime: 1 }]).map((kind) => termsFor(assignment, kind)),
      ...extensions.flatMap((own) => (own.assignmentId === assignment.id ? termsFor(assignment, own.seat, own) : [])),
    ];
    const isRunning = running.some(({ assignmentId }) => assignmentId === assignment.id);
    return !isRunning && everyone.every((terms) => phaseOf(terms, now) === 'closed');
  });
  return new Set(closed.map(({ id }) => id));
}

/** Also to people who have handed nothing in, such as guests. */
export const isReleasedToAll = (when: ReleaseTime, isClosedForAll: boolean) =>
  when === 'released' || (when !== 'held' && isClosedForAll);

export const attemptsLeft = ({ attempts }: Terms, used: number) =>
  attempts === null ? Infinity : Math.max(0, attempts - used);

/** No key or solution shows while the student is in an attempt, whatever the rules say. */
export function releasedTo(
  { release }: Rules,
  student: { terms: Terms; attempts: { submittedAt: Date | null }[] },
  isClosedForAll: boolean,
  now: Date,
): Released {
  const { terms, attempts } = student;
  const isWorking = attempts.some(({ submittedAt }) => !submittedAt);
  const reached: Record<ReleaseTime, boolean> = {
    released: true,
    submitted: true,
    finished: !isWorking && (phaseOf(terms, now) === 'closed' || attemptsLeft(terms, attempts.length) === 0),
    closed: isClosedForAll,
    held: false,
  };
  return {
    scores: reached[release.scores],
    answers: !isWorking && reached[release.answers],
    solutions: !isWorking && reached[release.solutions],
  };
}
