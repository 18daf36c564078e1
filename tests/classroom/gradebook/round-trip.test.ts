import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { roundTrip, roundTripSchema } from '@/lib/classroom/gradebook/export/round-trip.ts';
import { readSheet } from '@/lib/classroom/gradebook/export/sheet.ts';
import { readRoster } from '@/lib/classroom/rosters/read-roster.ts';
import { readTable } from '@/lib/classroom/rosters/read-table.ts';

const COLUMNS = [
  { id: 'quiz', title: 'TTL quiz', maxPoints: 10 },
  { id: 'lab', title: 'Lab', maxPoints: 4 },
];

const standing = (cell, maxPoints) =>
  typeof cell === 'number' ? { status: 'scored', points: cell, maxPoints } : { status: cell, points: null, maxPoints };

const student = (name, fields, ...cells) => ({
  student: { id: name, name, email: null, login: null, externalId: null, section: null, extraTime: 1, ...fields },
  standings: cells.map((cell, index) => standing(cell, COLUMNS[index].maxPoints)),
  total: null,
});

const GRADES = [
  student('Zoë Ash', { externalId: '0041', login: 'zash', email: 'zoe@example.edu' }, 7.25, 'excused'),
  student('Bo Birch', { externalId: '0042', login: 'bbirch', email: 'bo@example.edu' }, 0, 'marking'),
  student('Cy Cedar', { externalId: '0043', login: 'ccedar', email: 'cy@example.edu' }, 'missing', 3),
];

function fill(file, options = {}, grades = GRADES, columns = COLUMNS) {
  const sheet = readSheet(readTable(Buffer.from(file), roundTripSchema.parse(options)));
  const { preview, makeRows } = roundTrip(sheet, columns, grades, roundTripSchema.parse(options));
  const rows = makeRows();
  const saved = sheet.save(rows);
  return { preview, rows, ...saved, text: Buffer.from(saved.bytes).toString().replaceAll('\r\n', '\n') };
}

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Essay (88),TTL quiz (4711),Current Score
,,,,,Manual Posting,,
    Points Possible,,,,,5.00,20.00,(read only)
"Ash, Zoë",901,0041,zash,A,4.50,,90
"Birch, Bo",902,0042,bbirch,A,EX,3.00,15
"Cedar, Cy",903,0043,ccedar,B,,11.00,55
"Elm, Di",904,0044,delm,B,1.00,,20
`;

describe('Canvas', () => {
  test('holds the matched students and the mapped columns, scales to each, and adds what is new', () => {
    const { text, preview } = fill(CANVAS);
    expect(text).toBe(`Student,ID,SIS User ID,SIS Login ID,Section,TTL quiz (4711),Lab
    Points Possible,,,,,20.00,4
