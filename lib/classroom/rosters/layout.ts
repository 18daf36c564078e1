// Finds where a table's students start, and which column holds what.
import { cleaned, isBlank, splitAddress, valueIn } from './cells.ts';
import { fieldsTitledIn, fieldTitled, type RosterField, squeezed } from './headers.ts';

/** Columns count from 0. */
export type Mapping = Partial<Record<RosterField, number>>;

export interface Layout {
  /** The index of the row of column titles, or -1. */
  header: number;
  mapping: Mapping;
  /** Whether the columns were told apart by their content alone. */
  guessed: boolean;
}

const ROWS_SEARCHED = 60;
const ROWS_SAMPLED = 200;

const hasAddress = (cell: string) => cell.includes('@') && splitAddress(cleaned(cell)) !== undefined;
export const isId = (cell: string) => /^[A-Z]{0,3}-?\d[\d-]{2,}[A-Z]?$/i.test(cell);
const isName = (cell: string) => /^\p{L}[\p{L}\p{M} .,'’-]+$/u.test(cell);
export const isLogin = (cell: string) => /^[a-z][a-z\d._-]+$/.test(cell);
const isSection = (cell: string) => /^(sec(tion)?|group|lab|tutorial)\b/i.test(cell);
const filledIn = (row: string[]) => row.filter((cell) => cell.trim()).length;

/** The row that names the most kinds of column. */
export function titleRowOf(rows: string[][]): { index: number; fields: number } | undefined {
  const top = rows.slice(0, ROWS_SEARCHED);
  const candidates = top.flatMap((row, index) => {
    const fields = fieldsTitledIn(row);
    if (row.some(hasAddress) || ![...fields].some((field) => field !== 'section' && field !== 'role')) return [];
    // "Student" may be someone's role, and not a title.
    const column = row.findIndex((cell) => fieldTitled(cell));
    const isValue = row.some(isId) || top.some((other) => other[column] === row[column] && `${other}` !== `${row}`);
    return fields.size === 1 && isValue ? [] : [{ index, fields: fields.size, width: filledIn(row) }];
  });
  return candidates.sort((a, b) => b.fields - a.fields || b.width - a.width)[0];
}

function columnsOf(rows: string[][]): string[][] {
  const sample = rows.filter((row) => !isBlank(row)).slice(0, ROWS_SAMPLED);
  const width = Math.max(0, ...sample.map((row) => row.length));
  return Array.from({ length: width }, (_, column) => sample.flatMap((row) => valueIn(row[column]) ?? []));
}

const mostly = (cells: string[], test: (cell: string) => boolean) => cells.filter(test).length * 2 > cells.length;

function mapByTitle(titles: string[], below: string[][]): Mapping {
  const mapping: Mapping = {};
  const titled = titles.flatMap((title, column) => {
    const known = fieldTitled(title);
    return known ? [{ ...known, column, isEmpty: below.every((row) => !row[column]?.trim()) }] : [];
  });
  titled.sort((a, b) => Number(a.isEmpty) - Number(b.isEmpty) || a.rank - b.rank);
  for (const { field, column } of titled) mapping[field] ??= column;
  const { name, firstName, lastName } = mapping;
  if (name === undefined || (firstName === undefined && lastName === undefined)) return mapping;

  // Beside "Vorname", "Name" is the last name. Beside "Preferred name", it is the whole of it.
  const part = firstName ?? lastName ?? name;
  const isHalf =
    (firstName === undefined || lastName === undefined) &&
    /^(name|nom|nombre|nome|naam)$/.test(squeezed(titles[name] ?? '')) &&
    !/preferred/i.test(titles[part] ?? '') &&
    !below.slice(0, ROWS_SAMPLED).every((row) => row[name]?.includes(row[part] ?? '') ?? true);
  const { name: _name, firstName: _first, lastName: _last, ...rest } = mapping;
  return isHalf ? { ...rest, firstName: firstName ?? name, lastName: lastName ?? name } : { ...rest, name };
}

function mapByContent(columns: string[][]): Mapping {
  const free = new Set(columns.keys());
  const take = (test: (cell: string) => boolean, mustDiffer = true) => {
    const column = [...free].find((at) => {
      const cells = columns[at] ?? [];
      return mostly(cells, test) && (!mustDiffer || new Set(cells).size * 2 > cells.length);
    });
    if (column !== undefined) free.delete(column);
    return column;
  };
  const [email, externalId, section] = [take(hasAddress), take(isId), take(isSection, false)];
  const isProperName = (cell: string) => isName(cell) && !isLogin(cell);
  const [first, login] = [take(isProperName), take(isLogin)];
  const isWhole = mostly(columns[first ?? -1] ?? [], (cell) => cell.includes(' '));
  const second = isWhole ? undefined : take(isProperName, false);
  const names = second === undefined ? { name: first } : { firstName: first, lastName: second };
  return { ...names, email, externalId, section, login };
}

/** Titles in a language that is not known here still differ from what is under them: no address, and no id. */
function unknownTitleRow(rows: string[][]): number {
  const firstData = rows.findIndex((row) => row.some((cell) => hasAddress(cell) || isId(cleaned(cell))));
  return rows
    .slice(0, Math.max(0, firstData))
    .findLastIndex((row) => !isBlank(row) && filledIn(row) >= filledIn(rows[firstData] ?? []));
}

const found = (mapping: Mapping): Mapping =>
  Object.fromEntries(Object.entries(mapping).filter(([, column]) => column !== undefined));

export function findLayout(rows: string[][], header = titleRowOf(rows)?.index ?? unknownTitleRow(rows)): Layout {
  const below = rows.slice(header + 1);
  const byTitle = mapByTitle(rows[header] ?? [], below);
  const used = Object.values(byTitle);
  const guesses = mapByContent(columnsOf(below).map((cells, column) => (used.includes(column) ? [] : cells)));
  if (used.length === 0) return { header, mapping: found(guesses), guessed: true };

  // An address speaks for itself, whatever its column is called. Names are guessed only if no title gave any.
  const { email, name, firstName, lastName } = guesses;
  const isNamed = (byTitle.name ?? byTitle.firstName ?? byTitle.lastName) !== undefined;
  const guessed = !isNamed && (name ?? firstName) !== undefined;
  return { header, mapping: found({ email, ...(guessed && { name, firstName, lastName }), ...byTitle }), guessed };
}
