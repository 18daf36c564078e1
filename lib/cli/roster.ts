import { describeFormat, FIELD_LABELS } from '../classroom/rosters/describe.ts';
import { FIELDS } from '../classroom/rosters/headers.ts';
import { MAX_FILE_BYTES } from '../classroom/rosters/limits.ts';
import { type Roster, readRoster } from '../classroom/rosters/read-roster.ts';
import { counted } from '../words/counted.ts';
import { Refusal, refusesRequest } from '../words/refusal.ts';
import { type Command, parseOptions, text } from './command.ts';
import { ENCODING_HELP, withEncoding } from './encoding.ts';
import { readUpTo } from './files.ts';

const help = `Usage: warren roster FILE [--json] [--sheet NAME] [--encoding NAME]

Shows how a roster (CSV, TSV, xlsx or plain text) would be read, and stores nothing.

  --json            print {"students": [{"name", "email", "login", "externalId", "section"}]}, with null for what is absent
  --sheet NAME      the sheet of a workbook to read (the first that looks like a roster)
  ${ENCODING_HELP}

Bad rows are named on stderr, and make the exit status 1.`;

async function read(file: string, sheet?: string, encoding?: string): Promise<Roster> {
  try {
    return readRoster(await readUpTo(file, MAX_FILE_BYTES), { sheet, encoding });
  } catch (error) {
    if (!refusesRequest(error)) throw error;
    throw error.cause ?? new Refusal(`${file}: ${error.message}`);
  }
}

function aligned(rows: string[][]): string {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

function report(roster: Roster): string {
  const { mapping, columns, students, skipped, bad } = roster;
  const sources = FIELDS.flatMap((field) => {
    const column = mapping[field];
    if (column === undefined) return [];
    return [[`  ${FIELD_LABELS[field]}`, `column ${column + 1}`, columns[column]?.title ?? '']];
  });
  const shown = (['name', 'email', 'login', 'externalId', 'section'] as const).filter((field) =>
    students.some((student) => student[field]),
  );
  return [
    `${describeFormat(roster)}\n${aligned(sources)}`,
    aligned([
      shown.map((field) => FIELD_LABELS[field]),
      ...students.map((each) => shown.map((field) => each[field] ?? '')),
    ]),
    skipped.map(({ row, text, reason }) => `Row ${row} (${text}) is passed over. ${reason}`).join('\n'),
    `${counted(students.length, 'student')}, ${counted(bad.length, 'bad row')}.`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

async function run(args: string[]): Promise<0 | 1> {
  const { values, positionals } = parseOptions(args, { json: { type: 'boolean' }, sheet: text, encoding: text });
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new Refusal('takes one file. Try --help.');
  const roster = await withEncoding(values.encoding, (encoding) => read(file, values.sheet, encoding));
  if (roster.students.length + roster.bad.length === 0) {
    throw new Refusal(`${file}: no students were found. A roster needs a column of names, emails, logins or ids.`);
  }
  const students = roster.students.map(({ row: _row, ...student }) => student);
  console.log(values.json ? JSON.stringify({ students }, null, 2) : report(roster));
  if (roster.guessed)
    console.error(`${file}: the columns were told apart by their content. Titles would make it certain.`);
  for (const { row, reason } of roster.bad) console.error(`${file}:${row}: ${reason}`);
  return roster.bad.length > 0 ? 1 : 0;
}

export const command: Command = { help, run };
