// Puts the staff of an LMS's course on the staff of its class.
import { database } from '../../../db/database.ts';
import { described } from '../../accounts/accounts.ts';
import { canTeach } from '../../accounts/roles.ts';
import type { StaffRole } from '../../classes/access.ts';
import { audit, SERVER } from '../../classes/audit.ts';
import { insertStaff } from '../../classes/staff.ts';
import type { Viewer } from '../../records.ts';
import { Refusal } from '../../refusal.ts';
import type { Transaction } from '../../transaction.ts';
import type { LinkedCourse } from '../courses.ts';
import type { Platform } from '../platforms/fields.ts';
import { nameOf, type Person, readPeople } from '../services/people.ts';
import { lmsErrorOnly } from '../services/request.ts';
import { wakeSync } from '../sync/wake.ts';
import { findMember, record, retireIfUnused } from './members.ts';

/** An instructor in the LMS, as they will be here once `letTeach` has run. */
export const asTeacher = ({ trustsTeachers }: Platform, owner: Viewer): Viewer =>
  trustsTeachers && !canTeach(owner) ? { ...owner, role: 'instructor' } : owner;

export async function letTeach(tx: Transaction, platform: Platform, owner: Viewer): Promise<void> {
  if (asTeacher(platform, owner).role === owner.role) return;
  await tx.user.update({ where: { id: owner.id }, data: { role: 'instructor' } });
  const summary = `${described(owner)} is now an instructor, as they teach in ${platform.name}.`;
  await audit(tx, SERVER, { action: 'account.powers', summary });
}

/** Moodle launches a non-editing teacher as an instructor. Only its roster, which calls them a learner, tells them apart. */
export async function isListedAsLearner(platform: Platform, rosterUrl: string | null, { subject }: Person) {
  if (platform.product !== 'moodle' || !rosterUrl) return false;
  const people = await readPeople(platform, rosterUrl).catch((error) => {
    throw new Refusal(409, `Warren could not check your role in ${platform.name}. ${lmsErrorOnly(error).message}`);
  });
  return people.some((person) => person.subject === subject && person.role === 'student');
}

async function roleFor(
  { platform, rosterUrl }: LinkedCourse,
  owner: Viewer,
  person: Person,
  isPlacing: boolean,
): Promise<StaffRole> {
  if (person.role !== 'instructor' || !canTeach(asTeacher(platform, owner))) return 'assistant';
  // Moodle lets only those who can edit the course place links.
  if (isPlacing) return 'instructor';
  if (platform.product === 'moodle' && !rosterUrl) return 'assistant';
  return (await isListedAsLearner(platform, rosterUrl, person)) ? 'assistant' : 'instructor';
}

/** The LMS decides who joins the staff. After that, a role that is changed or taken away here stays so. */
export async function admitStaff(course: LinkedCourse, owner: Viewer, person: Person, { isPlacing = false } = {}) {
  const [db, { classId, platform }] = [await database(), course];
  const post = { classId, userId: owner.id };
  const [known, isStaff] = [await findMember(course, person.subject), (await db.staff.count({ where: post })) > 0];
  if (known?.userId === owner.id && !known.seat) {
    if (isStaff) return;
    throw new Refusal(
      403,
      `An instructor took you off the staff of this class in Warren. They can add you again by your login name, ${owner.login}.`,
    );
  }
  const role = isStaff ? undefined : await roleFor(course, owner, person, isPlacing);
  await db.$transaction(async (tx) => {
    if (role && !(await tx.staff.count({ where: post }))) {
      // Someone who was enrolled as a student by mistake.
      await tx.seat.updateMany({ where: { ...post, attempts: { none: {} } }, data: { userId: null } });
      await insertStaff(tx, classId, owner, role);
      if (role === 'instructor') await letTeach(tx, platform, owner);
      await record(tx, course, {
        action: 'staff.add',
        summary: `Added ${described(owner)} as an ${role}, from ${platform.name}.`,
      });
    }
    const key = { courseId: course.id, subject: person.subject };
    await tx.ltiMember.deleteMany({ where: key });
    // A student there who was put on the staff here has no post in the LMS to lose.
    const isListed = person.role !== 'student' && known?.isListed;
    await tx.ltiMember.create({ data: { ...key, name: nameOf(person), userId: owner.id, isListed } });
    // Only those whom the roster has shown as staff can leave it, and a role given by mistake is soon taken back.
    await tx.ltiCourse.update({ where: { id: course.id }, data: { rosterDueAt: new Date() } });
    if (known?.seat && !known.isDoubtful) await retireIfUnused(tx, course, known.seat, 'they are on the staff');
  });
  wakeSync(course);
}
