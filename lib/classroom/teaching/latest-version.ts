// "Take the latest version". Attempts keep their own snapshots and overrides their own maximum, so no grade moves.
import { database } from '../../db/database.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { snapshotText } from '../assignments/snapshot-format.ts';
import { loadSnapshot, storeSnapshot } from '../assignments/snapshots.ts';
import type { StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { type Source, snapshotOf } from './source.ts';

const stale = () => new Refusal(409, 'Someone has just changed this assignment’s content. Reload the page.');

/** A colleague's bank is private, but for the quiz that they assigned, and only while they teach this class. */
async function bankOwnerOf(staff: StaffAccess, source: Source): Promise<string | undefined> {
  if (source.kind !== 'quiz' || source.from !== 'bank') return undefined;
  const where = { id: source.id, owner: { staffOf: { some: { classId: staff.class.id } } } };
  const quiz = await (await database()).bankQuiz.findFirst({ where, select: { ownerId: true } });
  if (quiz) return quiz.ownerId;
  throw new Refusal(409, 'Its quiz has been deleted, or is in the bank of someone who is not on this class’s staff.');
}

/** For attempts that have yet to start. `seen` is the version that the instructor's page showed. */
export async function takeLatestVersion(staff: StaffAccess, assignment: Assignment, seen = assignment.snapshot) {
  const { id, title, source, snapshot: current } = assignment;
  if (seen !== current) throw stale();
  const latest = await snapshotOf(staff, source, await bankOwnerOf(staff, source));
  // Not by hash, since a snapshot in an older format has another.
  if (snapshotText(latest) === snapshotText(await loadSnapshot(current))) return { changed: false };
  const snapshot = await storeSnapshot(latest);
  await (await database()).$transaction(async (tx) => {
    const { count } = await tx.assignment.updateMany({ where: { id, snapshot: current }, data: { snapshot } });
    if (count === 0) throw stale();
    const summary = `Moved new attempts at “${title}” to the latest version of its content.`;
    await audit(tx, staff, { action: 'assignment.refresh', summary, assignmentId: id });
  });
  return { changed: true };
}
