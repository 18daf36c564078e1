// The link between a class and a course in an LMS.
import { database } from '../../db/database.ts';
import type { LtiCourse, LtiPlatform, Prisma } from '../../db/generated/client.ts';
import { Refusal } from '../../words/refusal.ts';
import type { StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { WHOLE_CLASS } from '../transaction.ts';
import { toPlatform } from './platforms/fields.ts';

const toCourse = (row: LtiCourse & { platform: LtiPlatform }) => ({ ...row, platform: toPlatform(row.platform) });

export type LinkedCourse = ReturnType<typeof toCourse>;

export async function findCourseWhere(where: Prisma.LtiCourseWhereInput): Promise<LinkedCourse | null> {
  const row = await (await database()).ltiCourse.findFirst({ where, include: { platform: true } });
  return row && toCourse(row);
}

export async function courseOf({ class: { id } }: StaffAccess): Promise<LinkedCourse> {
  const course = await findCourseWhere({ classId: id });
  if (!course) throw new Refusal(404, 'This class is not linked to an LMS.');
  return course;
}

/** Does nothing if the course has been unlinked meanwhile. */
export async function updateCourse({ id }: { id: string }, data: Prisma.LtiCourseUpdateManyMutationInput) {
  await (await database()).ltiCourse.updateMany({ where: { id }, data });
}

/** Seats and work stay here, and grades stay in the LMS. */
export async function unlinkCourse(staff: StaffAccess): Promise<void> {
  const { id, title, platform } = await courseOf(staff);
  await (await database()).$transaction(async (tx) => {
    await tx.ltiCourse.deleteMany({ where: { id } });
    await audit(tx, staff, {
      action: 'lms.unlink',
      summary: `Unlinked the class from “${title}” in ${platform.name}.`,
    });
  }, WHOLE_CLASS);
}
