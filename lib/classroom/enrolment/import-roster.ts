import { createHash } from 'node:crypto';
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { replyWithoutWriting, type SaveReply } from '../../sync/conflict-rule.ts';
import { canonical } from '../../sync/is-same.ts';
import { counted } from '../../words/counted.ts';
import { Refusal } from '../../words/refusal.ts';
import { retime } from '../attempts/clock.ts';
import type { Seat, StaffAccess } from '../classes/access.ts';
import { audit, type Change, describeChanges } from '../classes/audit.ts';
import { lockClass } from '../classes/classes.ts';
import { newToken } from '../classes/secrets.ts';
import { groupedByEach } from '../grouped.ts';
import { askBeforeChangingSeats } from '../keys/keys-read.ts';
import { type Plan, planImport } from '../rosters/plan.ts';
import { type Reading, type Roster, readingSchema, readRoster } from '../rosters/read-roster.ts';
import { type Transaction, WHOLE_CLASS } from '../transaction.ts';
import { mustHaveRoom, removal, restoration, SEAT_LABELS } from './seats.ts';

export const importSchema = readingSchema.extend({
  /** The seats to remove, of those that the preview listed as not in the file. */
  remove: z.array(z.string()).default([]),
  /** The preview's, so that only what was shown is done. */
  revision: z.string(),
});

function previewOf({ students: _students, ...read }: Roster, plan: Plan<Seat>) {
  const changed = plan.changed.map(({ seat, fields }) => ({
    id: seat.id,
    name: seat.name,
    comesBack: seat.removedAt !== null,
    changes: describeChanges(SEAT_LABELS, seat, fields),
  }));
  const writes = [...plan.added, ...changed].map(canonical).sort();
  return {
    ...read,
    ...plan,
    changed,
    missing: plan.missing.map(({ id, name, section }) => ({ id, name, section })),
    revision: createHash('sha256').update(writes.join()).digest('hex'),
  };
}

export type Preview = ReturnType<typeof previewOf>;

export async function previewImport(staff: StaffAccess, bytes: Uint8Array, reading: Reading): Promise<Preview> {
  const roster = readRoster(bytes, reading);
  const seats = await (await database()).seat.findMany({ where: { classId: staff.class.id } });
  return previewOf(roster, planImport(roster, seats));
}

function changeOf({ seat, fields }: Plan<Seat>['changed'][number]): Change[] {
  const changes = describeChanges(SEAT_LABELS, seat, fields);
  const summary = `For ${seat.name}, an import changed ${changes}.`;
  return [
    ...(seat.removedAt ? [restoration(seat)] : []),
    ...(changes ? [{ action: 'seat.change', summary, seatId: seat.id }] : []),
  ];
}

/** Seats that change in the same way, as when a section is renamed, share one query. */
async function updateSeats(tx: Transaction, changed: Plan<Seat>['changed']): Promise<void> {
  for (const group of groupedByEach(changed, ({ fields }) => [JSON.stringify(fields)]).values()) {
    const where = { id: { in: group.map(({ seat }) => seat.id) } };
    await tx.seat.updateMany({ where, data: { ...group[0]?.fields, removedAt: null } });
  }
}

async function askAboutSections(classId: string, roster: Roster): Promise<void> {
  const { changed } = planImport(roster, await (await database()).seat.findMany({ where: { classId } }));
  await askBeforeChangingSeats(
    changed.flatMap(({ seat, fields: { section } }) =>
      section === undefined ? [] : { seat, student: { ...seat, section } },
    ),
  );
}

/** If it would now add or change anything other than what was previewed, it does nothing and gives the new preview. */
export async function importRoster(
  staff: StaffAccess,
  bytes: Uint8Array,
  options: z.infer<typeof importSchema>,
  isConfirmed = false,
): Promise<SaveReply<Preview>> {
  const roster = readRoster(bytes, options);
  if (roster.students.length === 0)
    throw new Refusal(400, 'No students were found in the file, so nothing was changed.');
  const classId = staff.class.id;
  if (!isConfirmed) await askAboutSections(classId, roster);
  const toRemove = new Set(options.remove);
  const reply = await (await database()).$transaction(async (tx) => {
    await lockClass(tx, classId);
    const plan = planImport(roster, await tx.seat.findMany({ where: { classId } }));
    const { added, changed, missing } = plan;
    const removed = missing.filter(({ id }) => toRemove.has(id));
    const { revision } = options;
    // A repeated request finds nothing left to do.
    const left = () => ({ content: added.length + changed.length + removed.length });
    const unwritten = replyWithoutWriting(previewOf(roster, plan), left, { base: revision, revision, content: 0 });
    if (unwritten) return unwritten;
    await tx.seat.createMany({ data: added.map((student) => ({ ...student, classId, token: newToken() })) });
    await updateSeats(tx, changed);
    await tx.seat.updateMany({ where: { id: { in: removed.map(({ id }) => id) } }, data: { removedAt: new Date() } });
    await mustHaveRoom(tx, classId);
    const summary = `Imported a roster, which added ${counted(added.length, 'student')}.`;
    await audit(tx, staff, [
      ...(added.length > 0 ? [{ action: 'roster.import', summary }] : []),
      ...changed.flatMap(changeOf),
      ...removed.map(removal),
    ]);
    return { saved: true as const, revision };
  }, WHOLE_CLASS);
  // A section can have dates of its own.
  await retime({ seat: { classId } });
  return reply;
}