"Ash, Zoë",901,0041,zash,A,14.5,EX
"Birch, Bo",902,0042,bbirch,A,0,
"Cedar, Cy",903,0043,ccedar,B,0,3
`);
    expect(preview).toMatchObject({
      lms: 'canvas',
      counts: { scores: 3, replaced: 2, missing: 1, awaiting: 1 },
      notOnRoster: [{ name: 'Elm, Di' }],
      notInFile: [],
      toCheck: [],
    });
  });

  test('leaves missing work as the file has it, when asked', () => {
    expect(fill(CANVAS, { missingAsZero: false }).rows.at(-1).slice(5)).toEqual(['11.00', '3']);
  });

  test('gives a new column a heading that the importer takes, and a row for its points', () => {
    const columns = [
      { ...COLUMNS[0], title: 'Final Score' },
      { ...COLUMNS[1], title: 'Lab (2)' },
    ];
    const { rows } = fill('Student,ID,Section\n"Ash, Zoë",41,A\n', {}, GRADES, columns);
    expect(rows).toEqual([
      ['Student', 'ID', 'Section', 'Final-Score', 'Lab [2]'],
      ['    Points Possible', '', '', '10', '4'],
      ['Ash, Zoë', '41', 'A', '7.25', 'EX'],
    ]);
  });

  test.each(['Points\u00a0Possible,,,,,5.00,20.00', 'Points Possible,,,,,5.00,2.00E+01', 'Points Possible,,,,,5,２０'])(
    'finds what a column is out of in %j',
    (row) => {
      const { preview } = fill(CANVAS.replace('Points Possible,,,,,5.00,20.00', row));
      expect(preview.targets[0]).toMatchObject({ outOf: 20, fixed: true });
    },
  );

  test('follows semicolons and decimal commas', () => {
    const file = 'Student;ID;SIS Login ID;Section;TTL quiz (1)\nPoints Possible;;;;1.000,00\nAsh;9;zash;A;2,50\n';
    expect(fill(file, { targets: { lab: { column: 'none' } } }).text).toContain('Ash;9;zash;A;725\n');
    expect(fill(file.replace('1.000', '10')).text).toContain('Ash;9;zash;A;"7,25";EX\n');
  });

  test.each([
    ['a byte-order mark', Buffer.from(`\ufeff${CANVAS}`)],
    ['Windows-1252', Buffer.from(CANVAS, 'latin1')],
    ['UTF-16', Buffer.from(`\ufeff${CANVAS}`, 'utf16le')],
    ['Windows line ends', CANVAS.replaceAll('\n', '\r\n')],
    ['a title and blank rows', `Grades for spring\n\n${CANVAS.replace('\n"B', '\n\n,,,\n"B')}`],
    [
      'tabs',
      parse(CANVAS)
        .map((row) => row.join('\t'))
        .join('\n'),
    ],
    ['empty columns at the end', CANVAS.replaceAll('\n', ',,\n')],
  ])('reads the same with %s', (_, file) => {
    expect(fill(file, { encoding: 'windows-1252' }).text.replace('\ufeff', '')).toBe(fill(CANVAS).text);
  });

  test.each([
    [{ quiz: { column: 7 } }, 'Column 8 of the file cannot take scores.'],
    [{ quiz: { column: 1 } }, 'Column 2 of the file cannot take scores.'],
    [{ quiz: { column: 5 }, lab: { column: 5 } }, 'Two assignments cannot both go into “Essay”.'],
  ])('refuses the targets %j', (targets, message) => {
    expect(() => fill(CANVAS, { targets })).toThrow(message);
  });
});

test('Moodle gets only numbers and dashes, and a new item is out of 100', () => {
  const { text, preview } = fill(
    `First name,Last name,ID number,Email address,Quiz: TTL quiz (Real),Quiz: TTL quiz (Letter),Course total (Real),Last downloaded from this course
