import { writeCsv } from '../../rosters/write-csv.ts';
import type { Column } from '../book.ts';
import type { GradeRow } from '../gradebook.ts';
import { rounded, STATUS_WORDS, type Standing } from '../standing.ts';
import { type Category, percentIn } from '../total.ts';

/** An attempt may be out of other points than its column, if it was graded by an older version. */
export const scaled = ({ points, maxPoints }: Standing, outOf: number) =>
  points === null ? null : rounded(maxPoints === outOf || maxPoints === 0 ? points : (points * outOf) / maxPoints);

/** A row for each student. A cell holds points, or says in words why there are none. */
export function plainCsv(columns: Column[], rows: GradeRow[], categories: Category[] = []): string {
  const titles = columns.map(({ title, maxPoints }) => `${title} (out of ${rounded(maxPoints)})`);
  const totals = [
    'Total (%)',
    'Missing',
    'Excused',
    'Awaiting marking',
    ...categories.map(({ name }) => `${name} (%)`),
  ];
  return writeCsv([
    ['Name', 'ID', 'Login', 'Email', 'Section', ...titles, ...totals],
    ...rows.map(({ student: { name, externalId, login, email, section }, standings, total }) => [
      ...[name, externalId, login, email, section],
      ...standings.map((each, index) => scaled(each, columns[index]?.maxPoints ?? 0) ?? STATUS_WORDS[each.status]),
      ...[total.percent, total.missing, total.excused, total.awaiting],
      ...categories.map(({ id }) => percentIn(total, id)),
    ]),
  ]);
}
