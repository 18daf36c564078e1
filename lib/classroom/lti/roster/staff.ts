// Puts the staff of an LMS's course on the staff of its class, when they launch.
import { database } from '../../../db/database.ts';
import { Refusal } from '../../../words/refusal.ts';
import { described } from '../../accounts/accounts.ts';
import { membersFor } from '../../accounts/lms-providers.ts';
import { dependOnLms, mayTeach, renewLmsRoles, vouchedFromNow } from '../../accounts/lms-role.ts';
import { ENROLLED, type StaffRole } from '../../classes/access.ts';
import { seatAccount } from '../../enrolment/seat-links.ts';
import { insertStaff } from '../../enrolment/staff.ts';
import type { Viewer } from '../../records.ts';
import { type LinkedCourse, updateCourse } from '../courses.ts';
import type { Platform } from '../platforms/fields.ts';
import { nameOf, type Person, readPeople } from '../services/people.ts';
import { lmsErrorOnly } from '../services/request.ts';
import { wakeSync } from '../sync/wake.ts';
import { findMember, type Member, record, retireIfUnused } from './members.ts';
import { dismiss, vouchFor } from './posts.ts';

/** Moodle launches a non-editing teacher as an instructor too, but lets only those who can edit the course place links. */
function roleAtLaunch({ product }: Platform, { role }: Person, isPlacing: boolean): StaffRole | undefined {
  if (role !== 'instructor') return 'assistant';
  return product !== 'moodle' || isPlacing ? 'instructor' : undefined;
}

/**
 * What a launch and the roster say of someone who is no student. The LMS's own administrators launch as instructors and
 * are on no roster, so `isListed` is false for them. `role` is undefined if Moodle has yet to share its roster.
 */
export async function standingOf(platform: Platform, rosterUrl: string | null, person: Person, isPlacing: boolean) {
  const role = roleAtLaunch(platform, person, isPlacing);
  if (!rosterUrl) return { role, isListed: true };
  try {
    const listed = (await readPeople(platform, rosterUrl)).find(({ subject }) => subject === person.subject);
    return { role: role ?? (listed?.role === 'student' ? 'assistant' : 'instructor'), isListed: listed !== undefined };
  } catch (error) {
    const { message } = lmsErrorOnly(error);
    if (role) return { role, isListed: true };
    throw new Refusal(409, `Warren could not check your role in ${platform.name}. ${message}`);
  }
}

type Standing = Awaited<ReturnType<typeof standingOf>>;

/** Staff see keys unless their own classes hold them, and those go by the seats that an account has taken. */
async function takeOwnSeats(owner: Viewer): Promise<void> {
  const userId = owner.id;
  await (await database()).$transaction(async (tx) => {
    const outsider = { archivedAt: null, staff: { none: { userId } }, seats: { none: { userId } } };
    const ltiMember = { ...(await membersFor(tx, userId)), isDoubtful: false };
    for (const seat of await tx.seat.findMany({ where: { ...ENROLLED, class: outsider, userId: null, ltiMember } })) {
      await seatAccount(tx, seat, owner);
      const summary = `${described(owner)} took the seat “${seat.name}”, which is theirs in the LMS.`;
      await record(tx, seat, { action: 'seat.claim', subjectId: userId, summary, seatId: seat.id });
    }
  });
}

/** Without a standing, the LMS does not have them on its staff. */
export async function enlist(course: LinkedCourse, owner: Viewer, person: Person, standing: Standing | null) {
  const { classId, platform } = course;
  const post = { classId, userId: owner.id };
  const staffRole = standing && (standing.role ?? 'assistant');
  await (await database()).$transaction(async (tx) => {
    const known = await findMember(course, person.subject, tx);
    // They have come with another account than before.
    if (known?.staffRole && known.userId !== owner.id) await dismiss(tx, course, known);
    if (!(await tx.staff.count({ where: post }))) {
      const teaches = staffRole === 'instructor' && (await mayTeach(tx, platform, owner, classId));
      const role = teaches ? 'instructor' : 'assistant';
      // Someone who was enrolled as a student by mistake.
      await tx.seat.updateMany({ where: { ...post, attempts: { none: {} } }, data: { userId: null } });
      await insertStaff(tx, classId, owner, role);
      if (teaches) await dependOnLms(tx, owner.id);
      const summary = `Added ${described(owner)} as an ${role}, from ${platform.name}.`;
      await record(tx, course, { action: 'staff.add', subjectId: owner.id, summary });
    }
    const key = { courseId: course.id, subject: person.subject };
    const vouched = standing && { staffRole, isListed: standing.isListed, vouchedUntil: vouchedFromNow() };
    await tx.ltiMember.deleteMany({ where: key });
    await tx.ltiMember.create({ data: { ...key, name: nameOf(person), userId: owner.id, ...vouched } });
    if (known?.seat && !known.isDoubtful) await retireIfUnused(tx, course, known.seat, 'they are on the staff');
    await renewLmsRoles(tx, [owner.id, known?.userId ?? null]);
  });
}

/** Resolves to whether they are still on the staff. */
async function launchedAsStudent(course: LinkedCourse, member: Member): Promise<boolean> {
  const db = await database();
  if (!course.rosterUrl) {
    return db.$transaction(async (tx) => {
      const isGone = await dismiss(tx, course, member);
      await renewLmsRoles(tx, [member.userId]);
      return !isGone;
    });
  }
  // A teacher can look at their course as a student, so it is the roster that decides.
  await updateCourse(course, { rosterDueAt: new Date() });
  wakeSync(course);
  return true;
}

/** Resolves to whether they are staff. The LMS decides who joins, and someone who is taken off here stays off. */
export async function admitStaff(course: LinkedCourse, owner: Viewer, person: Person, isPlacing: boolean) {
  const [db, { classId, platform, rosterUrl }] = [await database(), course];
  const isStaff = (await db.staff.count({ where: { classId, userId: owner.id } })) > 0;
  const member = await findMember(course, person.subject);
  const known = member?.userId === owner.id && !member.seat ? member : null;
  if (person.role === 'student') {
    if (!isStaff) return false;
    if (known?.staffRole) return launchedAsStudent(course, known);
    // A student there who was put on the staff here has no post in the LMS to lose.
    if (!known) await enlist(course, owner, person, null);
    return true;
  }
  if (known && !isStaff) {
    throw new Refusal(
      403,
      `An instructor took you off the staff of this class in Warren. They can add you again by your login name, ${owner.login}.`,
    );
  }
  if (known?.staffRole) {
    const role = roleAtLaunch(platform, person, isPlacing) ?? known.staffRole;
    await db.$transaction(async (tx) => {
      await vouchFor(tx, course, known, role);
      await renewLmsRoles(tx, [owner.id]);
    });
  } else await enlist(course, owner, person, await standingOf(platform, rosterUrl, person, isPlacing));
  await takeOwnSeats(owner);
  return true;
}
