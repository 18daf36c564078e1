// Brings a class's roster into line with its LMS's.

import { database } from '../../../db/database.ts';
import { inBatches } from '../../../hosts/node/give-way.ts';
import { counted } from '../../../words/counted.ts';
import { refusesRequest } from '../../../words/refusal.ts';
import { renewLmsRoles } from '../../accounts/lms-role.ts';
import { recordLessonWork } from '../../attempts/lesson-work.ts';
import { lockClass } from '../../classes/classes.ts';
import { mustHaveRoom, restoration } from '../../enrolment/seats.ts';
import { type Transaction, WHOLE_CLASS } from '../../transaction.ts';
import { type LinkedCourse, updateCourse } from '../courses.ts';
import { nameOf, type Person, readPeople } from '../services/people.ts';
import { lmsErrorOnly } from '../services/request.ts';
import { thoseGraded } from './graded.ts';
import { freeIdentifiers } from './matching.ts';
import { addStudents, type Member, record } from './members.ts';
import { dismiss, vouchFor } from './posts.ts';

const EVERY_MS = 3_600_000;
const AFTER_FAILURE_MS = 5 * 60_000;
/** Up to this many may leave at once, however small the class. */
const FEW = 5;
const UPDATES_AT_ONCE = 100;

const membersOf = (tx: Transaction, { id }: LinkedCourse) =>
  tx.ltiMember.findMany({ where: { courseId: id }, include: { seat: true } });

const idsOf = (rows: { id: string }[]) => ({ id: { in: rows.map(({ id }) => id) } });

async function removeStudents(tx: Transaction, course: LinkedCourse, leavers: Member[]): Promise<void> {
  // A student in the middle of an attempt goes at a later sync.
  const running = await tx.attempt.findMany({
    where: { state: 'running', endsAt: { gt: new Date() }, seat: { classId: course.classId } },
    select: { seatId: true },
  });
  const busy = new Set<string | null>(running.map(({ seatId }) => seatId));
  const gone = leavers.filter(({ seatId, isDoubtful }) => !isDoubtful && !busy.has(seatId));
  const seated = gone.filter(({ seat }) => !seat?.removedAt);
  const seats = seated.flatMap(({ seat }) => seat ?? []);
  await tx.ltiMember.deleteMany({ where: idsOf(leavers.filter(({ isDoubtful }) => isDoubtful)) });
  await tx.ltiMember.updateMany({ where: idsOf(gone), data: { isListed: false } });
  await tx.ltiMember.updateMany({ where: idsOf(seated), data: { hasLeft: true } });
  await tx.seat.updateMany({ where: idsOf(seats), data: { removedAt: new Date() } });
  const summaryOf = (name: string) =>
    `Removed ${name}, who is no longer a student in ${course.platform.name}. Their work is kept.`;
  await record(
    tx,
    course,
    seats.map(({ id, name }) => ({ action: 'seat.remove', summary: summaryOf(name), seatId: id })),
  );
}

/** Staff whom no roster lists, such as the LMS's administrators, stay for as long as their last launch vouches for them. */
async function followStaff(
  tx: Transaction,
  course: LinkedCourse,
  staff: Member[],
  roleOf: (member: Member) => Person['role'],
  mayDismiss: boolean,
) {
  for (const member of staff) {
    const role = roleOf(member);
    const hasLeft = member.isListed || (member.vouchedUntil !== null && member.vouchedUntil < new Date());
    if (role) await vouchFor(tx, course, member, role === 'instructor' ? role : 'assistant');
    else if (hasLeft && mayDismiss) await dismiss(tx, course, member);
  }
  await renewLmsRoles(
    tx,
    staff.map(({ userId }) => userId),
  );
}

async function restoreStudents(tx: Transaction, course: LinkedCourse, back: Member[]): Promise<void> {
  const seats = back.flatMap(({ seat }) => (seat?.removedAt ? seat : []));
  await tx.ltiMember.updateMany({ where: idsOf(back), data: { hasLeft: false } });
  await tx.seat.updateMany({ where: idsOf(seats), data: { removedAt: null } });
  await mustHaveRoom(tx, course.classId);
  await record(tx, course, seats.map(restoration));
}

