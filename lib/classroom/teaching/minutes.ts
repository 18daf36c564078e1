// Minutes that staff add to an assignment, and take back. A request names the new total, so sending it twice adds once.

import { z } from 'zod';
import type { Edit } from '../../sync/edit.ts';
import { counted } from '../../words/counted.ts';
import { found } from '../../words/refusal.ts';
import { extensionValues } from '../assignments/fields.ts';
import { MAX_MINUTES, wholeNumber } from '../assignments/rules.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { later, MINUTE_MS } from '../assignments/terms.ts';
import { retime } from '../attempts/clock.ts';
import { runUntil } from '../attempts/states.ts';
import { checked } from '../checked.ts';
import type { Seat, StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { editSchema, saveEdit } from '../edits.ts';
import { askingBeforeExtending } from '../keys/keys-read.ts';
import type { Transaction } from '../transaction.ts';
import { extensionSchema, storeExtension } from './extensions.ts';

/** Everyone is named by null, so that a seat left out by mistake is not taken for the whole class. */
export const minutesEditSchema = editSchema.extend({ seat: z.string().nullable() });

const totalSchema = wholeNumber('The added minutes in all', 0, MAX_MINUTES);

function totalFor(assignmentId: string, seat: Seat | null) {
  const where = { id: assignmentId };
  if (!seat) {
    return {
      read: async (tx: Transaction) => found(await tx.assignment.findUnique({ where }), 'assignment').addedMinutes,
      store: (tx: Transaction, addedMinutes: number) => tx.assignment.update({ where, data: { addedMinutes } }),
    };
  }
  const key = { assignmentId, seatId: seat.id };
  const extension = (tx: Transaction) => tx.extension.findUnique({ where: { assignmentId_seatId: key } });
  return {
    read: async (tx: Transaction) => (await extension(tx))?.extraMinutes ?? 0,
    store: async (tx: Transaction, extraMinutes: number) =>
      storeExtension(tx, key, extensionSchema.parse({ ...extensionValues(await extension(tx)), extraMinutes })),
  };
}

/** A reopened attempt ends at a time of its own. That is never brought forward, as its student was promised it. */
async function lengthenReopened(tx: Transaction, which: { assignmentId: string; seatId?: string }, minutes: number) {
  for (const { id, reopenedUntil } of await tx.attempt.findMany({
    where: { ...which, state: 'running', reopenedUntil: { not: null } },
  })) {
    if (reopenedUntil) await runUntil(tx, id, later(reopenedUntil, minutes * MINUTE_MS));
  }
}

/** The one field is `minutes`: all that are added for everyone or, with a seat, that student's extra minutes. */
export async function editMinutes(
  staff: StaffAccess,
  assignment: Assignment,
  seat: Seat | null,
  edit: Edit,
  isConfirmed = false,
) {
  const which = { assignmentId: assignment.id, seatId: seat?.id };
  const { read, store } = totalFor(assignment.id, seat);
  const ask = isConfirmed ? undefined : await askingBeforeExtending(assignment, seat?.id);
  const reply = await saveEdit(edit, {
    read,
    valuesOf: (minutes) => ({ minutes }),
    async write(tx, before, changes) {
      const total = checked(totalSchema, changes.minutes);
      ask?.(seat ? { extension: { extraMinutes: total } } : { schedule: { addedMinutes: total } });
      await store(tx, total);
      const [isAdded, minutes] = [total > before, counted(Math.abs(total - before), 'minute')];
      if (isAdded) await lengthenReopened(tx, which, total - before);
      const what = isAdded ? `Added ${minutes} to` : `Took back ${minutes} of`;
      const summary = `${what} “${assignment.title}” for ${seat?.name ?? 'everyone'}, which makes ${total} added in all.`;
      await audit(tx, staff, { action: `attempt.${isAdded ? 'add' : 'take-back'}-minutes`, summary, ...which });
    },
  });
  await retime(which);
  return reply;
}
