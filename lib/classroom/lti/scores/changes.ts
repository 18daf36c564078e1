// Finds, cheaply, the columns whose scores may have changed. No feature has to report a change: the digest covers the
// attempts and the audit trail, and a column goes stale by itself when a date passes.
import { createHash } from 'node:crypto';
import { database } from '../../../db/database.ts';
import { inBatches } from '../../../hosts/node/give-way.ts';
import { type Assignment, assignmentsOf } from '../../assignments/schedule.ts';
import { grouped } from '../../grouped.ts';
import { termsOfEveryone } from '../../keys/release.ts';
import type { LinkedCourse } from '../courses.ts';
import { assignmentIn, referenceTo } from '../references.ts';

/** Should a change slip past the digest, it is still found this soon. */
const AT_LEAST_EVERY_MS = 3_600_000;
/** On SQLite, no save is served while a query runs. */
const ATTEMPTS_AT_ONCE = 5000;

/** Grows with everything that staff do in the class. */
export const countChanges = async (classId: string) => (await database()).auditEntry.count({ where: { classId } });

async function sumAttempts(assignmentIds: string[]) {
  const { attempt } = await database();
  const sums = await attempt.groupBy({
    by: ['assignmentId', 'state'],
    where: { assignmentId: { in: assignmentIds } },
    _count: { _all: true, points: true },
    _sum: { points: true, maxPoints: true, unmarked: true },
    _max: { receivedAt: true },
    orderBy: { state: 'asc' },
  });
  return sums;
}

export async function staleColumns({ id: courseId, classId }: LinkedCourse, now: Date) {
  const db = await database();
  const changes = await countChanges(classId);
  const columns = await db.ltiColumn.findMany({ where: { courseId } });
  if (columns.length === 0) return { changes, stale: [] };
  const assignments = await assignmentsOf(classId, 'planned');
  const feeding = (source: string) =>
    assignmentIn(source) ? assignments.filter((each) => referenceTo(each) === source) : assignments;
  const ids = [...new Set(columns.flatMap(({ source }) => feeding(source).map(({ id }) => id)))];
  const seats = await db.seat.count({ where: { classId } });
  const sums = await inBatches(ids, Math.ceil(ATTEMPTS_AT_ONCE / Math.max(1, seats)), sumAttempts);
  const sumsOf = grouped(sums, ({ assignmentId }) => assignmentId);
  // PostgreSQL adds rows up in any order, which shows in the last digits.
  const steady = (_key: string, value: unknown) => (typeof value === 'number' ? value.toFixed(6) : value);
  const stale = columns.flatMap((column) => {
    const own = feeding(column.source);
    const facts = JSON.stringify([column.source, changes, own, own.map(({ id }) => sumsOf.get(id))], steady);
    const digest = createHash('sha256').update(facts).digest('base64url');
    return digest === column.digest && column.staleAt > now ? [] : { column, digest, assignments: own };
  });
  return { changes, stale };
}

export type StaleColumn = Awaited<ReturnType<typeof staleColumns>>['stale'][number];

/** Gives, for some of these assignments, the next time at which the clock alone can change one of their scores. */
export async function nextChanges(assignments: Assignment[], now: Date): Promise<(of: Assignment[]) => Date> {
  const latest = +now + AT_LEAST_EVERY_MS;
  const times = new Map<string, number>();
  for (const { assignment, terms } of await termsOfEveryone(assignments)) {
    const release = assignment.rules.releaseAt.scores;
    const dates = [release && new Date(release), ...terms.flatMap(({ dueAt, closesAt }) => [dueAt, closesAt])];
    times.set(assignment.id, Math.min(...dates.flatMap((date) => (date && date > now ? +date : []))));
  }
  return (some) => new Date(Math.min(latest, ...some.map(({ id }) => times.get(id) ?? latest)));
}
