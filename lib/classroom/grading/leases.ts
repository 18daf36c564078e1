// A submission is graded by whoever holds its lease. A lease that is not renewed runs out, and the work is taken again.
import { database, type SubmissionRow } from '../../db/database.ts';
import type { Grade } from '../../grader/report.ts';

export const LEASE_MS = 15_000;

export interface Outcome {
  grade: Grade;
  labVersion?: string;
  runtimeVersion?: string;
}

const leaseEnd = () => new Date(Date.now() + LEASE_MS);
const stillHeld = ({ id, leases }: SubmissionRow) => ({ id, leases, status: 'grading' as const });

/** Practice work belongs to an account, and assigned work to an attempt. */
export const ownerOf = ({ userId, attemptId }: SubmissionRow) => userId ?? attemptId ?? '';

/**
 * Lower goes first. Practice is `live`, or `carried` into a copy of its course. As a `regrade` it meets every goal, even
 * those that are held.
 */
export const PRIORITY = { live: 0, regrade: 1, carried: 2 };

/** Work that has just been handed in. It goes before practice. */
export const isUrgent = ({ attemptId, priority }: SubmissionRow) => attemptId !== null && priority === PRIORITY.live;

/** Takes the next submission that nobody holds, passing over those of the given owners. */
export async function leaseNext(exceptOwners: string[], { onlyUrgent = false } = {}): Promise<SubmissionRow | null> {
  const { submission } = await database();
  for (;;) {
    const free = { status: 'grading' as const, leasedUntil: { lte: new Date() } };
    const where = {
      ...free,
      OR: [{ userId: { notIn: exceptOwners } }, { userId: null, attemptId: { notIn: exceptOwners } }],
    };
    const row = await submission.findFirst({
      where: { ...where, ...(onlyUrgent && { userId: null, priority: PRIORITY.live }) },
      orderBy: [{ priority: 'asc' }, { receivedAt: 'asc' }],
    });
    if (!row) return null;
    const data = { leases: row.leases + 1, leasedUntil: leaseEnd() };
    const { count } = await submission.updateMany({ where: { ...stillHeld(row), ...free }, data });
    if (count === 1) return { ...row, ...data };
  }
}

export async function renew(leased: SubmissionRow): Promise<void> {
  await (await database()).submission.updateMany({ where: stillHeld(leased), data: { leasedUntil: leaseEnd() } });
}

export async function release(leased: SubmissionRow): Promise<void> {
  await (await database()).submission.updateMany({ where: stillHeld(leased), data: { leasedUntil: new Date() } });
}

/** Stores a result while it is still leased, so that what follows from it is done again after a crash. */
export async function noteOutcome(leased: SubmissionRow, { grade, labVersion }: Outcome): Promise<void> {
  const data = { passed: grade.passed, grade: JSON.stringify(grade), labVersion };
  await (await database()).submission.updateMany({ where: stillHeld(leased), data });
}

/** Does nothing if the submission has been leased again or graded since, so a result is recorded once. */
export async function record(leased: SubmissionRow, { grade, ...versions }: Outcome): Promise<void> {
  const status = grade.labFault === null ? 'graded' : 'faulted';
  await (await database()).submission.updateMany({
    where: stillHeld(leased),
    data: { status, passed: grade.passed, grade: JSON.stringify(grade), gradedAt: new Date(), ...versions },
  });
}
