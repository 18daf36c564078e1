// New dates for a student who joined after work was due, as an extension on each assignment.
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { valueAt } from '../../sync/edit.ts';
import { Refusal } from '../../words/refusal.ts';
import { changesText, extensionValues } from '../assignments/fields.ts';
import { type Assignment, toAssignment, WITH_SECTIONS } from '../assignments/schedule.ts';
import { zoned } from '../assignments/shift.ts';
import { isTest, phaseOf, termsFor } from '../assignments/terms.ts';
import { retime } from '../attempts/clock.ts';
import { isHandedIn } from '../attempts/states.ts';
import { IN_USE, type Seat, type StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { instant } from '../classes/fields.ts';
import { editSchema } from '../edits.ts';
import { readBook } from '../gradebook/book.ts';
import { columnsOf } from '../gradebook/gradebook.ts';
import { keysWarningFor } from '../keys/keys-read.ts';
import { WHOLE_CLASS } from '../transaction.ts';
import { askFirst } from '../warnings.ts';
import type { BulkReply } from './bulk.ts';
import { storeExtension } from './extensions.ts';

/** What has opened and has a deadline, and the student has neither done nor been given a score for. */
export async function workToCatchUp(seat: Seat, now = new Date()) {
  const columns = await columnsOf(seat.classId);
  const extensions = await (await database()).extension.findMany({ where: { seatId: seat.id } });
  const [entries = []] = await readBook(
    columns,
    [seat],
    (_, entryIn) => columns.map((column) => ({ column, ...entryIn(column) })),
    now,
  );
  return entries.flatMap(({ column: { id, title, source, rules }, terms, attempts, override }) => {
    const deadline = terms.dueAt ?? terms.closesAt;
    const isDone = attempts.some((one) =>
      one.state === 'inLesson' ? (one.points ?? 0) >= one.maxPoints : isHandedIn(one),
    );
    const isSettled = override !== null && (override.excused || override.points !== null);
    if (!deadline || isDone || isSettled || phaseOf(terms, now) === 'upcoming') return [];
    const extension = extensionValues(extensions.find(({ assignmentId }) => assignmentId === id) ?? null);
    return { id, title, deadline, isPastDue: deadline <= now, isTest: isTest(source.kind, rules), extension };
  });
}

export type CatchUp = Awaited<ReturnType<typeof workToCatchUp>>[number];

/** The end of the day a week from now. */
export const suggestedDueTime = (timeZone: string, now = new Date()) =>
  new Date(zoned(now, timeZone).add({ weeks: 1 }).withPlainTime('23:59').epochMilliseconds);

export const newDatesSchema = z.object({
  dueAt: instant,
  /** Each with the extension that the page showed. */
  work: z
    .array(z.object({ id: z.string(), extension: editSchema.shape.base }))
    .min(1, 'Choose at least one assignment.')
    .max(500, 'At most 500 assignments can change at once.'),
});

/** All or nothing. It never brings a date forward. */
export async function giveNewDates(
  staff: StaffAccess,
  seat: Seat,
  { dueAt, work }: z.infer<typeof newDatesSchema>,
  isConfirmed = false,
  now = new Date(),
): Promise<BulkReply> {
  if (dueAt <= now) throw new Refusal(400, 'The new due time has already passed.');
  const db = await database();
  const shown = new Map(work.map(({ id, extension }) => [id, extension]));
  const query = {
    where: { id: { in: [...shown.keys()] }, classId: staff.class.id, ...IN_USE },
    include: { ...WITH_SECTIONS, extensions: { where: { seatId: seat.id } } },
  };
  const keysWarnings = new Map<string, Awaited<ReturnType<typeof keysWarningFor>>>();
  for (const row of isConfirmed ? [] : await db.assignment.findMany(query)) {
    keysWarnings.set(row.id, await keysWarningFor(toAssignment(row), seat.id, now));
  }

  const reply = await db.$transaction(async (tx): Promise<BulkReply> => {
    const rows = await tx.assignment.findMany(query);
    if (rows.length < shown.size) {
      throw new Refusal(409, 'One of these assignments is no longer published. Reload the page.');
    }
    const changes = rows.flatMap(({ extensions: [own = null], ...row }) => {
      const { extraMinutes = 0, extraAttempts = 0, closesAt = null } = own ?? {};
      const bare = own && { ...own, extraMinutes: 0 };
      const terms = termsFor({ ...toAssignment(row), addedMinutes: 0 }, { ...seat, extraTime: 1 }, bare);
      if (+(terms.dueAt ?? terms.closesAt ?? Infinity) >= +dueAt) return [];
      const extension = {
        dueAt,
        closesAt: closesAt && closesAt > dueAt ? closesAt : null,
        extraMinutes,
        extraAttempts,
      };
      return { row, before: extensionValues(own), extension };
    });
    const overtaken = changes.filter(({ row, before }) =>
      ['dueAt', 'closesAt'].some((date) => before[date] !== valueAt(shown.get(row.id) ?? {}, date)),
    );
    if (overtaken.length > 0) return { saved: false, changed: overtaken.map(({ row }) => row.title) };
    askFirst(changes.flatMap(({ row, extension }) => keysWarnings.get(row.id)?.({ extension }) ?? []));

    for (const { row, before, extension } of changes) {
      const key = { assignmentId: row.id, seatId: seat.id };
      await storeExtension(tx, key, extension);
      const changed = changesText(before, extensionValues(extension), staff.class.timeZone);
      const summary = `Gave ${seat.name} new dates for “${row.title}”: ${changed}.`;
      await audit(tx, staff, { action: 'extension.change', summary, ...key });
    }
    return { saved: true };
  }, WHOLE_CLASS);
  await retime({ seatId: seat.id });
  return reply;
}

const JOINING = ['seat.claim', 'seat.link', 'seat.restore', 'request.approve'];
/** Only so many are looked at, or a class that all joined late would cost a whole gradebook. */
const MOST_RECENT = 50;

/** A seat's id is a version 7 UUID, which begins with the time at which it was made. */
const madeAt = (id: string) => Number.parseInt(id.replace('-', '').slice(0, 12), 16);

/** The students who joined after work was due, and have not done it or been given a later date. By name. */
export async function lateJoiners(classId: string, assignments: Assignment[], now = new Date()) {
  const published = assignments.filter(({ isDraft }) => !isDraft);
  const firstDue = Math.min(...published.map(({ dueAt, closesAt }) => +(dueAt ?? closesAt ?? Infinity)));
  if (firstDue > +now) return [];
  const db = await database();
  const joins = await db.auditEntry.findMany({
    where: { classId, action: { in: JOINING }, at: { gt: new Date(firstDue) } },
    select: { seatId: true, at: true },
    orderBy: { at: 'desc' },
    take: MOST_RECENT,
  });
  const joinedAt = new Map(joins.toReversed().flatMap(({ seatId, at }) => (seatId ? [[seatId, +at] as const] : [])));
  const held = { classId, removedAt: null, userId: { not: null } };
  const newest = await db.seat.findMany({
    where: held,
    select: { id: true },
    orderBy: { id: 'desc' },
    take: MOST_RECENT,
  });
  const ids = [...joinedAt.keys(), ...newest.map(({ id }) => id)];
  const seats = await db.seat.findMany({ where: { ...held, id: { in: ids } }, orderBy: { name: 'asc' } });
  const timeOf = ({ id }: { id: string }) => joinedAt.get(id) ?? madeAt(id);
  const late = seats.filter((seat) => timeOf(seat) > firstDue && timeOf(seat) <= +now);
  if (late.length === 0) return [];
  const columns = await columnsOf(classId);
  const rows = await readBook(
    columns,
    late,
    ({ id, name }, entryIn) => {
      const missed = columns
        .map(entryIn)
        .filter(
          ({ standing, terms }) =>
            standing.status === 'missing' && Number(terms.dueAt ?? terms.closesAt) < timeOf({ id }),
        );
      return { id, name, missed: missed.length };
    },
    now,
  );
  return rows.filter(({ missed }) => missed > 0);
}
