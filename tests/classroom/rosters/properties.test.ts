import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { planImport } from '@/lib/classroom/rosters/plan.ts';
import { readRoster } from '@/lib/classroom/rosters/read-roster.ts';
import { writeCsv } from '@/lib/classroom/rosters/write-csv.ts';
import { Refusal } from '@/lib/words/refusal.ts';
import { mutated } from '../../support/mutations.ts';
import { workbook } from '../../support/workbook.ts';

const RUNS = { seed: 5, numRuns: 150 };
const TITLES = {
  name: 'Student name',
  email: 'E-mail',
  login: 'Username',
  externalId: 'Student ID',
  section: 'Section',
};
const NAMES = ['Zoë Müller', 'Lovelace, Ada', 'Seán "Jack" O\'Neil', 'King, Martin, Jr.', 'François Côté', 'Li'];

const people = fc
  .array(fc.tuple(fc.constantFrom(...NAMES), fc.constantFrom('A', '01', 'Tue; Thu', null)), {
    minLength: 1,
    maxLength: 8,
  })
  .map((rows) =>
    rows.map(([name, section], at) => ({
      name,
      email: `s${at}@example.edu`,
      login: `s${at}`,
      externalId: `00${at}7`,
      section,
    })),
  );

const SAVED_AS = {
  utf8: (text) => Buffer.from(text),
  marked: (text) => Buffer.from(`\ufeff${text}`),
  utf16: (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  unmarked16: (text) => Buffer.from(text, 'utf16le').swap16(),
  windows: (text) => Buffer.from(text, 'latin1'),
};

const variant = fc.record({
  fields: fc.shuffledSubarray(Object.keys(TITLES), { minLength: 5 }),
  casing: fc.constantFrom('toString', 'toUpperCase', 'toLowerCase'),
  above: fc.subarray([['Class list, spring term'], [], ['Section', 'All'], ['Printed 1 May']]),
  hasGaps: fc.boolean(),
  format: fc.constantFrom('xlsx', ...Object.keys(SAVED_AS)),
  csv: fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
    quoted: fc.boolean(),
    eof: fc.boolean(),
  }),
});

function saved(students, { fields, casing, above, hasGaps, format, csv }) {
  const body = students.flatMap((student) => [fields.map((field) => student[field]), ...(hasGaps ? [[]] : [])]);
  const rows = [...above, fields.map((field) => TITLES[field][casing]()), ...body];
  return format === 'xlsx' ? workbook({ Roster: rows }) : SAVED_AS[format](stringify(rows, csv));
}

test('however a roster is saved, it reads the same, and importing it again changes nothing', () => {
  const property = fc.property(people, variant, (students, how) => {
    const encoding = how.format === 'unmarked16' ? 'utf-16be' : 'windows-1252';
    const roster = readRoster(saved(students, how), { encoding });
    expect(roster).toMatchObject({ students, bad: [], guessed: false });
    const seats = students.map((student) => ({ ...student, removedAt: null })).reverse();
    expect(planImport(roster, seats)).toEqual({
      added: [],
      changed: [],
      missing: [],
      bad: [],
      unchanged: seats.length,
    });
  });
  fc.assert(property, RUNS);
});

function expectReadOrRefused(bytes) {
  let roster: ReturnType<typeof readRoster>;
  try {
    roster = readRoster(bytes);
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    return;
  }
  for (const { name } of roster.students) expect(name).toMatch(/^[^\p{Cc}\p{Cs}]{1,254}$/u);
  const rows = [...roster.students, ...roster.bad, ...roster.skipped].map(({ row }) => row);
  expect(new Set([roster.headerRow, ...rows]).size).toBe(rows.length + 1);
}

test('a damaged file is read or refused, and never a crash', () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 6 });
  const property = fc.property(people, variant, damage, (students, how, changes) => {
    const bytes = saved(students, how);
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    expectReadOrRefused(bytes);
  });
  fc.assert(property, RUNS);
});

test('so is text with stray separators, quotes and titles', () => {
  const sound = 'Spring\nName,ID,Email\n"Lovelace, Ada",007,ada@example.edu\nAlan Turing,8,Alan <alan@example.edu>\n';
  const pieces = [
    ...',;\t|"\r\n<>@',
    ', "',
    '""',
    'sep=;\n',
    'sep=\\\n',
    'First name',
    'Role',
    'Total',
    '="1"',
    '1E+11',
  ];
  fc.assert(
    fc.property(mutated(sound, pieces), (text) => expectReadOrRefused(Buffer.from(text))),
    RUNS,
  );
});

test('so is a workbook with a slip in any of its parts', () => {
  const parts = unzipSync(
    workbook({
      Roster: [
        ['Name', 'ID'],
        ['Ada', { padded: 7 }],
        ['Alan', 8],
      ],
    }),
  );
  const pieces = [
    '<',
    '"',
    '<c>',
    '</c>',
    '<row r="0">',
    '<row r="1.5">',
    '<c r="7">',
    ' s="-1"',
    ' t="b"',
    '<t>',
    '1e999',
    '_xD800_',
    '&#0;',
    '../',
  ];
  const slips = Object.entries(parts).map(([name, xml]) =>
    mutated(strFromU8(xml), pieces).map((text) => ({ [name]: strToU8(text) })),
  );
  const check = (slip) => expectReadOrRefused(zipSync({ ...parts, ...slip }, { level: 0 }));
  fc.assert(fc.property(fc.oneof(...slips), check), RUNS);
});

test('no cell becomes a formula, whichever separator the spreadsheet expects', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'=+-@,;\t\n "1A(') });
  const property = fc.property(fc.array(cell, { minLength: 1 }), fc.constantFrom(',', ';', '\t'), (row, delimiter) => {
    const text = writeCsv([['x', ...row]]);
    const cells = delimiter === ',' ? parse(text, { bom: true }).flat() : text.split(new RegExp(`[${delimiter}\n]`));
    for (const each of cells) expect(each).not.toMatch(/^[ "]*(=|[+@-].*[A(=])/s);
  });
  fc.assert(property, { ...RUNS, numRuns: 2000 });
  expect(writeCsv([[-1.5, '-2', '-', '=1+1', 'Smith-Jones']], { bom: false })).toBe("-1.5,-2,-,'=1+1,Smith-Jones\r\n");
});
