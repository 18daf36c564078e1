// Ties the people of an LMS's course to the seats of its class.
import { v7 as uuid } from 'uuid';
import { z } from 'zod';
import { database } from '../../../db/database.ts';
import { found, Refusal } from '../../../words/refusal.ts';
import type { Seat, StaffAccess } from '../../classes/access.ts';
import { audit, type Change, SERVER } from '../../classes/audit.ts';
import { lockClass } from '../../classes/classes.ts';
import { newToken } from '../../classes/secrets.ts';
import { mustHaveRoom } from '../../enrolment/seats.ts';
import { MAX_STUDENTS } from '../../rosters/limits.ts';
import { type Transaction, WHOLE_CLASS } from '../../transaction.ts';
import { courseOf, type LinkedCourse } from '../courses.ts';
import { nameOf, type Person } from '../services/people.ts';
import { wakeSync } from '../sync/wake.ts';
import { asStudent, freeIdentifiers, matchPeople } from './matching.ts';

export async function findMember({ id: courseId }: LinkedCourse, subject: string, tx?: Transaction) {
  const where = { courseId_subject: { courseId, subject } };
  return (tx ?? (await database())).ltiMember.findUnique({ where, include: { seat: true } });
}

export type Member = NonNullable<Awaited<ReturnType<typeof findMember>>>;

export const SETTLED = { isDoubtful: false, mayHaveTwoSeats: false };

/** For the changes that follow from what the LMS says. */
export const record = (tx: Transaction, { classId }: { classId: string }, changes: Change | Change[]) =>
  audit(tx, { ...SERVER, class: { id: classId } }, changes);

/** Seats that are in use, and that nobody in the LMS is matched to. */
export const straySeats = (classId: string) => ({
  ...{ classId, removedAt: null, ltiMember: null },
  OR: [{ userId: { not: null } }, { attempts: { some: {} } }, { overrides: { some: {} } }],
});

export async function hasStraySeats({ classId }: { classId: string }, tx?: Transaction): Promise<boolean> {
  return (await (tx ?? (await database())).seat.count({ where: straySeats(classId) })) > 0;
}

/** Gives each a seat: theirs from a file, or else a new one. None may be a member yet. Call `lockClass` first. */
export async function addStudents(tx: Transaction, course: LinkedCourse, people: Person[]): Promise<void> {
  if (people.length === 0) return;
  const { classId, id: courseId, platform } = course;
  const seats = await tx.seat.findMany({ where: { classId } });
  const unmatched = await tx.seat.findMany({
    where: { classId, ltiMember: null },
    include: { _count: { select: { attempts: true } } },
  });
  const candidates = unmatched.map((seat) => ({ ...seat, hasWork: seat._count.attempts > 0 }));
  const matches = matchPeople(people, candidates).map((match) => ({ ...match, seatId: match.seat?.id ?? uuid() }));
  const identifiersFor = freeIdentifiers(seats);
  await tx.seat.createMany({
    data: matches
      .filter(({ seat }) => !seat)
      .map(({ person, seatId: id }) => ({
        id,
        classId,
        token: newToken(),
        name: asStudent(person).name,
        ...identifiersFor(person),
      })),
  });
  await mustHaveRoom(tx, classId);
  await tx.ltiMember.createMany({
    data: matches.map(({ person, seatId, isDoubtful }) => ({
      courseId,
      subject: person.subject,
      name: nameOf(person),
      seatId,
      isDoubtful,
    })),
  });
  if (await hasStraySeats(course, tx)) {
    const seatId = { in: matches.flatMap(({ seat, seatId }) => (seat ? [] : seatId)) };
    await tx.ltiMember.updateMany({ where: { seatId }, data: { mayHaveTwoSeats: true } });
  }
  const changes = matches.map(({ person, seat, seatId, isDoubtful }) => {
    const who = `${nameOf(person)} in ${platform.name}`;
    if (!seat) return { action: 'seat.add', summary: `Added ${who} to the roster.`, seatId };
    return {
      action: 'lms.match',
      summary: `The seat “${seat.name}” ${isDoubtful ? 'may be' : 'is'} that of ${who}.`,
      seatId,
    };
  });
  await record(tx, course, changes);
}

/** Takes a seat that was made for nothing off the roster. One that has an account or work stays. Resolves to whether it went. */
export async function retireIfUnused(tx: Transaction, course: LinkedCourse, seat: Seat, why: string): Promise<boolean> {
  const where = { id: seat.id, userId: null, removedAt: null, attempts: { none: {} }, overrides: { none: {} } };
  if ((await tx.seat.updateMany({ where, data: { removedAt: new Date() } })).count === 0) return false;
  await record(tx, course, {
    action: 'seat.remove',
    summary: `Removed ${seat.name} from the roster, as ${why}.`,
    seatId: seat.id,
  });
  return true;
}

/** Staff say that these students, whose seats are new, had none before. */
export async function confirmNewcomers(staff: StaffAccess, ids: string[]): Promise<void> {
  const course = await courseOf(staff);
  await (await database()).$transaction(async (tx) => {
    const where = { id: { in: ids }, courseId: course.id, mayHaveTwoSeats: true };
    const members = await tx.ltiMember.findMany({ where });
    await tx.ltiMember.updateMany({ where, data: { mayHaveTwoSeats: false } });
    await audit(
      tx,
      staff,
      members.map(({ name, seatId }) => ({
        action: 'lms.match',
        summary: `Confirmed that ${name} has no other seat.`,
        seatId: seatId ?? undefined,
      })),
    );
  }, WHOLE_CLASS);
  wakeSync(course);
}

export const newcomersSchema = z.object({ members: z.array(z.string()).max(MAX_STUDENTS) });

/** Without a seat, the person gets a new one. */
export const matchSchema = z.object({ seatId: z.string().nullable() });

/** Staff settle a doubt, or correct a match. No account moves: the person takes the seat at their next launch. */
export async function matchMember(staff: StaffAccess, id: string, { seatId: chosen }: z.infer<typeof matchSchema>) {
  const course = await courseOf(staff);
  const { classId } = course;
  await (await database()).$transaction(async (tx) => {
    await lockClass(tx, classId);
    const where = { id, courseId: course.id, seatId: { not: null } };
    const member = found(await tx.ltiMember.findFirst({ where }), 'student');
    const seat = chosen
      ? found(await tx.seat.findFirst({ where: { id: chosen, classId } }), 'seat')
      : await tx.seat.create({ data: { classId, name: member.name, token: newToken() } });
    await mustHaveRoom(tx, classId);
    const rival = await tx.ltiMember.findFirst({ where: { seatId: seat.id, id: { not: id } } });
    if (rival) throw new Refusal(409, `That seat is matched to ${rival.name}. Give them another one first.`);
    if (member.seatId !== seat.id && member.userId) {
      await tx.seat.updateMany({
        where: { classId, userId: member.userId },
        data: { userId: null, token: newToken() },
      });
    }
    await tx.ltiMember.update({ where: { id }, data: { seatId: seat.id, ...SETTLED, hasLeft: false } });
    const summary = `Matched ${member.name} in ${course.platform.name} to ${chosen ? 'the' : 'a new'} seat “${seat.name}”.`;
    await audit(tx, staff, { action: 'lms.match', summary, seatId: seat.id });
  });
  wakeSync(course);
}
