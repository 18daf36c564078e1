import { describe, expect, test } from 'vitest';
import { readRoster } from '@/lib/classroom/rosters/read-roster.ts';
import { workbook } from '../../support/workbook.ts';

const read = (file, reading?) => readRoster(typeof file === 'string' ? Buffer.from(file) : file, reading);

/** Each student as `name|email|login|id|section`. */
function students(file, reading?) {
  const roster = read(file, reading);
  expect(roster.bad).toEqual([]);
  return roster.students.map(({ row: _row, ...student }) => Object.values(student).join('|'));
}

const ADA = ['Ada Lovelace|ada@example.edu|||'];

describe('exports', () => {
  test('Canvas: no emails, rows that are not students, and the id that students know', () => {
    const file = `Student,ID,SIS User ID,SIS Login ID,Section,Name (4711),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"Lovelace, Ada",501,000123,alove,Tuesday,7,70
"O'Neil, Zoë",502,,zoneil,Thursday,,
"Student, Test",599,,${'3f'.repeat(20)},Tuesday,,`;
    expect(students(file)).toEqual(['Lovelace, Ada||alove|000123|Tuesday', "O'Neil, Zoë||zoneil||Thursday"]);
    expect(read(file).skipped.map(({ row }) => row)).toEqual([2, 3, 6]);
  });

  test.each([
    ['Canvas without SIS ids', 'Student,ID,SIS User ID,Section\n"Lovelace, Ada",501,,A', ['Lovelace, Ada|||501|A']],
    [
      'Canvas with split names',
      'LastName,FirstName,ID,Section\n,,,\nPoints Possible,,,\nLovelace,Ada,501,A',
      ['Ada Lovelace|||501|A'],
    ],
    [
      'Moodle',
      '"First name",Surname,"ID number",Institution,Department,"Email address","Quiz: TTL (Real)"\nAda,Lovelace,007,,,ada@example.edu,-',
      ['Ada Lovelace|ada@example.edu||007|'],
    ],
    [
      'Blackboard',
      Buffer.from(
        '\ufeff"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Availability"\r\n"Łoś"\t"Ada"\t"alos"\t"0042"\t"Yes"\r\n"X"\t"Y"\t"x_previewuser"\t""\t"Yes"',
        'utf16le',
      ),
      ['Ada Łoś||alos|0042|'],
    ],
    [
      'Google Classroom',
      'Last Name,First Name,Email Address,Quiz\nDate,,,1 May\nPoints,,,10\nLovelace,Ada,ada@example.edu,9',
      ADA,
    ],
    ['a German registrar', 'Name;Vorname;Matrikelnummer\nMüller;Jörg;0815', ['Jörg Müller|||0815|']],
    ['a Spanish Moodle', 'Nombre,Apellido(s),Dirección de correo\nAda,Lovelace,ada@example.edu', ADA],
    ['a list with teachers', 'Name,Email,Role\nAda Lovelace,ada@example.edu,Student\nT,t@example.edu,Teacher', ADA],
    ['a preferred name', 'Name,Preferred name,Email\nAda Lovelace,Addy,ada@example.edu', ADA],
    ['titles in an unknown language', 'Nimi,Sähköposti\nAda Lovelace,ada@example.edu', ADA],
    ['Excel’s separator line', 'sep=;\nName;Email\nAda Lovelace;ada@example.edu', ADA],
    ['spaces before quotes', 'Email, Name\nada@example.edu, "Lovelace, Ada"', ['Lovelace, Ada|ada@example.edu|||']],
    [
      'a footer',
      'Name,Email\nAda Lovelace,ada@example.edu\n\nTotal,1\nGenerated on 1 May\nRegistry - do not pass on',
      ADA,
    ],
    ['Canvas with its columns moved', 'Quiz (1),Student,ID\n10,Points Possible,\n7,A B,501', ['A B|||501|']],
    ['colour codes', 'Name;Email\n\x1b[1;32mAda Lovelace\x1b[0m;ada@example.edu', ADA],
    ['a code fence', '```csv\nName,Email\n---,---\nAda Lovelace,ada@example.edu\n```', ADA],
    ['ids kept as text', 'Name,ID\nA B,="007"\nC D,\'008\nE F,9.0', ['A B|||007|', 'C D|||008|', 'E F|||9|']],
    [
      'names that look like other things',
      'Name\nNull\nPage Turner\nMean Joe',
      ['Null||||', 'Page Turner||||', 'Mean Joe||||'],
    ],
    ['a million empty rows', `Name,Email\nAda Lovelace,ada@example.edu\n${',\n'.repeat(1e6)}`, ADA],
  ])('%s', (_, file, expected) => expect(students(file)).toEqual(expected));
});

