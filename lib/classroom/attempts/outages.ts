// An assignment that ended for someone during an outage holds its keys until staff have dealt with that.
import { database } from '../../db/database.ts';
import type { Outage } from '../../db/generated/client.ts';
import { counted } from '../../words/counted.ts';
import { Refusal } from '../../words/refusal.ts';
import { type Assignment, toAssignment, WITH_SECTIONS } from '../assignments/schedule.ts';
import { later, MINUTE_MS, termsFor } from '../assignments/terms.ts';
import type { StaffAccess } from '../classes/access.ts';
import { audit, type Change } from '../classes/audit.ts';
import { type Transaction, WHOLE_CLASS } from '../transaction.ts';
import { retime } from './clock.ts';
import { outagesRecorded } from './heartbeat.ts';
import { endsDuring, type Loss, lossesAt } from './lost-time.ts';
import { isRunning, reopen, runUntil } from './states.ts';

/** The ids of those whose answers and solutions must wait, unless staff release them by hand. */
export async function heldAfterOutage(assignmentIds: string[]): Promise<Set<string>> {
  if (assignmentIds.length === 0) return new Set();
  await outagesRecorded();
  const rows = await (await database()).outage.findMany({ where: { assignmentId: { in: assignmentIds } } });
  return new Set(rows.map(({ assignmentId }) => assignmentId));
}

const minutesOf = ({ attempt, beforeClosing }: Loss) => attempt?.minutes ?? beforeClosing;
const lastEndOf = (outages: Outage[]) => Math.max(...outages.map(({ to }) => to.getTime()));

/** What the class's staff have yet to deal with. */
export async function outagesIn(classId: string) {
  const db = await database();
  const rows = await db.assignment.findMany({
    where: { classId, archivedAt: null, outages: { some: {} } },
    include: { ...WITH_SECTIONS, outages: { orderBy: { from: 'asc' } } },
    orderBy: { id: 'asc' },
  });
  const notices = rows.map(async ({ outages, ...row }) => {
    const losses = await lossesAt(db, toAssignment(row), outages);
    const students = losses.map((loss) => ({ id: loss.seat.id, name: loss.seat.name, minutes: minutesOf(loss) }));
    return { id: row.id, title: row.title, outages, seen: lastEndOf(outages), students };
  });
  return Promise.all(notices);
}

export type OutageNotice = Awaited<ReturnType<typeof outagesIn>>[number];

/** Their closing time becomes so many minutes from now. A due time that fell in the outage moves with it. */
function extendClosing(tx: Transaction, assignment: Assignment, outages: Outage[], loss: Loss, now: Date) {
  const { seat, extension, terms, beforeClosing } = loss;
  const target = later(now, beforeClosing * MINUTE_MS);
  // Extra time comes on top of an extension's dates, so it is taken off them.
  const own = { dueAt: null, extraMinutes: 0, extraAttempts: 0, ...extension, closesAt: target };
  const extraMs = +(termsFor(assignment, seat, own).closesAt ?? target) - +target;
  const shiftMs = +target - +(terms.closesAt ?? target);
  const isDueLost = outages.some((outage) => endsDuring(terms.dueAt, outage));
  const dueAt = terms.dueAt && isDueLost ? later(terms.dueAt, shiftMs - extraMs) : undefined;
  const [key, update] = [
    { assignmentId: assignment.id, seatId: seat.id },
    { dueAt, closesAt: later(target, -extraMs) },
  ];
  return tx.extension.upsert({ where: { assignmentId_seatId: key }, create: { ...key, ...update }, update });
}

function extendAttempt(tx: Transaction, attempt: NonNullable<Loss['attempt']>, now: Date) {
  const until = later(attempt.endsAt && attempt.endsAt > now ? attempt.endsAt : now, attempt.minutes * MINUTE_MS);
  return isRunning(attempt) ? runUntil(tx, attempt.id, until) : reopen(tx, attempt.id, until);
}

/** Ends the hold, with or without giving time back. `seen` is the end of the last outage that staff were shown. */
export async function settleOutages(
  staff: StaffAccess,
  { id: assignmentId, title }: Assignment,
  { givesTimeBack, seen }: { givesTimeBack: boolean; seen?: number },
  now = new Date(),
) {
  const students = await (await database()).$transaction(async (tx) => {
    const where = { id: assignmentId };
    const row = await tx.assignment.findUniqueOrThrow({ where, include: { ...WITH_SECTIONS, outages: true } });
    const [assignment, outages] = [toAssignment(row), row.outages];
    if (outages.length === 0)
      throw new Refusal(409, 'You or a colleague have dealt with this already. Reload the page.');
    if (seen !== undefined && seen !== lastEndOf(outages))
      throw new Refusal(409, 'The site has been down again. Reload the page.');
    const losses = givesTimeBack ? await lossesAt(tx, assignment, outages) : [];
    for (const loss of losses) {
      if (loss.beforeClosing > 0) await extendClosing(tx, assignment, outages, loss, now);
      if (loss.attempt) await extendAttempt(tx, loss.attempt, now);
    }
    await tx.outage.deleteMany({ where: { assignmentId } });
    const lines = losses.map((loss): Change => {
      const summary = `Gave ${loss.seat.name} ${counted(minutesOf(loss), 'minute')} back at “${title}”, after an outage.`;
      return { action: 'outage.time-back', summary, assignmentId, seatId: loss.seat.id };
    });
    const what = givesTimeBack ? `Gave ${counted(losses.length, 'student')} their time back` : 'Gave no time back';
    const summary = `${what} at “${title}”. Its answers and solutions follow their settings again.`;
    await audit(tx, staff, [...lines, { action: 'outage.settle', summary, assignmentId }]);
    return losses.length;
  }, WHOLE_CLASS);
  await retime({ assignmentId });
  return { students };
}
