// Seats a student who has come from the LMS.
import { database } from '../../../db/database.ts';
import { found, Refusal } from '../../../words/refusal.ts';
import { described } from '../../accounts/accounts.ts';
import { recordLessonWork } from '../../attempts/lesson-work.ts';
import { lockClass } from '../../classes/classes.ts';
import { moveIdentifiers } from '../../enrolment/merge-seats.ts';
import { seatAccount } from '../../enrolment/seat-links.ts';
import { mustHaveRoom, restoration } from '../../enrolment/seats.ts';
import type { Viewer } from '../../records.ts';
import type { Transaction } from '../../transaction.ts';
import type { LinkedCourse } from '../courses.ts';
import { nameOf, type Person } from '../services/people.ts';
import { addStudents, findMember, type Member, record, retireIfUnused, SETTLED } from './members.ts';

/** Finds or makes their seat, without giving it to an account. */
export async function memberFor(course: LinkedCourse, person: Person): Promise<Member> {
  const known = await findMember(course, person.subject);
  if (known?.seat) return known;
  return (await database()).$transaction(async (tx) => {
    await lockClass(tx, course.classId);
    // They were on the staff once.
    await tx.ltiMember.deleteMany({ where: { courseId: course.id, subject: person.subject, seatId: null } });
    if (!(await findMember(course, person.subject, tx))) await addStudents(tx, course, [person]);
    return found(await findMember(course, person.subject, tx), 'student');
  });
}

export function mustBeSettled({ isDoubtful, hasLeft, seat }: Member): void {
  if (isDoubtful) {
    throw new Refusal(
      409,
      'The roster has a seat that may be yours. Ask the staff of the class to confirm it on their LMS page in Warren, and then open this link again.',
    );
  }
  if (seat?.removedAt && !hasLeft)
    throw new Refusal(403, 'Staff have removed you from this class in Warren. Ask your instructor.');
}

/** An account that holds a seat here has shown that it is this person's, which is better than any match. */
async function adoptOwnSeat(tx: Transaction, course: LinkedCourse, owner: Viewer, person: Person): Promise<void> {
  const own = await tx.seat.findFirst({ where: { classId: course.classId, userId: owner.id } });
  const member = await findMember(course, person.subject, tx);
  if (!own) return;
  // Someone else was matched to it by mistake, and gets a seat at the next sync or launch.
  await tx.ltiMember.deleteMany({ where: { seatId: own.id, subject: { not: person.subject } } });
  const [key, update] = [
    { courseId: course.id, subject: person.subject },
    { seatId: own.id, ...SETTLED },
  ];
  await tx.ltiMember.upsert({
    where: { courseId_subject: key },
    create: { ...key, ...update, name: nameOf(person) },
    update,
  });
  if (member?.seatId === own.id && !member.isDoubtful) return;
  const summary = `The seat “${own.name}” is that of ${nameOf(person)} in ${course.platform.name}.`;
  await record(tx, course, { action: 'lms.match', summary, seatId: own.id });
  const spare = member?.isDoubtful ? null : member?.seat;
  if (spare && (await retireIfUnused(tx, course, spare, 'they have another seat')))
    await moveIdentifiers(tx, spare, own);
}

export async function seatStudent(course: LinkedCourse, owner: Viewer, person: Person): Promise<void> {
  const [db, { classId, platform }] = [await database(), course];
  const known = await findMember(course, person.subject);
  if (known?.userId === owner.id && known.seat?.userId === owner.id && !known.seat.removedAt && !known.isDoubtful)
    return;
  await db.$transaction((tx) => adoptOwnSeat(tx, course, owner, person));
  await memberFor(course, person);
  const seatId = await db.$transaction(async (tx) => {
    await lockClass(tx, classId);
    const member = found(await findMember(course, person.subject, tx), 'student');
    const seat = found(member.seat, 'seat');
    mustBeSettled(member);
    if (seat.userId && seat.userId !== owner.id) {
      throw new Refusal(
        409,
        'Another account holds your seat. Ask the staff of the class to unlink it on the roster, which keeps your work. Then open this link again.',
      );
    }
    if (seat.removedAt) {
      await tx.seat.update({ where: { id: seat.id }, data: { removedAt: null } });
      await mustHaveRoom(tx, classId);
      await record(tx, course, restoration(seat));
    }
    if (!seat.userId) {
      await seatAccount(tx, seat, owner);
      const summary = `${described(owner)} took the seat “${seat.name}” from ${platform.name}.`;
      await record(tx, course, { action: 'seat.claim', subjectId: owner.id, summary, seatId: seat.id });
    }
    await tx.ltiMember.update({ where: { id: member.id }, data: { userId: owner.id, hasLeft: false } });
    return seat.id;
  });
  await recordLessonWork({ seatId });
}
