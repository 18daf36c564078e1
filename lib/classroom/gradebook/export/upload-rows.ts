// The file that goes back to the LMS. An importer takes every cell for a new grade, so it holds as few old ones as it can.
import { DIALECTS } from './dialects.ts';
import type { Sheet } from './sheet.ts';
import type { Target } from './targets.ts';

/** For each target, what to write. Undefined leaves the cell as the file has it. */
export type Grades = (string | number | undefined)[];

/** The column of a target, for every row of the file. */
function columnFor(sheet: Sheet, { column, title, outOf, fixed }: Target, headings: Set<string>): string[] {
  const { rows, pointsRow, people, lms } = sheet;
  const dialect = DIALECTS[lms];
  const cells = rows.map((row) => (typeof column === 'number' && row[column]) || '');
  // Canvas takes this cell for the new maximum, so one that could not be read must not go back.
  if (pointsRow && !fixed && (column === 'new' || cells[pointsRow])) cells[pointsRow] = sheet.written(outOf);
  if (column !== 'new') return cells;
  let heading = dialect.newHeading(title, outOf);
  for (let copy = 2; headings.has(heading); copy++) heading = dialect.newHeading(`${title} #${copy}`, outOf);
  headings.add(heading);
  cells[0] = heading;
  for (const { row } of people) cells[row] = dialect.noGrade;
  return cells;
}

/** The identifying and the mapped columns, for the rows that have `grades`. */
export function uploadRows(sheet: Sheet, targets: Target[], grades: Map<number, Grades>): string[][] {
  const { rows, identifying, pointsRow } = sheet;
  const headings = new Set(rows[0]);
  const mapped = targets.flatMap((target, index) => {
    if (target.column === 'none') return [];
    const cells = columnFor(sheet, target, headings);
    for (const [row, { [index]: grade }] of grades) {
      if (grade !== undefined) cells[row] = typeof grade === 'number' ? sheet.written(grade) : grade;
    }
    return [{ place: target.column === 'new' ? Number.MAX_SAFE_INTEGER : target.column, cells }];
  });
  const columns = [...identifying.map((place) => ({ place, cells: rows.map((row) => row[place] ?? '') })), ...mapped]
    .sort((a, b) => a.place - b.place)
    .map(({ cells }) => cells);
  const { lastColumn } = DIALECTS[sheet.lms];
  if (lastColumn) columns.push(rows.map((_, row) => (row === 0 ? lastColumn.heading : lastColumn.cell)));

  const isKept = (row: number) => grades.has(row) || row === 0 || row === pointsRow;
  return [...rows.keys()].filter(isKept).map((row) => columns.map((cells) => cells[row] ?? ''));
}