test.each([
  ['Ada Lovelace\tada@example.edu\t00123', ['Ada Lovelace|ada@example.edu||00123|']],
  ['Ada Lovelace,Student\nAlan Turing,Student', ['Ada Lovelace||||', 'Alan Turing||||']],
  ['Ada Lovelace\nAlan Turing', ['Ada Lovelace||||', 'Alan Turing||||']],
  ['Name\nLovelace, Ada\nTuring, Alan', ['Lovelace, Ada||||', 'Turing, Alan||||']],
  ['Lovelace, Ada\nTuring, Alan', ['Lovelace, Ada||||', 'Turing, Alan||||']],
  ['ada@example.edu\nalan@example.edu', ['ada@example.edu|ada@example.edu|||', 'alan@example.edu|alan@example.edu|||']],
  ['Ada Lovelace ada@example.edu', ADA],
  ['Ada Lovelace <ada@example.edu>; Turing, Alan <alan@example.edu>', [...ADA, 'Turing, Alan|alan@example.edu|||']],
  ['Ada Lovelace <ada@example.edu>, "Turing, Alan" <alan@example.edu>', [...ADA, 'Turing, Alan|alan@example.edu|||']],
  ['"Turing, Alan" <alan@example.edu>\nAda Lovelace <ada@example.edu>', ['Turing, Alan|alan@example.edu|||', ...ADA]],
])('pasted: %j', (text, expected) => expect(students(text)).toEqual(expected));

describe('encodings', () => {
  const bytes = (text) => Buffer.from(`Name\n${text}`, 'latin1');
  test.each([
    ['windows-1252', bytes('\x8aimon O\x92N\xe9ill'), 'Šimon O’Néill'],
    ['windows-1250', bytes('Pawe\xb3 W\xf3jcik'), 'Paweł Wójcik'],
    ['macintosh', bytes('Ren\x8ee M\x9fller Garc\x92a'), 'Renée Müller García'],
    ['utf-16le', Buffer.from('Name\n王芳', 'utf16le'), '王芳'],
    ['utf-16be', Buffer.from('\ufeffName\n王芳', 'utf16le').swap16(), '王芳'],
  ])('%s', (encoding, file, name) =>
    expect(read(file, { encoding })).toMatchObject({ encoding, students: [{ name }] }),
  );

  test('no code page is guessed', () => {
    expect(() => read(bytes('Ren\xe9e'))).toThrow('Line 2 of the file is not UTF-8');
  });
});

describe('workbooks', () => {
  const rows = [
    ['Spring term'],
    [],
    ['Name', null, 'Student ID'],
    ['A & B', null, { padded: 123 }],
    ['C D', null, 20270001234],
  ];

  test('keep the zeros that a format shows, and are read from the sheet that is a roster', () => {
    const file = workbook({ Old: [['Name', 'Email']], Notes: [['Room 4']], Roster: rows }, ['Old']);
    expect(students(file)).toEqual(['A & B|||000123|', 'C D|||20270001234|']);
    expect(read(file)).toMatchObject({ sheet: 'Roster', sheets: ['Notes', 'Roster'], headerRow: 3 });
    expect(() => read(file, { sheet: 'Other' })).toThrow('has Notes, Roster');
  });

  test('join rich text, without its pronunciation', () => {
    const cell = (xml) => `<x:row><x:c t="inlineStr"><x:is>${xml}</x:is></x:c></x:row>`;
    const sheet = cell('<x:t>Name</x:t>') + cell('<r><t>山</t></r><r><t>田</t></r><rPh><t>ヤマダ</t></rPh>');
    expect(students(workbook({ sheet }))).toEqual(['山田||||']);
  });
});

