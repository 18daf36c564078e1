// Who lost how much time at an assignment while the site was down.
import { database } from '../../db/database.ts';
import type { Attempt } from '../../db/generated/client.ts';
import { counted } from '../../words/counted.ts';
import { type Assignment, toAssignment, WITH_SECTIONS } from '../assignments/schedule.ts';
import { GRACE_MS, MINUTE_MS, type Terms, termsFor } from '../assignments/terms.ts';
import { IN_USE } from '../classes/access.ts';
import { audit, SERVER } from '../classes/audit.ts';
import { formatInstant } from '../classes/format-instant.ts';
import { grouped } from '../grouped.ts';
import type { Transaction } from '../transaction.ts';
import { attemptsUsed } from './states.ts';

export interface Period {
  from: Date;
  to: Date;
}

/** Counts an end whose last seconds of grace fell in the outage. */
export const endsDuring = (end: Date | null, { from, to }: Period) =>
  end !== null && end.getTime() + GRACE_MS > from.getTime() && end <= to;

/** How much of the time from `start` to `end` the outages took, in minutes begun. */
function minutesLost(outages: Period[], start: Date | null, end: Date): number {
  const overlaps = outages
    .filter(({ from, to }) => end.getTime() + GRACE_MS > from.getTime() && (!start || start < to))
    .map(({ from, to }) => Math.max(1, Math.min(+to, +end) - Math.max(+from, start?.getTime() ?? 0)));
  return Math.ceil(overlaps.reduce((sum, ms) => sum + ms, 0) / MINUTE_MS);
}

/** `attempts` are the student's numbered ones, in order. */
function lossOf(outages: Period[], terms: Terms, attempts: Attempt[]) {
  const isCut = (end: Date | null) => outages.some((outage) => endsDuring(end, outage));
  const { opensAt, closesAt } = terms;
  const latest = attempts.at(-1);
  const open = latest?.state === 'submitted' ? undefined : latest;
  // Homework that closes next week lost nothing.
  const wasShort = open && (terms.timeLimitMs !== null || isCut(open.endsAt));
  const ofAttempt = wasShort && open.endsAt ? minutesLost(outages, open.startedAt, open.endsAt) : 0;
  const couldStart = terms.attempts === null || attemptsUsed(attempts) < terms.attempts;
  const lostClosing = closesAt && isCut(closesAt) && (couldStart || ofAttempt > 0);
  return {
    /** The attempt that they were in, and the minutes that it lost. */
    attempt: open && ofAttempt > 0 ? { ...open, minutes: ofAttempt } : undefined,
    /** The minutes before their closing time that they lost. */
    beforeClosing: lostClosing ? minutesLost(outages, opensAt, closesAt) : 0,
    isCutOff: Boolean(lostClosing) || (ofAttempt > 0 && isCut(open?.endsAt ?? null)),
  };
}

/** The students on the roster who lost any. */
export async function lossesAt(tx: Transaction, assignment: Assignment, outages: Period[]) {
  const { id: assignmentId, classId } = assignment;
  const select = { id: true, name: true, section: true, extraTime: true };
  const seats = await tx.seat.findMany({ where: { classId, removedAt: null }, select, orderBy: { name: 'asc' } });
  const numbered = { assignmentId, state: { not: 'inLesson' } } as const;
  const bySeat = ({ seatId }: { seatId: string }) => seatId;
  const attempts = grouped(await tx.attempt.findMany({ where: numbered, orderBy: { number: 'asc' } }), bySeat);
  const extensions = grouped(await tx.extension.findMany({ where: { assignmentId } }), bySeat);
  return seats.flatMap((seat) => {
    const extension = extensions.get(seat.id)?.[0];
    const terms = termsFor(assignment, seat, extension);
    const loss = lossOf(outages, terms, attempts.get(seat.id) ?? []);
    return loss.attempt || loss.beforeClosing > 0 ? { seat, extension, terms, ...loss } : [];
  });
}

export type Loss = Awaited<ReturnType<typeof lossesAt>>[number];

/** Those at which an attempt's end, or someone's closing time, fell in the outage. */
async function assignmentsEndingIn(outage: Period) {
  const db = await database();
  const endsAt = { gt: new Date(outage.from.getTime() - GRACE_MS), lte: outage.to };
  const passed = { closesAt: { lte: outage.to } };
  const [cut, kinds] = await Promise.all([
    db.attempt.groupBy({ by: ['assignmentId'], where: { state: { in: ['running', 'collected', 'lapsed'] }, endsAt } }),
    db.seat.groupBy({ by: ['classId', 'section', 'extraTime'], where: { removedAt: null } }),
  ]);
  const cutIds = cut.map(({ assignmentId }) => assignmentId);
  const rows = await db.assignment.findMany({
    where: {
      ...IN_USE,
      OR: [{ id: { in: cutIds } }, passed, { sectionDates: { some: passed } }, { extensions: { some: passed } }],
    },
    include: { ...WITH_SECTIONS, class: true, extensions: { include: { seat: true } } },
  });
  const kindsIn = grouped(kinds, ({ classId }) => classId);
  return rows.flatMap((row) => {
    const assignment = toAssignment(row);
    const everyone = [
      ...(kindsIn.get(row.classId) ?? []).map((kind) => termsFor(assignment, kind)),
      ...row.extensions.map((extension) => termsFor(assignment, extension.seat, extension)),
    ];
    const ends = cutIds.includes(row.id) || everyone.some(({ closesAt }) => endsDuring(closesAt, outage));
    return ends ? { assignment, itsClass: row.class } : [];
  });
}

/** Finds the assignments at which the outage cut someone off, and resolves to the function that records them. */
export async function prepareOutage(outage: Period): Promise<(tx: Transaction) => Promise<void>> {
  const db = await database();
  const struck: { assignment: Assignment; summary: string }[] = [];
  for (const { assignment, itsClass } of await assignmentsEndingIn(outage)) {
    const losses = await lossesAt(db, assignment, [outage]);
    if (!losses.some(({ isCutOff }) => isCutOff)) continue;
    const [from, to] = [outage.from, outage.to].map((time) => formatInstant(time, itsClass.timeZone));
    const summary = `The site was down from ${from} to ${to}, and ${counted(losses.length, 'student')} lost time at “${assignment.title}”. Its answers and solutions are held.`;
    struck.push({ assignment, summary });
  }
  return async (tx) => {
    for (const { assignment, summary } of struck) {
      const assignmentId = assignment.id;
      await tx.outage.create({ data: { assignmentId, ...outage } });
      await audit(
        tx,
        { ...SERVER, class: { id: assignment.classId } },
        { action: 'outage.found', summary, assignmentId },
      );
    }
  };
}
