// A student's own attempts. To anyone else they do not exist.
import { database } from '../../db/database.ts';
import type { Attempt } from '../../db/generated/client.ts';
import { findAssignment } from '../assignments/schedule.ts';
import { findSeat } from '../classes/access.ts';
import type { Viewer } from '../records.ts';
import { found } from '../refusal.ts';
import { endOverdue, isOverdue, retime } from './clock.ts';
import type { AttemptStatus } from './records.ts';

export async function ownAssignment(viewer: Viewer, id: string) {
  const assignment = found(await findAssignment(id), 'assignment');
  return { ...found(await findSeat(viewer, assignment.classId), 'assignment'), assignment };
}

export async function ownAttempt(viewer: Viewer, id: string): Promise<Attempt> {
  const where = { id, seat: { userId: viewer.id, removedAt: null } };
  return found(await (await database()).attempt.findFirst({ where }), 'attempt');
}

export async function attemptStatus(
  { id, assignmentId, submittedAt, points }: Attempt,
  now = new Date(),
): Promise<AttemptStatus> {
  const db = await database();
  const [running] = submittedAt ? [] : await retime({ id });
  if (running && isOverdue(running, now)) await endOverdue({ id }, now);
  if (!running || isOverdue(running, now)) {
    // A lab that was dropped or marked by hand is still graded, though the score does not wait for it.
    const queued = () => db.submission.findFirst({ where: { attemptId: id, status: 'grading' }, select: { id: true } });
    const isGrading = submittedAt !== null && (points === null || (await queued()) !== null);
    return { now: now.getTime(), endsAt: null, dueAt: null, ended: true, isGrading, revisions: {}, notices: [] };
  }
  const [answers, notices] = await Promise.all([
    db.attemptAnswer.findMany({ where: { attemptId: id }, select: { question: true, revision: true } }),
    db.notice.findMany({ where: { assignmentId }, orderBy: { postedAt: 'asc' } }),
  ]);
  return {
    now: now.getTime(),
    endsAt: running.endsAt?.getTime() ?? null,
    // A reopened attempt is as late as it was the first time.
    dueAt: (running.receivedAt ? null : running.terms.dueAt?.getTime()) ?? null,
    ended: false,
    revisions: Object.fromEntries(answers.map(({ question, revision }) => [question, revision])),
    notices: notices.map(({ id, text, postedAt }) => ({ id, text, postedAt: postedAt.getTime() })),
  };
}
