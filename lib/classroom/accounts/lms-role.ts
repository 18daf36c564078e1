// The instructor's role that an LMS gives. It is kept apart from the administrator's, and holds only while a launch or a
// roster has lately shown that the person teaches a linked course.

import { audit, SERVER } from '../classes/audit.ts';
import type { Viewer } from '../records.ts';
import type { Transaction } from '../transaction.ts';
import { described } from './accounts.ts';
import { isEnrolled } from './is-enrolled.ts';
import { membersFor } from './lms-providers.ts';
import { isAppointed } from './roles.ts';
import { toViewer, VIEWER_FIELDS } from './session.ts';

/** Long enough for an LMS that shares no roster, whose teachers may come only once a week. */
const VOUCHED_MS = 8 * 24 * 3_600_000;
const LAPSED = new Date(0);

export const vouchedFromNow = () => new Date(Date.now() + VOUCHED_MS);

/** Whether someone who teaches in this LMS may do so here. They are about to give up any seat in `classId`. */
export async function mayTeach(
  tx: Transaction,
  { trustsTeachers }: { trustsTeachers: boolean },
  owner: Viewer,
  classId?: string,
) {
  return isAppointed(owner) || (trustsTeachers && !(await isEnrolled(tx, owner.id, classId)));
}

/** Call it before an LMS's word gives anyone an instructor's post, which would otherwise be theirs for good. */
export async function dependOnLms(tx: Transaction, id: string): Promise<void> {
  await tx.user.updateMany({ where: { id, role: 'student', lmsRoleUntil: null }, data: { lmsRoleUntil: LAPSED } });
}

async function vouchedUntil(tx: Transaction, userId: string): Promise<Date | null> {
  const course = {
    platform: { trustsTeachers: true },
    class: { staff: { some: { userId, role: 'instructor' as const } } },
  };
  const where = { ...(await membersFor(tx, userId)), userId, staffRole: 'instructor' as const, course };
  return (await tx.ltiMember.aggregate({ where, _max: { vouchedUntil: true } }))._max.vouchedUntil;
}

/** Call it after an LMS has said anything of these accounts, or can no longer speak for them. */
export async function renewLmsRoles(tx: Transaction, userIds: (string | null)[]): Promise<void> {
  const where = { id: { in: userIds.flatMap((id) => id ?? []) }, role: 'student' as const };
  for (const user of await tx.user.findMany({ where, select: VIEWER_FIELDS })) {
    const lmsRoleUntil = (await vouchedUntil(tx, user.id)) ?? (user.lmsRoleUntil && LAPSED);
    if (!lmsRoleUntil) continue;
    await tx.user.update({ where: { id: user.id }, data: { lmsRoleUntil } });
    const { role } = toViewer({ ...user, lmsRoleUntil });
    if (role === toViewer(user).role) continue;
    const change = role === 'instructor' ? 'is an instructor while their LMS' : 'is no longer an instructor, as no LMS';
    const summary = `${described(user)} ${change} says that they teach.`;
    await audit(tx, SERVER, { action: 'account.powers', subjectId: user.id, summary });
  }
}

/** Those whose role may hang on this LMS. */
export async function teachersAt(tx: Transaction, platformId: string) {
  const teachers = await tx.ltiMember.findMany({ where: { staffRole: 'instructor', course: { platformId } } });
  return teachers.map(({ userId }) => userId);
}
