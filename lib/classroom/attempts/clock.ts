// The server owns the clock. An attempt's end follows from its start and the student's terms as they are now.
import { database } from '../../db/database.ts';
import type { Prisma } from '../../db/generated/client.ts';
import { toAssignment, WITH_SECTIONS } from '../assignments/schedule.ts';
import { endOf, GRACE_MS, later, noLaterThan, termsFor } from '../assignments/terms.ts';
import { rescore } from './rescore.ts';

type Which = Prisma.AttemptWhereInput;

export const isOverdue = ({ endsAt }: { endsAt: Date | null }, now: Date) =>
  endsAt !== null && now > later(endsAt, GRACE_MS);

/** Works out again when these running attempts end. Call it after anything that changes a student's terms. */
export async function retime(which: Which) {
  const db = await database();
  const rows = await db.attempt.findMany({
    where: { AND: [which, { submittedAt: null }] },
    include: { assignment: { include: WITH_SECTIONS }, seat: { include: { extensions: true } } },
  });
  const attempts = rows.map((row) => {
    const assignment = toAssignment(row.assignment);
    const extension = row.seat.extensions.find(({ assignmentId }) => assignmentId === assignment.id);
    const terms = termsFor(assignment, row.seat, extension);
    return { ...row, assignment, terms, before: row.endsAt, endsAt: endOf(terms, row) };
  });
  const moves = attempts
    .filter(({ before, endsAt }) => before?.getTime() !== endsAt?.getTime())
    .map(({ id, endsAt }) => db.attempt.updateMany({ where: { id, submittedAt: null }, data: { endsAt } }));
  if (moves.length > 0) await db.$transaction(moves);
  return attempts;
}

/** Hands in what was saved in every attempt whose time is up. Any instance may run it at any time. */
export async function endOverdue(which: Which = {}, now = new Date()): Promise<void> {
  const db = await database();
  const due = await retime({ AND: [which, { endsAt: { lt: later(now, -GRACE_MS) } }] });
  const overdue = due.filter((attempt) => isOverdue(attempt, now));
  if (overdue.length === 0) return;
  await db.$transaction(
    overdue.map(({ id, endsAt, savedAt, startedAt, receivedAt, assignment }) => {
      // Does nothing if minutes were added, or an answer or a Submit arrived, since it was read.
      const where = { id, endsAt, savedAt, submittedAt: null };
      const isUntimedLab = assignment.source.kind === 'lab' && assignment.rules.timeLimitMinutes === null;
      // Looking at a lab uses no attempt.
      if (isUntimedLab && !savedAt && !receivedAt) return db.attempt.deleteMany({ where });
      const submittedAt = endsAt && endsAt > startedAt ? endsAt : startedAt;
      const received = receivedAt ?? noLaterThan(submittedAt, savedAt ?? startedAt);
      return db.attempt.updateMany({ where, data: { submittedAt, receivedAt: received, endedByClock: true } });
    }),
  );
  await rescore(overdue.map(({ id }) => id));
}

/** Ends what is overdue, and scores what a crash left unscored. */
export async function sweep(now = new Date()): Promise<void> {
  await endOverdue({}, now);
  const unscored = await (await database()).attempt.findMany({
    where: { points: null, submittedAt: { not: null }, submissions: { none: { status: 'grading' } } },
    select: { id: true },
  });
  await rescore(unscored.map(({ id }) => id));
}
