// A class or an assignment with work in it is archived first, and can be restored. Only then can it be deleted.
import { z } from 'zod';
import { database } from '../../db/database.ts';
import type { Prisma } from '../../db/generated/client.ts';
import { counted } from '../../words/counted.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { rulesOf } from '../assignments/rules.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { GRACE_MS, later } from '../assignments/terms.ts';
import { recordLessonWork } from '../attempts/lesson-work.ts';
import type { StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { type Transaction, WHOLE_CLASS } from '../transaction.ts';

type Assignments = Prisma.AssignmentWhereInput;

export const archiveSchema = z.object({ isArchived: z.boolean() });
export const deletionSchema = z.object({ title: z.string().default('') });

/** What deleting these assignments would destroy, in words. Empty if nothing. Removed students count too. */
export async function workIn(assignment: Assignments, tx?: Transaction): Promise<string> {
  const db = tx ?? (await database());
  const saysSomething = [{ points: { not: null } }, { excused: true }, { comment: { not: '' } }];
  const attempts = await db.attempt.count({ where: { assignment } });
  const overrides = await db.override.count({ where: { assignment, OR: saysSomething } });
  const byStaff = `${overrides} ${overrides === 1 ? 'score, excuse or comment' : 'scores, excuses or comments'} set by hand`;
  return [attempts > 0 && counted(attempts, 'attempt'), overrides > 0 && byStaff].filter(Boolean).join(' and ');
}

/** Restoring could not give these students their time back. */
async function refuseWhileTimed(tx: Transaction, assignment: Assignments, now: Date): Promise<void> {
  const running = { state: 'running' as const, endsAt: { gte: later(now, -GRACE_MS) }, seat: { removedAt: null } };
  const inProgress = await tx.assignment.findMany({
    where: { ...assignment, archivedAt: null, attempts: { some: running } },
  });
  const timed = inProgress.find((each) => rulesOf(each).timeLimitMinutes !== null);
  if (!timed) return;
  throw new Refusal(409, `Students are taking “${timed.title}” with a time limit. Archive it when they have finished.`);
}

/** Its remaining seats are all that leads to the accounts which have yet to be erased. */
async function refuseWhileErasing(tx: Transaction, id: string, what: 'restored' | 'deleted'): Promise<void> {
  if (await tx.class.count({ where: { id, erasingSince: { not: null } } })) {
    throw new Refusal(409, `The administrator has begun to erase this class, so it cannot be ${what}.`);
  }
}

const changeOf = (isArchived: boolean, thing: 'class' | 'assignment', title: string) => ({
  action: `${thing}.${isArchived ? 'archive' : 'restore'}`,
  summary: `${isArchived ? 'Archived' : 'Restored'} the ${thing} “${title}”.`,
});

const unless = (isArchived: boolean) => ({ archivedAt: isArchived ? null : { not: null } });

export async function setAssignmentArchived(
  staff: StaffAccess,
  { id, title }: Assignment,
  isArchived: boolean,
  now = new Date(),
): Promise<void> {
  await (await database()).$transaction(async (tx) => {
    if (isArchived) await refuseWhileTimed(tx, { id }, now);
    const data = { archivedAt: isArchived ? now : null };
    const { count } = await tx.assignment.updateMany({ where: { id, ...unless(isArchived) }, data });
    if (count > 0) await audit(tx, staff, { ...changeOf(isArchived, 'assignment', title), assignmentId: id });
  });
  if (!isArchived) await recordLessonWork({ assignmentId: id });
}

/** Its assignments keep their own state, so those that were archived before are still archived when it is restored. */
export async function setClassArchived(
  staff: Pick<StaffAccess, 'viewer' | 'class'>,
  isArchived: boolean,
  now = new Date(),
): Promise<void> {
  const { id, title } = staff.class;
  await (await database()).$transaction(async (tx) => {
    if (isArchived) await refuseWhileTimed(tx, { classId: id }, now);
    else await refuseWhileErasing(tx, id, 'restored');
    const data = { archivedAt: isArchived ? now : null };
    const { count } = await tx.class.updateMany({ where: { id, ...unless(isArchived) }, data });
    if (count > 0) await audit(tx, staff, changeOf(isArchived, 'class', title));
  });
  if (!isArchived) await recordLessonWork({ seat: { classId: id } });
}

function mustBeArchived({ archivedAt }: { archivedAt: Date | null }, work: string): void {
  if (work && !archivedAt) throw new Refusal(409, `It has ${work}, so it must be archived before it can be deleted.`);
}

export function mustBeTyped(title: string, typed: string, thing: string): void {
  if (typed.trim() !== title) throw new Refusal(400, `To delete the ${thing}, type its title exactly.`);
}

export async function deleteAssignment(staff: StaffAccess, { id }: Assignment, typedTitle = ''): Promise<void> {
  await (await database()).$transaction(async (tx) => {
    const assignment = found(await tx.assignment.findUnique({ where: { id } }), 'assignment');
    const work = await workIn({ id }, tx);
    mustBeArchived(assignment, work);
    if (work) mustBeTyped(assignment.title, typedTitle, 'assignment');
    await tx.assignment.delete({ where: { id } });
    const summary = `Deleted “${assignment.title}”${work && `, with its ${work}`}.`;
    await audit(tx, staff, { action: 'assignment.delete', summary });
  }, WHOLE_CLASS);
}

/** Accounts stay. Its audit trail goes with it, so the deletion is recorded in the site's. */
export async function deleteClass({ viewer, class: { id } }: StaffAccess, typedTitle: string): Promise<void> {
  await (await database()).$transaction(async (tx) => {
    const doomed = found(await tx.class.findUnique({ where: { id } }), 'class');
    await refuseWhileErasing(tx, id, 'deleted');
    mustBeArchived(doomed, await workIn({ classId: id }, tx));
    mustBeTyped(doomed.title, typedTitle, 'class');
    await tx.class.delete({ where: { id } });
    await audit(tx, { viewer }, { action: 'class.delete', summary: `Deleted the class “${doomed.title}”.` });
  }, WHOLE_CLASS);
}