Zoë,Ash,,ZOE@example.edu,-,-,-,1700000000
Cy,Cedar,,cy@example.edu,-,-,-,1700000000
`,
    { targets: { quiz: { column: 4, outOf: 5 } } },
  );
  expect(text.split('\n').slice(1)).toEqual([
    'Zoë,Ash,,ZOE@example.edu,3.63,1700000000,-',
    'Cy,Cedar,,cy@example.edu,0,1700000000,75',
    '',
  ]);
  expect(preview.items.map(({ title }) => title)).toEqual(['Quiz: TTL quiz']);
  expect(preview).toMatchObject({ excused: [{ name: 'Zoë Ash', title: 'Lab' }], notInFile: [{ name: 'Bo Birch' }] });
});

test('Blackboard’s ".xls" goes back as UTF-16 with tabs, under the same column ids', () => {
  const header = ['Last Name', 'First Name', 'Username', 'Availability', 'Total [Total Pts: up to 28 Score] |1'];
  header.push('TTL quiz [Total Pts: 20 Score] |48213', 'Lab [Total Pts: 8 Percentage] |48214');
  const lines = (...rows) => `\ufeff${rows.map((row) => `"${row.join('"\t"')}"\r\n`).join('')}`;
  const file = lines(header, ['Cedar', 'Cy', 'ccedar', 'Yes', '0', 'Needs Grading', '1']);
  const { bytes, ending, preview } = fill(Buffer.from(file, 'utf16le'));
  expect(Buffer.from(bytes).toString('utf16le')).toBe(
    lines(header.toSpliced(4, 1), ['Cedar', 'Cy', 'ccedar', 'Yes', '0', '75']),
  );
  expect([ending, preview.items.length]).toEqual(['xls', 2]);
});

describe('files as each LMS exports them', () => {
  const kept = (name) => readFileSync(`tests/fixtures/grades/${name}`);
  const ADA = student('Ada Lovelace', { login: 'ada', email: 'ada@example.com' }, 7.25, 2.5);
  const ALAN = student('Alan Turing', { login: 'alan' }, 'missing', 'not-due');
  const EXAM = [{ id: 'exam', title: 'Final exam', maxPoints: 10 }];

  test('Blackboard’s column of 1,000 points gets 725', () => {
    const { rows } = fill(kept('blackboard-thousand.csv'), {}, [ADA, ALAN], EXAM);
    expect(rows.map((row) => row.slice(6))).toEqual([['Final exam [Total Pts: 1,000 Score] |3202882'], ['725'], ['0']]);
  });

  test.each([
    ['Total Pts: 1,125', 1125],
    ['Total Pts: 1.125', 1.125],
    ['Total Pts: 12.5', 12.5],
    ['Total Pts: 1,000.5', 1000.5],
    ['Gesamtpunkte: 1.000', 1000],
    ['Gesamtpunkte: 12,5', 12.5],
    ['Total des pts: 1\u202f000', 1000],
    ['Gesamtpunkte: 1.125', null],
  ])('Blackboard’s “%s” is out of %s', (worth, outOf) => {
    const file = kept('blackboard-thousand.csv').toString().replace('Total Pts: 1,000', worth);
    expect(readSheet(readTable(Buffer.from(file))).items[0]).toMatchObject({ title: 'Final exam', outOf });
  });

  test('a maximum that Canvas would misread is asked for, and written plainly', () => {
    const file = CANVAS.replace('20.00', '"1,000"');
    expect(fill(file).preview.targets[0].fixed).toBe(false);
    const { rows } = fill(file, { targets: { quiz: { column: 6, outOf: 1000 } } });
    expect([rows[1][5], rows[2][5]]).toEqual(['1000', '725']);
  });

  test('Brightspace gets its own headings, and the end of the line last', () => {
    const { text, preview } = fill(kept('brightspace.csv'), {}, [ADA, ALAN]);
    expect(
      text,
    ).toBe(`OrgDefinedId,Username,Last Name,First Name,Email,TTL quiz Points Grade <Numeric MaxPoints:4>,Lab Points Grade <Numeric MaxPoints:4>,End-of-Line Indicator
