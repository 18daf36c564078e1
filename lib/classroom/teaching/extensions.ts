import { z } from 'zod';
import { database } from '../../db/database.ts';
import type { Edit } from '../../sync/edit.ts';
import { Refusal } from '../../words/refusal.ts';
import { changesText, extensionValues } from '../assignments/fields.ts';
import { MAX_ATTEMPTS, MAX_MINUTES, wholeNumber } from '../assignments/rules.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { disorderIn, optionalInstant } from '../assignments/settings.ts';
import { type Extension, termsFor } from '../assignments/terms.ts';
import { retime } from '../attempts/clock.ts';
import { checked } from '../checked.ts';
import type { Seat, StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { saveEdit } from '../edits.ts';
import { askingBeforeExtending } from '../keys/keys-read.ts';
import type { Transaction } from '../transaction.ts';

export const extensionSchema = z.object({
  dueAt: optionalInstant,
  closesAt: optionalInstant,
  extraMinutes: wholeNumber('Extra minutes', 0, MAX_MINUTES).default(0),
  extraAttempts: wholeNumber('Extra attempts', 0, MAX_ATTEMPTS).default(0),
});

/** An extension that gives nothing is removed. */
export async function storeExtension(
  tx: Transaction,
  key: { assignmentId: string; seatId: string },
  extension: Extension,
) {
  const where = { assignmentId_seatId: key };
  if (Object.values(extension).some(Boolean)) {
    await tx.extension.upsert({ where, create: { ...key, ...extension }, update: extension });
  } else await tx.extension.deleteMany({ where: key });
}

export async function editExtension(
  staff: StaffAccess,
  assignment: Assignment,
  seat: Seat,
  edit: Edit,
  isConfirmed = false,
) {
  const usual = termsFor({ ...assignment, addedMinutes: 0 }, { section: seat.section, extraTime: 1 });
  const key = { assignmentId: assignment.id, seatId: seat.id };
  const ask = isConfirmed ? undefined : await askingBeforeExtending(assignment, seat.id);
  const reply = await saveEdit(edit, {
    read: (tx) => tx.extension.findUnique({ where: { assignmentId_seatId: key } }),
    valuesOf: extensionValues,
    async write(tx, row, changes) {
      const before = extensionValues(row);
      const extension = checked(extensionSchema, { ...before, ...changes });
      const disorder = disorderIn(extension, usual);
      if (disorder) throw new Refusal(400, `For ${seat.name} it ${disorder}.`);
      ask?.({ extension });
      await storeExtension(tx, key, extension);
      const changed = changesText(before, extensionValues(extension), staff.class.timeZone);
      const summary = `Changed the extension of ${seat.name} on “${assignment.title}”: ${changed}.`;
      if (changed) await audit(tx, staff, { action: 'extension.change', summary, ...key });
    },
  });
  await retime(key);
  return reply;
}

/** Every student on the roster, by name, with their extension if they have one. */
export async function extensionsOf({ id: assignmentId, classId }: Assignment) {
  const db = await database();
  const [seats, extensions] = await Promise.all([
    db.seat.findMany({
      where: { classId, removedAt: null },
      select: { id: true, name: true, section: true, extraTime: true },
      orderBy: { name: 'asc' },
    }),
    db.extension.findMany({ where: { assignmentId } }),
  ]);
  const bySeat = new Map(extensions.map((extension) => [extension.seatId, extension]));
  return seats.map((seat) => ({ seat, extension: bySeat.get(seat.id) ?? null }));
}
