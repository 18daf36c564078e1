// An instructor's first launch from a course links it to a class: one that they have, a copy of one, or a new one.
import { z } from 'zod';
import { database } from '../../../db/database.ts';
import { Refusal } from '../../../words/refusal.ts';
import { dependOnLms, mayTeach } from '../../accounts/lms-role.ts';
import { isAppointed } from '../../accounts/roles.ts';
import { staffOf } from '../../classes/access.ts';
import { audit } from '../../classes/audit.ts';
import { teachableCourses } from '../../courses/access.ts';
import type { Viewer } from '../../records.ts';
import { copyClass, copySchema, firstDateOf } from '../../teaching/copy-class.ts';
import { classSchema, createClass } from '../../teaching/create-class.ts';
import { referredToBy } from '../references.ts';
import { enlist, standingOf } from '../roster/staff.ts';
import { wakeSync } from '../sync/wake.ts';
import { mustBeWelcome, notLinkedYet, type Visit, visitIsOver } from './visit.ts';

export const classChoiceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('existing'), classId: z.string() }),
  copySchema.extend({ kind: z.literal('copy'), classId: z.string() }),
  classSchema.extend({ kind: z.literal('new') }),
]);

const alreadyLinked = () => new Refusal(409, 'This course has just been linked to a class. Open its link again.');

function linker(visit: Visit): Viewer {
  mustBeWelcome(visit);
  if (visit.course) throw alreadyLinked();
  if (!visit.owner) throw visitIsOver();
  return visit.owner;
}

/** The launch vouches for them, though their role begins only once the course is linked. Null if they may not teach. */
async function asTeacher({ platform }: Visit, owner: Viewer): Promise<Viewer | null> {
  if (!(await mayTeach(await database(), platform, owner))) return null;
  return isAppointed(owner) ? owner : { ...owner, role: 'instructor', lmsRole: 'current' };
}

export async function classChoices(visit: Visit) {
  const [owner, { reference, title }] = [linker(visit), visit.message];
  const teacher = await asTeacher(visit, owner);
  const rows = await (await database()).class.findMany({
    where: { staff: { some: { userId: owner.id, role: 'instructor' } } },
    include: { ltiCourse: true, assignments: { where: referredToBy(reference ?? ''), select: { id: true } } },
    orderBy: { id: 'desc' },
  });
  return {
    title,
    login: owner.login,
    mayMakeClasses: teacher !== null,
    courses: (await teachableCourses(teacher)).map(({ id, title }) => ({ id, title })),
    classes: await Promise.all(
      rows.map(async (row) => ({
        ...{ id: row.id, title: row.title, timeZone: row.timeZone },
        isFree: !row.ltiCourse && !row.archivedAt,
        /** It has the assignment of the link that was opened, or a copy of that. */
        fitsLink: row.assignments.length > 0,
        firstDate: await firstDateOf({ viewer: owner, class: row, role: 'instructor' }),
      })),
    ),
  };
}

export type ClassChoices = Awaited<ReturnType<typeof classChoices>>;

async function chosenClass(visit: Visit, owner: Viewer, choice: z.infer<typeof classChoiceSchema>) {
  const teacher = await asTeacher(visit, owner);
  if (choice.kind === 'existing') return (await staffOf(teacher ?? owner, choice.classId, 'edit')).class;
  if (!teacher) throw new Refusal(403, 'Warren’s administrator must make you an instructor first.');
  await dependOnLms(await database(), owner.id);
  if (choice.kind === 'copy') return copyClass(await staffOf(teacher, choice.classId, 'copy'), choice);
  const { title, course, timeZone } = choice;
  return createClass(teacher, { title, course, timeZone });
}

export async function linkClass(visit: Visit, choice: z.infer<typeof classChoiceSchema>): Promise<void> {
  const [owner, { platform, key, message }] = [linker(visit), visit];
  const { person, services, title, linking } = message;
  const { role = 'instructor', isListed } = await standingOf(platform, services.rosterUrl, person, linking !== null);
  if (role !== 'instructor') throw notLinkedYet();
  const { id: classId } = await chosenClass(visit, owner, choice);
  const course = await (await database()).$transaction(async (tx) => {
    if (await tx.ltiCourse.count({ where: key })) throw alreadyLinked();
    if (await tx.ltiCourse.count({ where: { classId } })) {
      throw new Refusal(409, 'That class is linked to another course. Choose a copy of it instead.');
    }
    const summary = `Linked the class to “${title}” in ${platform.name}.`;
    await audit(tx, { viewer: owner, class: { id: classId } }, { action: 'lms.link', summary });
    return tx.ltiCourse.create({ data: { ...key, ...services, classId, title } });
  });
  await enlist({ ...course, platform }, owner, person, { role, isListed });
  wakeSync(course);
}