test('bad rows are named with their cause, and the rest is read', () => {
  const roster = read(`Name,Email,ID
Ada Lovelace,ada@example.edu,1
Turing, Alan,alan@example.edu,2
Grace Hopper,grace at example.edu,3
Edsger Dijkstra,ed@example.edu,2.027E+11
Someone Else,else@example.edu,1
Ada Lovelace,ADA@example.edu,1
#REF!,ref@example.edu,7`);
  expect(roster.students.map(({ name }) => name)).toEqual(['Ada Lovelace']);
  expect(roster.bad.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
    expect.stringMatching(/^3 It has 4 cells under 3 titles/),
    expect.stringMatching(/^4 .* is not an email address/),
    expect.stringMatching(/^5 A spreadsheet has rounded the id/),
    '6 Row 2 has the same id.',
    expect.stringMatching(/^8 .*#REF!/),
  ]);
  expect(roster.skipped).toMatchObject([{ row: 7, reason: 'It repeats row 2.' }]);
});

test('a corrected mapping and title row are obeyed', () => {
  const file = 'Kuka,Ryhmä\nAda Lovelace,B';
  expect(students(file, { headerRow: 1, mapping: { name: 0, section: 1 } })).toEqual(['Ada Lovelace||||B']);
});

test.each([
  ['digits', `Name,ID\nAda,${'1'.repeat(1e6)}`, 'more than 254 characters'],
  ['accents', `Name\na${'\u0301\u0316'.repeat(5e5)}`, 'more than 254 characters'],
  ['half a character', workbook({ sheet: [['Name'], ['Ada _xD83D_']] }), 'a letter that was lost'],
])('a cell of %s is a bad row, at once', (_, file, reason) => {
  expect(read(file).bad).toMatchObject([{ row: 2, reason: expect.stringContaining(reason) }]);
});

const SHARED = '<c t="s"><v>0</v></c>';

test.each([
  ['nothing', ' \n', 'The file is empty'],
  ['an open quote', 'Name,ID\nA,1\n"B,2\nC,3', 'row 3 is never closed'],
  ['Excel 97', Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0]), 'Excel 97'],
  ['a web page', '<html><table></table></html>', 'not a table'],
  ['half a workbook', workbook({ sheet: [['Name']] }).subarray(0, 300), 'damaged'],
  ['too many bytes', Buffer.alloc(5_000_001, 'a'), 'at most 5 MB'],
  ['too many rows', 'a\n'.repeat(20_001), '20,000 rows'],
  ['too many columns', `${'a,'.repeat(500_000)}a`, '1,000 columns'],
  ['too many students', `ID\n${Array.from({ length: 5001 }, (_, id) => id).join('\n')}`, '5,000 students'],
  ['a far-off cell', workbook({ sheet: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }), '20,000 rows'],
  ['too much to unpack', workbook({ sheet: ' '.repeat(40_000_001) }), 'unpack to at most 40 MB'],
  ['one long text in many cells', workbook({ a: [['x'.repeat(1e6)]], b: `<row>${SHARED.repeat(41)}</row>` }), '40 MB'],
  ['too many sheets', workbook(Object.fromEntries(Array.from({ length: 51 }, (_, at) => [at, []]))), '50 sheets'],
  ['too many cells', workbook({ sheet: '<row><c r="ALL1"><v>1</v></c></row>'.repeat(2001) }), '2,000,000 cells'],
  ['too many addresses side by side', `${'a@example.edu,'.repeat(999)}\n`.repeat(21), '20,000 rows'],
  ['UTF-8 with a stray byte', Buffer.from('\xef\xbb\xbfName\nZo\xeb', 'latin1'), 'Line 2 of the file is not UTF-8'],
])('refuses %s', (_, file, message) => expect(() => read(file)).toThrow(message));
