import { z } from 'zod';
import { encodingSchema } from '../../hosts/text/encoding-schema.ts';
import { Refusal } from '../../words/refusal.ts';
import { cleaned, isBlank, splitAddress } from './cells.ts';
import { FIELDS, squeezed } from './headers.ts';
import { findLayout, type Mapping } from './layout.ts';
import { MAX_COLUMNS, MAX_ROWS, MAX_STUDENTS, tooMany } from './limits.ts';
import { readTable, type Table } from './read-table.ts';
import { faultOf, type Student, studentIn, suspensionIn, whyNotAStudent } from './student-row.ts';

/** What someone may set right after seeing the preview. */
export const readingSchema = z.object({
  sheet: z.string().optional(),
  encoding: encodingSchema,
  /** From 1, or 0 when the file has no titles. */
  headerRow: z.int().min(0).max(MAX_ROWS).optional(),
  mapping: z.partialRecord(z.enum(FIELDS), z.int().min(0).max(MAX_COLUMNS)).optional(),
});

export type Reading = z.infer<typeof readingSchema>;

export interface LeftOut {
  /** From 1, as a spreadsheet counts. */
  row: number;
  text: string;
  reason: string;
}

export interface Roster extends Omit<Table, 'rows'> {
  headerRow: number;
  columns: { title: string; example: string }[];
  mapping: Mapping;
  guessed: boolean;
  students: (Student & { row: number })[];
  /** Meant as students, but unreadable. */
  bad: (LeftOut & { student: Student })[];
  /** Not meant as students. */
  skipped: LeftOut[];
}

export const IDENTIFIERS = { externalId: 'id', login: 'login', email: 'email address' } as const;
export const IDENTIFIER_FIELDS = Object.keys(IDENTIFIERS) as (keyof typeof IDENTIFIERS)[];

const shortened = (text: string) => (text.length > 120 ? `${text.slice(0, 120)}…` : text);
const textOf = (row: string[]) => shortened(row.map(cleaned).filter(Boolean).join(' · '));
const widthOf = (row: string[]) => row.findLastIndex((cell) => cell.trim()) + 1;

/** A mail program's "To" line holds many people side by side. */
function unfolded({ rows }: Table): string[][] {
  const isAddressList = (row: string[]) => row.every((cell) => !cell.trim() || splitAddress(cleaned(cell)));
  const filled = rows.filter((row) => !isBlank(row));
  const isFolded = filled.some((row) => widthOf(row) > 1) && filled.every(isAddressList);
  if (!isFolded) return rows;
  const people = filled.flat().filter((cell) => cell.trim());
  if (people.length > MAX_ROWS) throw tooMany('A table', MAX_ROWS, 'rows');
  return people.map((cell) => [cell]);
}

/** Tells a row that repeats an earlier one from a row that contradicts it. */
function repeatFinder() {
  const seen = new Map<string, Student & { row: number }>();
  return (student: Student & { row: number }): { isBad: boolean; reason: string } | undefined => {
    const known = IDENTIFIER_FIELDS.filter((field) => student[field]);
    const keys = (known.length > 0 ? known : (['name'] as const)).map((field) => ({
      what: field === 'name' ? 'name, and nothing tells the two apart' : IDENTIFIERS[field],
      key: `${field}:${student[field]?.toLowerCase()}`,
    }));
    for (const { what, key } of keys) {
      const earlier = seen.get(key);
      if (!earlier) continue;
      const isSame = known.length > 0 && keys.every((each) => seen.get(each.key) === earlier);
      if (!isSame || squeezed(earlier.name) !== squeezed(student.name)) {
        return { isBad: true, reason: `Row ${earlier.row} has the same ${what}.` };
      }
      const kept = earlier.section === student.section ? '' : ', whose section is kept';
      return { isBad: false, reason: `It repeats row ${earlier.row}${kept}.` };
    }
    for (const { key } of keys) seen.set(key, student);
    return undefined;
  };
}

/** Cells that have slid into the wrong columns would be read as something else without any other sign. */
function misalignment(cells: string[], titles: string[] | undefined, mapping: Mapping, separator: string) {
  if (titles && widthOf(cells) > titles.length) {
    return `It has ${widthOf(cells)} cells under ${titles.length} titles. Put quotation marks around a cell that holds “${separator}”.`;
  }
  const runsOn = Object.values(mapping).some((column) => {
    const cell = cells[column]?.trim() ?? '';
    return /[\r\n]/.test(cell) && cell.split(separator).length > 2;
  });
  return runsOn ? 'A cell runs on into the next row. Look for a stray quotation mark.' : undefined;
}

export function readRoster(bytes: Uint8Array, reading: Reading = {}): Roster {
  const table = readTable(bytes, reading);
  const rows = unfolded(table);
  const layout = findLayout(rows, reading.headerRow === undefined ? undefined : reading.headerRow - 1);
  const mapping = reading.mapping ?? layout.mapping;
  const titles = rows[layout.header];
  if (reading.headerRow && !titles) throw new Refusal(400, `The file has no row ${reading.headerRow}.`);
  const students: Roster['students'] = [];
  const bad: Roster['bad'] = [];
  const skipped: Roster['skipped'] = [];
  const isSuspended = suspensionIn(titles);
  const repeatOf = repeatFinder();
  const titleText = titles && textOf(titles).toLowerCase();

  for (const [index, cells] of rows.entries()) {
    if (index === layout.header || isBlank(cells)) continue;
    const [row, text, student] = [index + 1, textOf(cells), studentIn(cells, mapping)];
    const passedOver =
      (index < layout.header && 'It is above the column titles.') ||
      (text.toLowerCase() === titleText && 'It repeats the column titles.') ||
      (isSuspended(cells) && 'The LMS marks this student as suspended.') ||
      whyNotAStudent(cells, mapping, student);
    const fault =
      passedOver || (!table.sheet && misalignment(cells, titles, mapping, table.separator)) || faultOf(student);
    const outcome = fault ? { isBad: !passedOver, reason: fault } : repeatOf({ ...student, row });
    if (!outcome) students.push({ ...student, row });
    else if (outcome.isBad) bad.push({ row, text, reason: outcome.reason, student });
    else skipped.push({ row, text, reason: outcome.reason });
    if (students.length > MAX_STUDENTS) throw tooMany('A class', MAX_STUDENTS, 'students');
  }

  const example = rows[(students[0]?.row ?? layout.header + 2) - 1] ?? [];
  const columns = Array.from(
    { length: Math.max(0, ...rows.slice(Math.max(0, layout.header)).map(widthOf)) },
    (_, at) => ({
      title: shortened(cleaned(titles?.[at])),
      example: shortened(cleaned(example[at])),
    }),
  );
  const { rows: _rows, ...format } = table;
  const guessed = layout.guessed && !reading.mapping;
  return { ...format, headerRow: layout.header + 1, columns, mapping, guessed, students, bad, skipped };
}
