// A class can move between a course and its copies with all that it has. Assignments hold their own content, so no
// grade depends on which of them the class uses.
import { lineageOf } from '../../content/catalog.ts';
import { database } from '../../db/database.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Class, StaffAccess } from '../classes/access.ts';
import { isOpenToClasses } from '../courses/access.ts';
import { carryProgress } from '../practice/carry-progress.ts';
import type { Transaction } from '../transaction.ts';
import { courseForClass } from './create-class.ts';

const areRelated = (a: string, b: string) => lineageOf(a).some((id) => lineageOf(b).includes(id));

/** The slow part, for before the transaction. Should the change then fail, the copy only has progress early. */
export async function prepareCourseChange({ viewer, class: { id: classId, course: from } }: StaffAccess, to: string) {
  const course = await courseForClass(viewer, to);
  if (from === to || !areRelated(from, to)) return;
  const seats = await (await database()).seat.findMany({ where: { classId }, select: { userId: true } });
  const userIds = seats.flatMap(({ userId }) => userId ?? []);
  if (userIds.length > 0 && !isOpenToClasses(course)) {
    const remedy = 'In the studio, publish it to its classes first.';
    throw new Refusal(409, `Only its authors can read “${course.title}”, so your students could not. ${remedy}`);
  }
  await carryProgress(userIds, from, to);
}

export async function changeCourse(tx: Transaction, { id: classId, course: from }: Class, to: string): Promise<void> {
  if (areRelated(from, to)) return;
  if (await tx.assignment.count({ where: { classId } })) {
    throw new Refusal(409, 'A class that has assignments can move only to a copy of its course. Make a new class.');
  }
  await tx.lessonRule.deleteMany({ where: { classId } });
  // They name a lab only by its id, which the other course may use for another.
  await tx.labActivity.deleteMany({ where: { seat: { classId } } });
  await tx.labComment.deleteMany({ where: { seat: { classId } } });
}
