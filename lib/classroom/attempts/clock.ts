// The server owns the clock. An attempt's end follows from its start and the student's terms as they are now.
import { database } from '../../db/database.ts';
import type { Attempt, Prisma } from '../../db/generated/client.ts';
import { toAssignment, WITH_SECTIONS } from '../assignments/schedule.ts';
import { endOf, GRACE_MS, later, termsFor } from '../assignments/terms.ts';
import { recordLessonWork, type Whose } from './lesson-work.ts';
import { catchUpScores, rescore } from './rescore.ts';
import { endByClock, isOverdue } from './states.ts';

type Which = Prisma.AttemptWhereInput;

/** The attempts, each with its student's terms as they are now, and the end that follows from those. */
export async function withTerms(rows: Attempt[]) {
  if (rows.length === 0) return [];
  const db = await database();
  const assignmentId = { in: [...new Set(rows.map((row) => row.assignmentId))] };
  const seatId = { in: [...new Set(rows.map((row) => row.seatId))] };
  const [assignmentRows, seatRows, extensionRows] = await Promise.all([
    db.assignment.findMany({ where: { id: assignmentId }, include: WITH_SECTIONS }),
    db.seat.findMany({ where: { id: seatId }, select: { id: true, section: true, extraTime: true } }),
    db.extension.findMany({ where: { assignmentId, seatId } }),
  ]);
  const assignments = new Map(assignmentRows.map((row) => [row.id, toAssignment(row)]));
  const seats = new Map(seatRows.map((seat) => [seat.id, seat]));
  const extensions = new Map(extensionRows.map((row) => [row.assignmentId + row.seatId, row]));
  return rows.flatMap((row) => {
    const [assignment, seat] = [assignments.get(row.assignmentId), seats.get(row.seatId)];
    if (!assignment || !seat) return [];
    const terms = termsFor(assignment, seat, extensions.get(row.assignmentId + row.seatId));
    return { ...row, assignment, terms, before: row.endsAt, endsAt: endOf(terms, row) };
  });
}

/** Works out again when these running attempts end. */
async function moveEnds(which: Which) {
  const db = await database();
  const attempts = await withTerms(await db.attempt.findMany({ where: { AND: [which, { state: 'running' }] } }));
  const moves = attempts
    .filter(({ before, endsAt }) => before?.getTime() !== endsAt?.getTime())
    .map(({ id, endsAt }) => db.attempt.updateMany({ where: { id, state: 'running' }, data: { endsAt } }));
  if (moves.length > 0) await db.$transaction(moves);
  return attempts;
}

/** Call it after anything that changes a student's terms. Ends move, and more of a lesson's work may count. */
export async function retime(whose: Whose): Promise<void> {
  await moveEnds(whose);
  await recordLessonWork(whose);
}

/** Ends every attempt whose time is up. Any instance may run it at any time. */
export async function endOverdue(which: Which = {}, now = new Date()): Promise<void> {
  const db = await database();
  const due = await moveEnds({ AND: [which, { endsAt: { lt: later(now, -GRACE_MS) } }] });
  const overdue = due.filter((attempt) => isOverdue(attempt, now));
  if (overdue.length === 0) return;
  await db.$transaction(overdue.map((attempt) => endByClock(db, attempt, attempt.assignment.rules)));
  await rescore(overdue.map(({ id }) => id));
}

/** Ends what is overdue, and scores what a crash left unscored. */
export async function sweep(now = new Date()): Promise<void> {
  await endOverdue({}, now);
  await catchUpScores();
}
