// The roster, and changes to one seat by hand.

import { z } from 'zod';
import { database } from '../../db/database.ts';
import { changesIn, type Edit } from '../../sync/edit.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { resettableIn } from '../accounts/resets.ts';
import { retime } from '../attempts/clock.ts';
import { recordLessonWork } from '../attempts/lesson-work.ts';
import { checked } from '../checked.ts';
import { mustBeAble, type Seat, type StaffAccess, seatIn } from '../classes/access.ts';
import { audit, describeChanges } from '../classes/audit.ts';
import { lockClass } from '../classes/classes.ts';
import { line } from '../classes/fields.ts';
import { newToken } from '../classes/secrets.ts';
import { saveEdit } from '../edits.ts';
import { askBeforeChangingSeats } from '../keys/keys-read.ts';
import { isEmail } from '../rosters/cells.ts';
import { MAX_STUDENTS, tooMany } from '../rosters/limits.ts';
import { IDENTIFIER_FIELDS, IDENTIFIERS } from '../rosters/read-roster.ts';
import { MAX_FIELD_LENGTH, type Student } from '../rosters/student-row.ts';
import type { Transaction } from '../transaction.ts';

const optionalLine = (what: string) =>
  line(what, MAX_FIELD_LENGTH)
    .nullable()
    .transform((text) => text || null);

const EXTRA_TIME_RULE = 'The extra-time factor is from 1 to 5.';

const seatChangeSchema = z
  .object({
    name: line('A name', MAX_FIELD_LENGTH).min(1, 'A student needs a name.'),
    email: optionalLine('An email address').refine((text) => !text || isEmail(text), 'That is not an email address.'),
    login: optionalLine('A login'),
    externalId: optionalLine('An id'),
    section: optionalLine('A section'),
    extraTime: z.number(EXTRA_TIME_RULE).min(1, EXTRA_TIME_RULE).max(5, EXTRA_TIME_RULE),
  })
  .partial();

export const newSeatSchema = seatChangeSchema.required({ name: true });

export const SEAT_LABELS = { name: 'name', ...IDENTIFIERS, section: 'section', extraTime: 'extra-time factor' };

export const byName = (a: { name: string }, b: { name: string }) => a.name.localeCompare(b.name, 'en');

/** Without the personal links, which only an instructor may have. */
export async function listSeats(staff: StaffAccess) {
  const db = await database();
  const classId = staff.class.id;
  const seats = await db.seat.findMany({
    where: { classId },
    include: { user: { select: { name: true, username: true } } },
  });
  const resettable = await db.user.findMany({ where: resettableIn(classId), select: { id: true } });
  const canReset = new Set<string | null>(resettable.map(({ id }) => id));
  return seats.sort(byName).map(({ token: _token, classId: _class, userId, removedAt, user, ...seat }) => ({
    ...seat,
    isRemoved: removedAt !== null,
    account: user && { name: user.name, login: user.username, canReset: canReset.has(userId) },
  }));
}

export type SeatView = Awaited<ReturnType<typeof listSeats>>[number];

export async function mustHaveRoom(tx: Transaction, classId: string): Promise<void> {
  const count = await tx.seat.count({ where: { classId, removedAt: null } });
  if (count > MAX_STUDENTS) throw tooMany('A class', MAX_STUDENTS, 'students');
}

/** Imports and exports find a student by these, so no two seats may share one. */
async function mustBeDistinct(tx: Transaction, classId: string, fields: Partial<Student>, id?: string) {
  const others = await tx.seat.findMany({ where: { classId, id: { not: id } } });
  for (const field of IDENTIFIER_FIELDS) {
    const wanted = fields[field]?.toLowerCase();
    const twin = wanted && others.find((other) => other[field]?.toLowerCase() === wanted);
    if (twin)
      throw new Refusal(
        409,
        `${twin.name}${twin.removedAt ? ', who was removed,' : ''} has that ${IDENTIFIERS[field]}.`,
      );
  }
}

export async function addSeat(staff: StaffAccess, fields: z.infer<typeof newSeatSchema>): Promise<Seat> {
  const classId = staff.class.id;
  return (await database()).$transaction(async (tx) => {
    await lockClass(tx, classId);
    await mustBeDistinct(tx, classId, fields);
    const seat = await tx.seat.create({ data: { ...fields, classId, token: newToken() } });
    await mustHaveRoom(tx, classId);
    await audit(tx, staff, { action: 'seat.add', summary: `Added ${seat.name} to the roster.`, seatId: seat.id });
    return seat;
  });
}

/** An assistant may change the extra time, and nothing else. */
export async function editSeat(staff: StaffAccess, id: string, edit: Edit, isConfirmed = false) {
  if (Object.keys(changesIn(edit)).some((field) => field !== 'extraTime')) mustBeAble(staff, 'edit');
  const classId = staff.class.id;
  if (!isConfirmed) {
    const seat = await seatIn(staff, id);
    const { section = seat.section, extraTime = seat.extraTime } =
      seatChangeSchema.safeParse(changesIn(edit)).data ?? {};
    await askBeforeChangingSeats([{ seat, student: { section, extraTime } }]);
  }
  const reply = await saveEdit(edit, {
    read: async (tx) => found(await tx.seat.findFirst({ where: { id, classId } }), 'student'),
    valuesOf: ({ name, email, login, externalId, section, extraTime }) => ({
      name,
      email,
      login,
      externalId,
      section,
      extraTime,
    }),
    async write(tx, seat, changes) {
      const data = checked(seatChangeSchema, changes);
      await lockClass(tx, classId);
      await mustBeDistinct(tx, classId, data, id);
      await tx.seat.update({ where: { id }, data });
      const changed = describeChanges(SEAT_LABELS, seat, data);
      const summary = `For ${seat.name}, changed ${changed}.`;
      if (changed) await audit(tx, staff, { action: 'seat.change', summary, seatId: id });
    },
  });
  await retime({ seatId: id });
  return reply;
}

/** A removed student keeps their work and their account's link, and has both back when restored. */
export async function setRemoved(staff: StaffAccess, id: string, isRemoved: boolean): Promise<void> {
  const seat = await seatIn(staff, id);
  if (isRemoved === (seat.removedAt !== null)) return;
  await (await database()).$transaction(async (tx) => {
    await lockClass(tx, seat.classId);
    await tx.seat.update({ where: { id }, data: { removedAt: isRemoved ? new Date() : null } });
    await mustHaveRoom(tx, seat.classId);
    await audit(tx, staff, isRemoved ? removal(seat) : restoration(seat));
  });
  if (!isRemoved) await recordLessonWork({ seatId: id });
}

export const removal = ({ id, name }: Seat) => ({
  action: 'seat.remove',
  summary: `Removed ${name} from the roster. Their work is kept.`,
  seatId: id,
});

export const restoration = ({ id, name }: Seat) => ({
  action: 'seat.restore',
  summary: `Put ${name} back on the roster.`,
  seatId: id,
});
