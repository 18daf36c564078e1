// Brings the work that release 0.1.0 stored under today's rules of grading, and tells each class whose totals moved.
import { database } from '../../db/database.ts';
import { inBatches } from '../../hosts/node/give-way.ts';
import { counted } from '../../words/counted.ts';
import { countsOnLessonPage } from '../assignments/schedule.ts';
import { IN_LESSON_NUMBER, phaseOf } from '../assignments/terms.ts';
import { type ScoredAttempt, shareEarned } from '../attempts/counting.ts';
import { copyLessonWork, type LessonPlan, planLessonWork } from '../attempts/lesson-work.ts';
import { rescore } from '../attempts/rescore.ts';
import { isRunning, lapseAtUpgrade } from '../attempts/states.ts';
import { audit, type Change, SERVER } from '../classes/audit.ts';
import { WHOLE_CLASS } from '../transaction.ts';
import { type Column, type Entry, entryOf, readBook } from './book.ts';
import { columnsOf } from './gradebook.ts';
import type { Standing } from './standing.ts';
import { totalOf } from './total.ts';
import { standingText } from './words.ts';

const SEATS_AT_ONCE = 100;

/** Then, whoever had opened it was in progress until it closed. */
function standingThen({ standing, attempts, terms }: Entry, now: Date): Standing {
  const wasExcepted = standing.status === 'missing' && attempts.some(isRunning) && phaseOf(terms, now) !== 'closed';
  return wasExcepted ? { ...standing, status: 'in-progress' } : standing;
}

/** An untimed later attempt that was never submitted lapses, if it had lowered the score. Nobody loses points by that. */
function withLapse(column: Column, entry: Entry, reopened: Set<string>, now: Date) {
  const last = entry.attempts.at(-1);
  const isUnsubmitted = last?.state === 'collected' && last.number > 1 && !reopened.has(last.id);
  if (!isUnsubmitted || column.rules.timeLimitMinutes !== null) return { entry };
  const without = entryOf(column, { ...entry, attempts: entry.attempts.slice(0, -1) }, now);
  const hadLowered = without.counted && entry.counted && shareEarned(without.counted) > shareEarned(entry.counted);
  return hadLowered ? { entry: without, lapsed: last.id } : { entry };
}

function withLessonWork(column: Column, entry: Entry, plan: LessonPlan | undefined, now: Date): Entry {
  if (!plan) return entry;
  const { points, maxPoints, doneAt } = plan;
  const times = { savedAt: doneAt, submittedAt: doneAt, receivedAt: doneAt };
  const work: ScoredAttempt = {
    id: '',
    number: IN_LESSON_NUMBER,
    state: 'inLesson',
    ...times,
    points,
    maxPoints,
    unmarked: 0,
  };
  return entryOf(column, { ...entry, attempts: [work, ...entry.attempts] }, now);
}

interface Cell {
  column: Column;
  before: Standing;
  after: Standing;
}

function lineFor(seatId: string, cells: Cell[]): Change | [] {
  const columns = cells.map(({ column }) => column);
  const [from, to] = (['before', 'after'] as const).map((side) => {
    const { percent } = totalOf(
      cells.map((cell) => cell[side]),
      columns,
      [],
    );
    return percent === null ? 'none' : `${percent}%`;
  });
  const moves = cells
    .filter(({ before, after }) => standingText(before) !== standingText(after) && after.status !== 'in-progress')
    .map(
      ({ column, before, after }) => `“${column.title}” went from ${standingText(before)} to ${standingText(after)}.`,
    );
  const total = from === to ? `left the total at ${to}` : `changed the total from ${from} to ${to}`;
  return moves.length > 0
    ? { action: 'score.upgrade', summary: `The upgrade ${total}. ${moves.join(' ')}`, seatId }
    : [];
}

async function planFor(classId: string, now: Date) {
  const db = await database();
  const [columns, seats, reopened] = await Promise.all([
    columnsOf(classId),
    db.seat.findMany({ where: { classId }, orderBy: { name: 'asc' } }),
    db.attempt.findMany({ where: { seat: { classId }, reopenedUntil: { not: null } } }),
  ]);
  const onRoster = seats.filter(({ removedAt }) => !removedAt);
  const lessons = new Map<string, LessonPlan>();
  for (const column of columns.filter(countsOnLessonPage)) {
    const plans = await inBatches(onRoster, SEATS_AT_ONCE, (batch) => planLessonWork(column, batch));
    for (const plan of plans) lessons.set(column.id + plan.seatId, plan);
  }
  const reopenedIds = new Set(reopened.map(({ id }) => id));
  const lapsed: string[] = [];
  const overrides: { assignmentId: string; seatId: string; maxPoints: number }[] = [];
  const lineOf = ({ id: seatId }: { id: string }, entryIn: (column: Column) => Entry) => {
    const cells = columns.map((column): Cell => {
      const stored = entryIn(column);
      const { override, standing } = stored;
      if (typeof override?.points === 'number')
        overrides.push({ assignmentId: column.id, seatId, maxPoints: standing.maxPoints });
      const { entry, lapsed: id } = withLapse(column, stored, reopenedIds, now);
      if (id) lapsed.push(id);
      const after = standing.overridden ? stored : withLessonWork(column, entry, lessons.get(column.id + seatId), now);
      return { column, before: standingThen(stored, now), after: after.standing };
    });
    return lineFor(seatId, cells);
  };
  const lines = (await readBook(columns, seats, lineOf, now)).flat();
  const endless = reopened.filter((attempt) => isRunning(attempt) && attempt.endsAt === null);
  return { lines, lapsed, overrides, endless, lessons: [...lessons.values()] };
}

/** Plans first, and writes all of it or nothing, so that it happens once whatever stops it or starts beside it. */
async function upgradeClass(id: string, now: Date): Promise<void> {
  const { lines, lapsed, overrides, endless, lessons } = await planFor(id, now);
  const toScore: string[] = [];
  await (await database()).$transaction(async (tx) => {
    const { count } = await tx.class.updateMany({ where: { id, needsUpgrade: true }, data: { needsUpgrade: false } });
    if (count === 0) return;
    await lapseAtUpgrade(tx, lapsed);
    for (const { maxPoints, ...where } of overrides) await tx.override.updateMany({ where, data: { maxPoints } });
    for (const plan of lessons) toScore.push(await copyLessonWork(tx, plan));
    for (const { id, assignmentId, seatId, number, reopenedUntil } of endless) {
      await tx.attempt.updateMany({ where: { id }, data: { endsAt: reopenedUntil } });
      const summary = `Attempt ${number} had been reopened with no end. It now ends after the minutes that were given, and then counts again.`;
      lines.push({ action: 'score.upgrade', summary, assignmentId, seatId });
    }
    const moved = new Set(lines.map(({ seatId }) => seatId)).size;
    const summary = `Warren was upgraded, and its rules of grading changed the grades of ${counted(moved, 'student')}.`;
    await audit(tx, { ...SERVER, class: { id } }, [...lines, { action: 'class.upgrade', summary }]);
  }, WHOLE_CLASS);
  await rescore(toScore);
}

/** Call it before the site is served. */
export async function upgradeClasses(now = new Date()): Promise<void> {
  const classes = await (await database()).class.findMany({ where: { needsUpgrade: true }, select: { id: true } });
  for (const { id } of classes) await upgradeClass(id, now);
}
