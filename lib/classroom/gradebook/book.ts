// Standings for many students and assignments at once.
import { database } from '../../db/database.ts';
import { inBatches } from '../../hosts/node/give-way.ts';
import { found } from '../../words/refusal.ts';
import { type Assignment, countsOnLessonPage } from '../assignments/schedule.ts';
import { loadSnapshot, sizeOf } from '../assignments/snapshots.ts';
import { phaseOf, type Terms, termsFor } from '../assignments/terms.ts';
import { type Counted, countedScore, type ScoredAttempt } from '../attempts/counting.ts';
import { isRunning, wouldBeCollected } from '../attempts/states.ts';
import { grouped } from '../grouped.ts';
import { byName, type Student } from './listing.ts';
import { type Standing, standingOf } from './standing.ts';

export interface Enrolled extends Student {
  extraTime: number;
  /** Null while nobody holds the seat. */
  userId: string | null;
}

export type Column = Assignment & { maxPoints: number };

export interface OverrideState {
  points: number | null;
  /** What `points` is out of. */
  maxPoints: number | null;
  excused: boolean;
  comment: string;
  markerName: string;
  revision: number;
}

/** One student's work on one assignment. */
export interface Entry {
  standing: Standing;
  terms: Terms;
  attempts: ScoredAttempt[];
  counted: Counted | null;
  override: OverrideState | null;
}

const ENTRIES_AT_ONCE = 600;

/** By name. */
export async function studentsOf(classId: string, { removed = false } = {}): Promise<Enrolled[]> {
  const seats = await (await database()).seat.findMany({
    where: { classId, removedAt: removed ? { not: null } : null },
    select: {
      id: true,
      userId: true,
      name: true,
      email: true,
      login: true,
      externalId: true,
      section: true,
      extraTime: true,
    },
    orderBy: { id: 'asc' },
  });
  return seats.sort(byName);
}

export async function columnOf(assignment: Assignment): Promise<Column> {
  return { ...assignment, maxPoints: sizeOf(await loadSnapshot(assignment.snapshot)).points };
}

export function entryOf(column: Column, work: Pick<Entry, 'terms' | 'attempts' | 'override'>, now: Date): Entry {
  const { terms, attempts, override } = work;
  const deadline = terms.dueAt ?? terms.closesAt;
  const pastDue = deadline !== null && deadline <= now;
  const inLesson = attempts.find(({ state }) => state === 'inLesson');
  // A lesson that is half done is no grade until it is due.
  const isUnderWay = inLesson && !pastDue && (inLesson.points ?? 0) < inLesson.maxPoints;
  const isLeftOut = inLesson && (isUnderWay || !countsOnLessonPage(column));
  const counted = countedScore(
    column.rules,
    terms.dueAt,
    isLeftOut ? attempts.filter((one) => one !== inLesson) : attempts,
  );
  const running = attempts.find(isRunning);
  const isBeingCollected = running && phaseOf(terms, now) === 'closed' && wouldBeCollected(running, column.rules);
  const standing = standingOf({
    counted,
    inProgress: Boolean(running || (isUnderWay && countsOnLessonPage(column))),
    isExpected: Boolean(isBeingCollected || running?.receivedAt),
    pastDue,
    maxPoints: column.maxPoints,
    override,
  });
  return { terms, attempts, override, counted, standing };
}

const keyOf = ({ assignmentId, seatId }: { assignmentId: string; seatId: string }) => assignmentId + seatId;

async function entriesOf(columns: Column[], students: Enrolled[], now: Date) {
  const db = await database();
  const where = { assignmentId: { in: columns.map(({ id }) => id) }, seatId: { in: students.map(({ id }) => id) } };
  const scores = {
    points: true,
    maxPoints: true,
    unmarked: true,
    state: true,
    savedAt: true,
    submittedAt: true,
    receivedAt: true,
  };
  const [attempts, extensions, overrides] = await Promise.all([
    db.attempt.findMany({ where, select: { id: true, assignmentId: true, seatId: true, number: true, ...scores } }),
    db.extension.findMany({ where }),
    db.override.findMany({ where }),
  ]);
  const [attemptsAt, extensionsAt, overridesAt] = [
    grouped(attempts, keyOf),
    grouped(extensions, keyOf),
    grouped(overrides, keyOf),
  ];
  return (column: Column, student: Enrolled): Entry => {
    const key = keyOf({ assignmentId: column.id, seatId: student.id });
    const work = {
      terms: termsFor(column, student, extensionsAt.get(key)?.[0]),
      attempts: attemptsAt.get(key)?.sort((a, b) => a.number - b.number) ?? [],
      override: overridesAt.get(key)?.[0] ?? null,
    };
    return entryOf(column, work, now);
  };
}

/** A row for each student, which `read` makes from their entries. */
export function readBook<Row>(
  columns: Column[],
  students: Enrolled[],
  read: (student: Enrolled, entryIn: (column: Column) => Entry) => Row,
  now = new Date(),
): Promise<Row[]> {
  const size = Math.ceil(ENTRIES_AT_ONCE / Math.max(1, columns.length));
  return inBatches(students, size, async (batch) => {
    const entryAt = await entriesOf(columns, batch, now);
    return batch.map((student) => read(student, (column) => entryAt(column, student)));
  });
}

export const readColumn = (column: Column, students: Enrolled[], now?: Date) =>
  readBook([column], students, (student, entryIn) => ({ student, entry: entryIn(column) }), now);

export async function readEntry(column: Column, student: Enrolled): Promise<Entry> {
  return found((await readColumn(column, [student]))[0], 'student').entry;
}
