// Who has missing work, without working out the whole gradebook.
import { database } from '../../db/database.ts';
import { inBatches } from '../../hosts/node/give-way.ts';
import { countsOnLessonPage } from '../assignments/schedule.ts';
import type { AttemptState } from '../attempts/states.ts';
import { type Column, type Enrolled, readColumn } from '../gradebook/book.ts';
import { grouped } from '../grouped.ts';

const hasPassed = (now: Date, dates: Pick<Column, 'dueAt' | 'closesAt'>) =>
  (dates.dueAt ?? dates.closesAt ?? Infinity) <= now;

/** Counts what the gradebook calls missing. Its own rule is asked about those who handed nothing in. */
export async function missingWork(classId: string, columns: Column[], students: Enrolled[], now: Date) {
  const db = await database();
  const past = { lte: now };
  const extended = await db.extension.groupBy({
    by: ['assignmentId'],
    where: { assignment: { classId }, OR: [{ dueAt: past }, { closesAt: past }] },
  });
  const due = columns.filter(
    (column) =>
      [column, ...column.sectionDates].some((dates) => hasPassed(now, dates)) ||
      extended.some(({ assignmentId }) => assignmentId === column.id),
  );
  const studentAt = new Map(students.map((student) => [student.id, student]));
  async function missingIn(column: Column) {
    const handedIn: AttemptState[] = [
      'submitted',
      'collected',
      ...(countsOnLessonPage(column) ? ['inLesson' as const] : []),
    ];
    const without = await db.seat.findMany({
      where: { classId, removedAt: null, attempts: { none: { assignmentId: column.id, state: { in: handedIn } } } },
      select: { id: true },
    });
    const rows = await readColumn(
      column,
      without.flatMap(({ id }) => studentAt.get(id) ?? []),
      now,
    );
    return rows.flatMap(({ student, entry }) => (entry.standing.status === 'missing' ? student.id : []));
  }
  const seatIds = await inBatches(due, 1, async ([column]) => (column ? missingIn(column) : []));
  const bySeat = grouped(seatIds, (id) => id);
  return ({ id }: { id: string }) => bySeat.get(id)?.length ?? 0;
}
