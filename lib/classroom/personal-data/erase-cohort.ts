// Erases a finished class in short transactions. Each leaves whole students, so doing it again after a crash finishes it.
import { z } from 'zod';
import { database, forgetDeletedRows } from '../../db/database.ts';
import { giveWay } from '../../hosts/node/give-way.ts';
import { counted } from '../../words/counted.ts';
import { Refusal } from '../../words/refusal.ts';
import { audit } from '../classes/audit.ts';
import type { Viewer } from '../records.ts';
import { mustBeTyped } from '../teaching/archive.ts';
import { type Transaction, WHOLE_CLASS } from '../transaction.ts';
import { classWithId, cohortOf, onlyIn, waitingFor } from './cohort.ts';
import { deletePeople } from './erase.ts';

const STUDENTS_AT_ONCE = 10;
const ENTRIES_AT_ONCE = 500;

/** `accounts` is how many the preview listed. */
export const cohortErasureSchema = z.object({ title: z.string(), accounts: z.int().min(0) });

/** `step` resolves to how many rows it deleted. */
async function untilNoneIsLeft(step: (tx: Transaction) => Promise<number>): Promise<void> {
  const db = await database();
  do await giveWay();
  while ((await db.$transaction(step, WHOLE_CLASS)) > 0);
}

async function deleteEntries(tx: Transaction, classId: string): Promise<number> {
  const entries = await tx.auditEntry.findMany({ where: { classId }, select: { id: true }, take: ENTRIES_AT_ONCE });
  return (await tx.auditEntry.deleteMany({ where: { id: { in: entries.map(({ id }) => id) } } })).count;
}

/** Resolves to how many places it deleted. An account goes together with its place, which is all that leads to it. */
async function deleteStudents(tx: Transaction, classId: string, listed: Set<string>): Promise<number> {
  const take = STUDENTS_AT_ONCE;
  const seats = await tx.seat.findMany({ where: { classId }, select: { id: true, userId: true }, take });
  const requests = seats.length > 0 ? [] : await tx.joinRequest.findMany({ where: waitingFor(classId), take });
  const holders = [...seats, ...requests].flatMap(({ userId }) => userId ?? []);
  // They may have joined another class since the list was made.
  const accounts = await onlyIn(
    tx,
    classId,
    holders.filter((id) => listed.has(id)),
  );
  await tx.joinRequest.deleteMany({ where: { classId, userId: { in: holders } } });
  await deletePeople(tx, {
    userIds: accounts.map(({ id }) => id),
    logins: accounts.map(({ login }) => login),
    seatIds: seats.map(({ id }) => id),
  });
  return seats.length + requests.length;
}

export async function eraseCohort(viewer: Viewer, classId: string, seen: z.infer<typeof cohortErasureSchema>) {
  const [db, { title }] = [await database(), await classWithId(classId)];
  mustBeTyped(title, seen.title, 'class');
  const { accounts } = await cohortOf(classId);
  if (accounts.length > seen.accounts) {
    throw new Refusal(
      409,
      'This would now erase more accounts than the page lists, so nothing was changed. Reload it.',
    );
  }
  await db.$transaction(async (tx) => {
    const now = await tx.class.findUnique({ where: { id: classId } });
    if (!now || now.erasingSince) return;
    if (!now.archivedAt) throw new Refusal(409, 'This class is not archived. Archive it first.');
    await tx.class.update({ where: { id: classId }, data: { erasingSince: new Date() } });
    // Before any work goes, or its absence could be sent to the LMS as zeros.
    await tx.ltiCourse.deleteMany({ where: { classId } });
    const seats = counted(await tx.seat.count({ where: { classId } }), 'seat');
    const summary = `Began to erase the class “${title}”, with ${seats} and ${counted(accounts.length, 'account')}.`;
    await audit(tx, { viewer }, { action: 'class.erase', summary });
  }, WHOLE_CLASS);

  const listed = new Set(accounts.map(({ id }) => id));
  await untilNoneIsLeft((tx) => deleteEntries(tx, classId));
  await untilNoneIsLeft((tx) => deleteStudents(tx, classId, listed));
  const summary = `Finished erasing the class “${title}”.`;
  await db.$transaction(async (tx) => {
    const { count } = await tx.class.deleteMany({ where: { id: classId } });
    if (count > 0) await audit(tx, { viewer }, { action: 'class.erase', summary });
  }, WHOLE_CLASS);
  forgetDeletedRows();
  return { summary };
}
