import { assignmentsOf } from '../assignments/schedule.ts';
import { type Column, columnOf, type Enrolled, type Entry, readBook, readColumn, studentsOf } from './book.ts';
import { categoriesOf } from './categories.ts';
import { type Listing, matching, pageOf, sectionsOf, sortedBy } from './listing.ts';
import type { Standing } from './standing.ts';
import { mean } from './statistics.ts';
import { type Category, percentIn, type Total, totalOf } from './total.ts';

export interface GradeRow {
  student: Enrolled;
  /** One for each column. */
  standings: Standing[];
  total: Total;
}

/** Above this many students, the page on show is worked out first and the means after, unless the order or the filter needs them all. */
const MOST_AT_A_GLANCE = 150;

export const columnsOf = async (classId: string) => Promise.all((await assignmentsOf(classId)).map(columnOf));

export async function gradeRows(columns: Column[], students: Enrolled[], now?: Date): Promise<GradeRow[]> {
  const categories = columns[0] ? await categoriesOf(columns[0].classId) : [];
  const rowOf = (student: Enrolled, entryIn: (column: Column) => Entry) => {
    const standings = columns.map((column) => entryIn(column).standing);
    return { student, standings, total: totalOf(standings, columns, categories) };
  };
  return readBook(columns, students, rowOf, now);
}

export const shareOf = ({ points, maxPoints }: Standing) => (points === null || !maxPoints ? null : points / maxPoints);

async function inOrder(columns: Column[], students: Enrolled[], sort = ''): Promise<Enrolled[]> {
  const column = columns.find(({ id }) => id === sort.replace(/^-/, ''));
  if (!column) return students;
  const rows = sortedBy(await readColumn(column, students), sort, ({ entry }) => shareOf(entry.standing));
  return rows.map(({ student }) => student);
}

/** Work can be out of different totals, so a column's mean is that of the shares, in the column's own points. */
function meansOf(columns: Column[], categories: Category[], rows: GradeRow[]) {
  const pointsIn = ({ maxPoints }: Column, index: number) => {
    const share = mean(rows.flatMap(({ standings }) => (standings[index] && shareOf(standings[index])) ?? []));
    return share === null ? null : share * maxPoints;
  };
  const meanIn = (category?: Category) => mean(rows.flatMap(({ total }) => percentIn(total, category?.id) ?? []));
  return { total: meanIn(), subtotals: categories.map(meanIn), points: columns.map(pointsIn) };
}

export async function gradebookOf(classId: string, query: Listing) {
  const { show, sort = '' } = query;
  const [columns, enrolled, categories] = await Promise.all([
    columnsOf(classId),
    studentsOf(classId),
    categoriesOf(classId),
  ]);
  const listed = show === 'removed' ? await studentsOf(classId, { removed: true }) : enrolled;
  const students = await inOrder(columns, matching(listed, query), sort);
  const frame = {
    columns,
    categories,
    sections: sectionsOf(enrolled),
    hasStudents: enrolled.length + listed.length > 0,
    classSize: enrolled.length,
  };

  const lacking = show === 'missing' || show === 'awaiting' ? show : undefined;
  const byCategory = categories.find(({ id }) => id === sort.replace(/^-/, ''));
  const isByTotal = /^-?total$/.test(sort) || byCategory !== undefined;
  if (students.length > MOST_AT_A_GLANCE && !lacking && !isByTotal) {
    const page = pageOf(students, query.page);
    const rows = await gradeRows(columns, page.rows);
    return {
      ...frame,
      ...page,
      rows,
      means: async () => meansOf(columns, categories, await gradeRows(columns, students)),
    };
  }
  const all = (await gradeRows(columns, students)).filter(({ total }) => !lacking || total[lacking] > 0);
  const page = pageOf(
    isByTotal ? sortedBy(all, sort, ({ total }) => percentIn(total, byCategory?.id)) : all,
    query.page,
  );
  return { ...frame, ...page, means: async () => meansOf(columns, categories, all) };
}

export type Gradebook = Awaited<ReturnType<typeof gradebookOf>>;
