import { z } from 'zod';
import { database } from '../../db/database.ts';
import { retime } from '../attempts/clock.ts';
import type { Seat, StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { Refusal } from '../refusal.ts';
import { datesText } from './assignments.ts';
import { MAX_ATTEMPTS, MAX_MINUTES, wholeNumber } from './rules.ts';
import type { Assignment } from './schedule.ts';
import { disorderIn, optionalInstant } from './settings.ts';
import { type Extension, termsFor } from './terms.ts';
import { changesText } from './wording.ts';

export const extensionSchema = z.object({
  dueAt: optionalInstant,
  closesAt: optionalInstant,
  extraMinutes: wholeNumber('Extra minutes', 0, MAX_MINUTES).default(0),
  extraAttempts: wholeNumber('Extra attempts', 0, MAX_ATTEMPTS).default(0),
});

const textOf = (extension: Extension | null, zone: string) => ({
  ...datesText(extension ?? {}, zone),
  'extra minutes': `${extension?.extraMinutes ?? 0}`,
  'extra attempts': `${extension?.extraAttempts ?? 0}`,
});

/** Replaces the student's extension. One that gives nothing removes it. */
export async function setExtension(staff: StaffAccess, assignment: Assignment, seat: Seat, extension: Extension) {
  const usual = termsFor({ ...assignment, addedMinutes: 0 }, { section: seat.section, extraTime: 1 });
  const disorder = disorderIn(extension, usual);
  if (disorder) throw new Refusal(400, `For ${seat.name} it ${disorder}.`);
  const key = { assignmentId: assignment.id, seatId: seat.id };
  const where = { assignmentId_seatId: key };
  const zone = staff.class.timeZone;
  await (await database()).$transaction(async (tx) => {
    const changes = changesText(textOf(await tx.extension.findUnique({ where }), zone), textOf(extension, zone));
    if (Object.values(extension).some(Boolean)) {
      await tx.extension.upsert({ where, create: { ...key, ...extension }, update: extension });
    } else await tx.extension.deleteMany({ where: key });
    const summary = `Changed the extension of ${seat.name} on “${assignment.title}”: ${changes}.`;
    if (changes) await audit(tx, staff, { action: 'extension.change', summary, ...key });
  });
  await retime(key);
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
