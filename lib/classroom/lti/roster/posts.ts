// Makes posts on a class's staff follow what its LMS says. Call `renewLmsRoles` afterwards.
import type { LtiMember } from '../../../db/generated/client.ts';
import { described } from '../../accounts/accounts.ts';
import { endLinksFrom } from '../../accounts/links.ts';
import { dependOnLms, mayTeach, vouchedFromNow } from '../../accounts/lms-role.ts';
import { isAppointed } from '../../accounts/roles.ts';
import { toViewer, VIEWER_FIELDS } from '../../accounts/session.ts';
import type { StaffRole } from '../../classes/access.ts';
import type { Transaction } from '../../transaction.ts';
import type { LinkedCourse } from '../courses.ts';
import { record } from './members.ts';

async function postOf(tx: Transaction, { classId }: LinkedCourse, { userId }: LtiMember) {
  if (!userId) return null;
  const where = { classId, userId };
  const post = await tx.staff.findFirst({ where, include: { user: { select: VIEWER_FIELDS } } });
  if (!post) return null;
  const holder = toViewer(post.user);
  const others = await tx.staff.count({ where: { classId, role: 'instructor', userId: { not: userId } } });
  // A class keeps its last instructor, unless they are one only by the LMS's word.
  return { where, holder, role: post.role, isKept: post.role === 'instructor' && others === 0 && isAppointed(holder) };
}

/** Resolves to whether they are off the staff. Their next launch as staff brings them back. */
export async function dismiss(tx: Transaction, course: LinkedCourse, member: LtiMember): Promise<boolean> {
  const post = await postOf(tx, course, member);
  if (post?.isKept) return false;
  await tx.ltiMember.deleteMany({ where: { id: member.id } });
  if (!post) return true;
  await tx.staff.deleteMany({ where: post.where });
  await endLinksFrom(tx, post.where);
  const summary = `Removed the ${post.role} ${described(post.holder)}, who is no longer on the staff in ${course.platform.name}.`;
  await record(tx, course, { action: 'staff.remove', subjectId: post.holder.id, summary });
  return true;
}

/** The post changes only when the role in the LMS does, so one that was chosen here stays. */
export async function vouchFor(tx: Transaction, course: LinkedCourse, member: LtiMember, staffRole: StaffRole) {
  await tx.ltiMember.updateMany({ where: { id: member.id }, data: { staffRole, vouchedUntil: vouchedFromNow() } });
  const post = staffRole === member.staffRole ? null : await postOf(tx, course, member);
  if (!post || post.isKept || post.role === staffRole) return;
  if (staffRole === 'instructor') {
    if (!(await mayTeach(tx, course.platform, post.holder))) return;
    await dependOnLms(tx, post.holder.id);
  } else await endLinksFrom(tx, post.where);
  await tx.staff.updateMany({ where: post.where, data: { role: staffRole } });
  const summary = `${described(post.holder)} is now an ${staffRole}, as in ${course.platform.name}.`;
  await record(tx, course, { action: 'staff.role', subjectId: post.holder.id, summary });
}