/** `graded` are the students among those with no seat. Resolves to any warning, and to those whose seats came back. */
async function applyRoster(tx: Transaction, course: LinkedCourse, people: Map<string, Person>, graded: Person[]) {
  await lockClass(tx, course.classId);
  const known = new Set((await membersOf(tx, course)).map(({ subject }) => subject));
  await addStudents(
    tx,
    course,
    graded.filter(({ subject }) => !known.has(subject)),
  );

  const members = (await membersOf(tx, course)).filter(({ seatId, staffRole }) => seatId ?? staffRole);
  const isThere = ({ subject, seatId }: Member) => {
    const role = people.get(subject)?.role;
    if (seatId) return role === 'student';
    return Boolean(role) && !graded.some((person) => person.subject === subject);
  };
  const present = members.filter(isThere);
  await tx.ltiMember.updateMany({
    where: idsOf(present.filter(({ isListed }) => !isListed)),
    data: { isListed: true },
  });
  const back = present.filter(({ hasLeft }) => hasLeft);
  await restoreStudents(tx, course, back);

  const listed = members.filter(({ isListed }) => isListed);
  const students = listed.filter((member) => member.seatId && !isThere(member));
  const staff = members.filter(({ seatId }) => !seatId);
  const roleOf = (member: Member) => (isThere(member) && people.get(member.subject)?.role) || null;
  await followStaff(tx, course, staff, roleOf, people.size > 0);
  // When a course ends, an LMS stops listing its students, whose grades are still wanted.
  if (people.size === 0 || students.length > Math.max(FEW, listed.length / 2)) {
    const warning = `The LMS no longer lists ${counted(students.length, 'student')}. That is so many at once that Warren has removed none of them.`;
    return { back, warning: students.length > 0 ? warning : undefined };
  }
  await removeStudents(tx, course, students);
  return { back };
}

/** Fills in what a seat lacks, and follows a change of name unless staff or a file gave the seat another. */
async function updateDetails(course: LinkedCourse, people: Map<string, Person>): Promise<void> {
  const db = await database();
  const identifiersFor = freeIdentifiers(await db.seat.findMany({ where: { classId: course.classId } }));
  const changes = (await membersOf(db, course)).flatMap(({ id, subject, name, seat, isDoubtful }) => {
    const person = people.get(subject);
    if (!person || !seat || isDoubtful) return [];
    const renamed = person.name && person.name !== name ? { name: nameOf(person) } : undefined;
    const fields = { ...identifiersFor(person, seat), ...(seat.name === name && renamed) };
    return renamed || Object.keys(fields).length > 0 ? { id, renamed, seatId: seat.id, fields } : [];
  });
  await inBatches(changes, UPDATES_AT_ONCE, (batch) =>
    db.$transaction(async (tx) => {
      for (const { id, renamed, seatId, fields } of batch) {
        if (renamed) await tx.ltiMember.updateMany({ where: { id }, data: renamed });
        await tx.seat.updateMany({ where: { id: seatId }, data: fields });
      }
      return [];
    }),
  );
}

async function readAndApply(course: LinkedCourse, rosterUrl: string): Promise<string | undefined> {
  const db = await database();
  const people = new Map((await readPeople(course.platform, rosterUrl)).map((person) => [person.subject, person]));
  const seatOf = new Map((await membersOf(db, course)).map(({ subject, seatId }) => [subject, seatId]));
  // Staff are asked about too, since one of them may have become a student.
  const learners = [...people.values()].filter(({ role, subject }) => role === 'student' && !seatOf.get(subject));
  const graded = await thoseGraded(course, learners);
  const { back, warning } = await db.$transaction((tx) => applyRoster(tx, course, people, graded ?? []), WHOLE_CLASS);
  await updateDetails(course, people);
  if (back.length > 0) await recordLessonWork({ seat: idsOf(back.flatMap(({ seat }) => seat ?? [])) });
  const unknown = learners.filter(({ subject }) => !seatOf.has(subject));
  if (warning || graded || unknown.length === 0) return warning;
  return `${counted(unknown.length, 'person', 'people')} in Moodle may be students or non-editing teachers. Students get their seats when they open Warren, or once you have placed an assignment.`;
}

export async function syncRoster(course: LinkedCourse, rosterUrl: string): Promise<void> {
  // First, so that a request for another sync is not lost if it comes meanwhile.
  await updateCourse(course, { rosterDueAt: new Date(Date.now() + AFTER_FAILURE_MS) });
  try {
    const rosterProblem = (await readAndApply(course, rosterUrl)) ?? null;
    await updateCourse(course, { rosterProblem, rosterReadAt: new Date() });
    const where = { id: course.id, rosterDueAt: { gt: new Date() } };
    await (await database()).ltiCourse.updateMany({ where, data: { rosterDueAt: new Date(Date.now() + EVERY_MS) } });
  } catch (error) {
    const { message } = refusesRequest(error) ? error : lmsErrorOnly(error);
    await updateCourse(course, { rosterProblem: `The roster could not be synced. ${message}` });
  }
}
