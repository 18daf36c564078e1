// An LMS's gradebook file: who is on which row, which columns take points, and how to write it back.
import { Refusal } from '../../../words/refusal.ts';
import { cleaned, isBlank, valueIn } from '../../rosters/cells.ts';
import { fieldTitled } from '../../rosters/headers.ts';
import { findLayout } from '../../rosters/layout.ts';
import type { Table } from '../../rosters/read-table.ts';
import { studentIn, suspensionIn, whyNotAStudent } from '../../rosters/student-row.ts';
import { writeCsv } from '../../rosters/write-csv.ts';
import { DIALECTS, type Heading, type Lms, lmsOf } from './dialects.ts';
import type { ListedPerson } from './matching.ts';
import { numberIn } from './numbers.ts';

export interface SheetItem extends Heading {
  column: number;
  heading: string;
}

export interface Sheet {
  lms: Lms;
  /** Equally long, and without title rows or blank ones, which importers refuse. The first holds the headings. */
  rows: string[][];
  /** Canvas's "Points Possible". */
  pointsRow?: number;
  people: (ListedPerson & { row: number; isSuspended: boolean })[];
  /** The columns that say who is on a row, or that the importer needs. */
  identifying: number[];
  items: SheetItem[];
  /** A number with the decimal mark that the importer reads. */
  written(value: number): string;
  save(rows: string[][]): { bytes: Uint8Array<ArrayBuffer>; ending: string; type: string };
}

/** Canvas reads only UTF-8 with commas or semicolons. Blackboard's ".xls" is UTF-16 with tabs, and goes back so. */
function saver(lms: Lms, { separator: given, encoding, bom }: Table): Sheet['save'] {
  const takes = { canvas: ',;', blackboard: ',\t', brightspace: ',\t', moodle: ',;\t', other: given }[lms];
  const separator = takes.includes(given) ? given : ',';
  const isXls = lms === 'blackboard' && separator === '\t';
  const charset = isXls && encoding.startsWith('utf-16') ? 'utf-16le' : 'utf-8';
  // Canvas compares "LastName" exactly, so it gets no mark that it did not write itself.
  const marked = charset === 'utf-16le' || (encoding === 'utf-8' ? bom : lms !== 'canvas');
  return (rows) => ({
    bytes: new Uint8Array(
      Buffer.from(writeCsv(rows, { separator, bom: marked, quoted: lms === 'blackboard' }), charset),
    ),
    ending: isXls ? 'xls' : separator === '\t' ? 'txt' : 'csv',
    type: `text/${separator === '\t' ? 'tab-separated-values' : 'csv'}; charset=${charset}`,
  });
}

/** For reading only. A spreadsheet may have put in no-break spaces or full-width signs. */
const plain = (cell = '') => cleaned(cleaned(cell).normalize('NFKC'));

function squared(all: string[][], header: number): string[][] {
  const width = all[header]?.length ?? 0;
  const overlong = all.findIndex((row, index) => index > header && !isBlank(row.slice(width)));
  if (overlong >= 0) {
    throw new Refusal(400, `Row ${overlong + 1} has more cells than there are headings. Export the file again.`);
  }
  const rows = all.slice(header).filter((row) => !isBlank(row));
  const used = Math.max(...rows.map((row) => row.slice(0, width).findLastIndex((cell) => cell.trim()) + 1));
  return rows.map((row) => Array.from({ length: used }, (_, column) => row[column] ?? ''));
}

export function readSheet(table: Table): Sheet {
  const { header: headerRow, mapping } = findLayout(table.rows);
  const identifies = mapping.name ?? mapping.lastName ?? mapping.email ?? mapping.login ?? mapping.externalId;
  if (headerRow < 0 || identifies === undefined) {
    throw new Refusal(
      400,
      'The file has no row of headings that names students. Choose the gradebook that your LMS exported.',
    );
  }
  const rows = squared(table.rows, headerRow);
  const [header = []] = rows;
  const sample = (rows.at(-1) ?? []).map(plain);
  const lms = lmsOf(header.map(plain), sample);
  const dialect = DIALECTS[lms];

  let pointsRow: number | undefined;
  if (lms === 'canvas') {
    const isPoints = (row: string[]) => /points possible/i.test(plain(row[0]));
    if (!rows.some(isPoints)) rows.splice(1, 0, ['    Points Possible', ...header.slice(1).fill('')]);
    pointsRow = rows.findIndex(isPoints);
  }
  const ownId = header.findIndex((cell) => /^id$/i.test(cell.trim()));
  const isSuspended = suspensionIn(header);
  const people = rows.flatMap((cells, row) => {
    const student = studentIn(cells, mapping);
    const isStudent = row > 0 && row !== pointsRow && !whyNotAStudent(cells, mapping, student);
    return isStudent ? [{ ...student, otherId: valueIn(cells[ownId]), row, isSuspended: isSuspended(cells) }] : [];
  });
  if (people.length === 0) throw new Refusal(400, 'The file lists no students.');

  const identifying = header.flatMap((heading, column) =>
    Object.values(mapping).includes(column) ||
    fieldTitled(heading) ||
    dialect.needs?.(plain(heading), sample[column] ?? '')
      ? [column]
      : [],
  );
  const items = header.flatMap((heading, column) => {
    if (identifying.includes(column)) return [];
    const read = dialect.readHeading(plain(heading), plain(rows[pointsRow ?? -1]?.[column]));
    return read ? [{ ...read, column, heading }] : [];
  });
  const usesComma =
    !dialect.wantsDecimalPoint &&
    rows.some((row) => items.some(({ column }) => /^\d+,\d{1,2}$/.test(row[column]?.trim() ?? '')));
  const written = (value: number) => (usesComma ? String(value).replace('.', ',') : String(value));
  return { lms, rows, pointsRow, people, identifying, items, written, save: saver(lms, table) };
}

/** Whether writing `value` over this cell would lose a grade. */
export function holdsOtherGrade(cell: string, value: number | string): boolean {
  const old = valueIn(cell);
  return old !== null && (typeof value === 'number' ? numberIn(old) !== value : old.toUpperCase() !== value);
}
