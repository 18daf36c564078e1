import { setImmediate as nextTurn } from 'node:timers/promises';
import { v7 as newId } from 'uuid';
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { Prisma } from '../../db/generated/client.ts';
import { replyWithoutWriting, type SaveReply } from '../../sync/conflict-rule.ts';
import { counted } from '../../words/counted.ts';
import { Refusal } from '../../words/refusal.ts';
import { retime } from '../attempts/clock.ts';
import type { Seat, StaffAccess } from '../classes/access.ts';
import { audit, type Change, describeChanges } from '../classes/audit.ts';
import { lockClass } from '../classes/classes.ts';
import { newToken } from '../classes/secrets.ts';
import { askBeforeChangingSeats } from '../keys/keys-read.ts';
import { planInThread } from '../rosters/in-thread.ts';
import type { Plan } from '../rosters/plan.ts';
import { type Reading, readingSchema } from '../rosters/read-roster.ts';
import type { Student } from '../rosters/student-row.ts';
import { type Transaction, WHOLE_CLASS, writeInParts } from '../transaction.ts';
import { mustHaveRoom, removal, restoration, SEAT_LABELS } from './seats.ts';

const SEATS_READ_AT_ONCE = 1000;

export const importSchema = readingSchema.extend({
  /** The seats to remove, of those that the preview listed as not in the file. */
  remove: z.array(z.string()).default([]),
  /** The preview's, so that only what was shown is done. */
  revision: z.string(),
});

/** In pages, with other requests served in between. */
async function seatsOf(tx: Transaction, classId: string): Promise<Seat[]> {
  const seats: Seat[] = [];
  for (;;) {
    const where = { classId, id: { gt: seats.at(-1)?.id } };
    const page = await tx.seat.findMany({ where, orderBy: { id: 'asc' }, take: SEATS_READ_AT_ONCE });
    seats.push(...page);
    if (page.length < SEATS_READ_AT_ONCE) return seats;
    await nextTurn();
  }
}

async function planFor(bytes: Uint8Array, reading: Reading, seats: Seat[]) {
  const plan = await planInThread(bytes, reading, seats);
  // The thread gives back copies of the seats that it was given.
  return plan as Omit<typeof plan, keyof Plan<Seat>> & Plan<Seat>;
}

type Planned = Awaited<ReturnType<typeof planFor>>;

function previewOf({ hasStudents: _, changed, missing, ...plan }: Planned) {
  return {
    ...plan,
    changed: changed.map(({ seat, fields }) => ({
      id: seat.id,
      name: seat.name,
      comesBack: seat.removedAt !== null,
      changes: describeChanges(SEAT_LABELS, seat, fields),
    })),
    missing: missing.map(({ id, name, section }) => ({ id, name, section })),
  };
}

export type Preview = ReturnType<typeof previewOf>;

export async function previewImport(staff: StaffAccess, bytes: Uint8Array, reading: Reading): Promise<Preview> {
  return previewOf(await planFor(bytes, reading, await seatsOf(await database(), staff.class.id)));
}

function changeOf({ seat, fields }: Planned['changed'][number]): Change[] {
  const changes = describeChanges(SEAT_LABELS, seat, fields);
  const summary = `For ${seat.name}, an import changed ${changes}.`;
  return [
    ...(seat.removedAt ? [restoration(seat)] : []),
    ...(changes ? [{ action: 'seat.change', summary, seatId: seat.id }] : []),
  ];
}

const fieldsOf = ({ name, email, login, externalId, section }: Student) => [name, email, login, externalId, section];
const valuesOf = (rows: (string | null)[][]) => Prisma.join(rows.map((row) => Prisma.sql`(${Prisma.join(row)})`));

/** In SQL, because the client takes several times as long to compile these statements as the database to run them. */
async function write(tx: Transaction, staff: StaffAccess, { added, changed }: Planned, removed: Seat[]) {
  const classId = staff.class.id;
  await writeInParts(added, async (students) => {
    const rows = students.map((student) => [newId(), classId, newToken(), ...fieldsOf(student)]);
    await tx.$executeRaw`
      INSERT INTO "Seat" ("id", "classId", "token", "name", "email", "login", "externalId", "section")
      VALUES ${valuesOf(rows)}`;
  });
  const summary = `Imported a roster, which added ${counted(added.length, 'student')}.`;
  if (added.length > 0) await audit(tx, staff, { action: 'roster.import', summary });
  await writeInParts(changed, async (changes) => {
    const rows = changes.map(({ seat, fields }) => [seat.id, ...fieldsOf({ ...seat, ...fields })]);
    await tx.$executeRaw`
      UPDATE "Seat" SET "name" = column2, "email" = column3, "login" = column4, "externalId" = column5,
        "section" = column6, "removedAt" = NULL
      FROM (VALUES ${valuesOf(rows)}) AS changed WHERE "id" = column1`;
    await audit(tx, staff, changes.flatMap(changeOf));
  });
  const removedAt = new Date();
  await writeInParts(removed, async (seats) => {
    await tx.seat.updateMany({ where: { id: { in: seats.map(({ id }) => id) } }, data: { removedAt } });
    await audit(tx, staff, seats.map(removal));
  });
  await mustHaveRoom(tx, classId);
}

const askAboutSections = ({ changed }: Planned) =>
  askBeforeChangingSeats(
    changed.flatMap(({ seat, fields: { section } }) =>
      section === undefined ? [] : { seat, student: { ...seat, section } },
    ),
  );

/** All that a plan follows from. */
const stateOf = (seats: Seat[]) => JSON.stringify(seats.map((seat) => [seat.id, !seat.removedAt, fieldsOf(seat)]));

/** If it would now add or change anything other than what was previewed, it does nothing and gives the new preview. */
export async function importRoster(
  staff: StaffAccess,
  bytes: Uint8Array,
  options: z.infer<typeof importSchema>,
  isConfirmed = false,
): Promise<SaveReply<Preview>> {
  const [db, classId, { revision, remove, ...reading }] = [await database(), staff.class.id, options];
  const before = await seatsOf(db, classId);
  const planned = await planFor(bytes, reading, before);
  if (!planned.hasStudents) throw new Refusal(400, 'No students were found in the file, so nothing was changed.');
  if (!isConfirmed) await askAboutSections(planned);
  const toRemove = new Set(remove);
  const reply = await db.$transaction(async (tx) => {
    await lockClass(tx, classId);
    const seats = await seatsOf(tx, classId);
    const plan = stateOf(seats) === stateOf(before) ? planned : await planFor(bytes, reading, seats);
    const removed = plan.missing.filter(({ id }) => toRemove.has(id));
    // A repeated request finds nothing left to do.
    const left = () => ({ content: plan.added.length + plan.changed.length + removed.length });
    const unwritten = replyWithoutWriting(previewOf(plan), left, { base: revision, revision, content: 0 });
    if (unwritten) return unwritten;
    await write(tx, staff, plan, removed);
    return { saved: true as const, revision };
  }, WHOLE_CLASS);
  // A section can have dates of its own.
  await retime({ seat: { classId } });
  return reply;
}
