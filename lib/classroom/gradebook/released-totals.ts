// Totals as their students see them, for whatever shows one to a student, such as an LMS.
import { classStates, releasedTo } from '../keys/release.ts';
import { type Enrolled, readBook, studentsOf } from './book.ts';
import { categoriesOf } from './categories.ts';
import { columnsOf } from './gradebook.ts';
import { unlessHeld } from './standing.ts';
import { totalOf } from './total.ts';

/** For everyone on the roster, unless `students` says who. Call it outside any transaction. */
export async function releasedTotals(classId: string, students?: Enrolled[], now = new Date()) {
  const [columns, categories] = await Promise.all([columnsOf(classId), categoriesOf(classId)]);
  const stateOf = await classStates(columns, now);
  return readBook(
    columns,
    students ?? (await studentsOf(classId)),
    (student, entryIn) => {
      const standings = columns.map((column) => {
        const entry = entryIn(column);
        return unlessHeld(entry.standing, releasedTo(column, entry, stateOf(column), now).scores);
      });
      const work = columns.map(({ categoryId }, index) => ({ categoryId, standing: standings[index] }));
      return { student, work, total: totalOf(standings, columns, categories) };
    },
    now,
  );
}