#00123,#ada,Lovelace,Ada,ada@example.edu,2.9,2.5,#
#00456,#alan,Turing,Alan,alan@example.edu,0,,#
`);
    expect(preview).toMatchObject({ lms: 'brightspace', toCheck: [] });
    const spaced = kept('brightspace.csv').toString().replace('MaxPoints:', 'Max Points: ');
    expect(readSheet(readTable(Buffer.from(spaced))).items[0].outOf).toBe(4);
    expect(readRoster(kept('brightspace.csv')).students[0]).toMatchObject({ login: 'ada', externalId: '00123' });
  });

  test('a seat whose login was stored with Brightspace’s # still matches', () => {
    const file = 'Username,TTL quiz Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n#ada,,#\n';
    expect(fill(file, {}, [student('Ada', { login: '#ada' }, 1, 1)]).preview.matched).toBe(1);
  });

  test('Moodle gets a decimal point, whatever its file has', () => {
    expect(fill(kept('moodle-decimal-comma.csv'), {}, [ADA]).text).toContain(';7.25;1798890135;62.5\n');
  });

  test.each(['csv', 'xlsx'])('Moodle’s suspended students are marked, in its %s', (ending) => {
    const file = kept(`moodle-grades.${ending}`);
    const sam = student('Sam Suspended', { email: 'sus@example.com' }, 1, 1);
    expect(fill(file, {}, [ADA, sam]).preview.suspended).toMatchObject([{ name: 'Sam Suspended' }]);
    const { preview, rows } = fill(file, {}, [ADA]);
    expect(preview.notOnRoster.map(({ isSuspended }) => isSuspended)).toEqual([false, true]);
    expect(rows[1]).toEqual(['Ada', 'Lovelace', '00123', 'ada@example.com', '7.25', '1798890135', '62.5']);
    expect(readRoster(file).skipped).toMatchObject([{ row: 4, reason: expect.stringContaining('suspended') }]);
  });

  test('Moodle is known in another language, and a grade item called Tutorial is no section', () => {
    const german =
      'Vorname;Nachname;E-Mail-Adresse;TTL quiz (Punkte);Zuletzt aus diesem Kurs geladen\nAda;L;ada@example.com;1,50;1798890135\n';
    expect(fill(german, {}, [ADA]).rows[1].slice(3)).toEqual(['7.25', '1798890135', '62.5']);
    const file = kept('moodle-grades.csv').toString().replace('Routing & keys', 'Tutorial');
    expect(fill(file, {}, [ADA]).rows[0]).not.toContain('Tutorial (Real)');
  });
});

describe('matching', () => {
  const scoresIn = (file, grades, options?) =>
    fill(file, options, grades, COLUMNS.slice(0, 1)).rows.map((row) => row.at(-1));

  test('does not take Canvas’s own id for someone else’s student number', () => {
    const file = 'Student,ID,SIS User ID,Section\n"Elm, Di",41,77,A\n';
    const { preview } = fill(file, {}, [student('Zoë Ash', { externalId: '41' }, 1, 1)]);
    expect(preview.matched).toBe(0);
  });

  test('does not take one shared word for the same name', () => {
    const grades = [student('Maria Chen', { externalId: '41' }, 1, 1)];
    expect(fill('Student,ID,SIS User ID,Section\n"Garcia, Maria",41,77,A\n', {}, grades).preview.matched).toBe(0);
    expect(fill('Name,Student ID\nMaria Garcia,41\n', {}, grades).preview.toCheck).toMatchObject([{ by: 'id' }]);
  });

  test('goes by name only when it is unique and no id disagrees, and says so', () => {
    const grades = [
      student('Al Oak', {}, 1),
      student('Al Oak ', {}, 2),
      student('Zoe Ash', {}, 3),
      student('Bo Birch', { externalId: '5' }, 4),
    ];
    const file = 'Name,Student ID\nAl Oak,1\n"Ash, Zoë",2\nBo Birch,3\n';
    expect(scoresIn(file, grades)).toEqual(['TTL quiz', '3']);
    expect(fill(file, {}, grades).preview.toCheck).toMatchObject([{ by: 'name', student: { name: 'Zoe Ash' } }]);
    expect(scoresIn(file, grades, { pairs: [{ row: 1, seat: 'Al Oak ' }] })).toEqual(['TTL quiz', '2', '3']);
  });
});

test.each([
  ['', 'The file is empty.'],
  ['1,2\n3,4\n', 'no row of headings'],
  ['Name,Email\n', 'lists no students'],
  ['Name,Email\nAsh, Zoë,zoe@example.edu\n', 'Row 2 has more cells'],
])('refuses %j', (file, message) => {
  expect(() => fill(file)).toThrow(message);
});

test('no text from the file or a title comes out as a formula', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@ \t,;"A1(') });
  const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
  const property = fc.property(text, text, (note, title) => {
    const file = `Name,Email,Notes\nZoë Ash,zoe@example.edu,${quoted(note)}\nBo Birch,bo@example.edu,x\n`;
    const { text: saved } = fill(file, {}, GRADES, [{ ...COLUMNS[0], title }]);
    const cells = parse(saved).flat();
    expect(cells.filter((cell) => /^\s*[=+@-]/.test(cell) && !/^(-|[+-]?[\d,]+)$/.test(cell))).toEqual([]);
    expect(cells).toContain('7.25');
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});
