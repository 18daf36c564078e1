import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { safeFileName, safeName, uniqueNames } from '@/lib/classroom/gradebook/submissions/names.ts';
import { takeLatestVersion } from '@/lib/classroom/teaching/latest-version.ts';
import { database } from '@/lib/db/database.ts';
import { zipStream } from '@/lib/hosts/node/zip-stream.ts';
import { withCode } from '@/lib/quiz/lab-answer.ts';
import { courseWithClass } from '../../courses/setting.ts';
import { withFreshSite } from '../../support/api.ts';
import { assign, LETTER_LAB, MIDTERM } from '../../support/assignments.ts';
import { sit } from '../../support/attempts.ts';
import { makeClass } from '../../support/classes.ts';

withFreshSite();

const ask = (room, { id }, query = '') =>
  room.instructor('GET', `classes/${room.id}/assignments/${id}/submissions${query}`);

async function unpacked(room, assignment, query?) {
  const { bytes } = await ask(room, assignment, query);
  const all = Object.entries(unzipSync(bytes)).map(([path, data]) => [path, strFromU8(data)]);
  const { 'README.txt': readme, 'students.csv': table, ...files } = Object.fromEntries(all);
  return { readme, files, table: parse<Record<string, string>>(table, { columns: true, bom: true }) };
}

test('a quiz gives the attempt that counts, with a folder a student under each question, and is audited', async () => {
  const students = [
    { name: 'Ada Lovelace', login: 'ada', section: 'A' },
    { name: '李 雷', section: 'B' },
    { name: '李/雷', section: 'B' },
    { name: '=Working', section: 'C' },
  ];
  const room = await makeClass({ course: 'exam-hall', students });
  const [ada, li, twin, working] = room.students;
  const quiz = await assign(room, MIDTERM, { title: 'Midterm', rules: { attempts: 2 } });
  await sit(quiz, working, { why: 'Not handed in.' }, { submit: false });
  expect(await ask(room, quiz)).toMatchObject({ status: 409, body: { message: 'Nobody has handed this in yet.' } });
  await sit(quiz, ada, { router: 'sealed-right', why: 'The best.' });
  await sit(quiz, ada, { why: 'A worse one.' }, { number: 2 });
  await sit(quiz, li, { password: '=1+1', why: '因为', parcel: { 'send.js': '// Li’s' } });
  await sit(quiz, twin, { why: 'Twin.' });

  const { files, table, readme } = await unpacked(room, quiz);
  const folderOf = (name) => table.find((row) => row.Name === name).Folder;
  expect([folderOf('李 雷'), folderOf('李/雷')].sort()).toEqual(['李-雷-2_attempt-1', '李-雷_attempt-1']);
  expect(files).toEqual({
    'question-5/text/submissions/Ada-Lovelace_ada_attempt-1/answer.txt': 'The best.\n',
    [`question-5/text/submissions/${folderOf('李 雷')}/answer.txt`]: '因为\n',
    [`question-5/text/submissions/${folderOf('李/雷')}/answer.txt`]: 'Twin.\n',
    [`question-6-send-parcel/javascript/submissions/${folderOf('李 雷')}/send.js`]: '// Li’s',
    'question-6-send-parcel/javascript/starter/send.js': expect.any(String),
  });
  expect(table.slice(0, 2)).toMatchObject([
    { Name: "'=Working", Attempt: 'In progress', Folder: '', 'Question 5': '' },
    { Login: 'ada', Attempt: 'Attempt 1', 'Question 1': 'An exchange', 'Question 6': 'No answer' },
  ]);
  expect(table.find((row) => row.Name === '李 雷')['Question 2']).toBe("'=1+1");
  expect(readme).toContain('5. Why acknowledge a message? (in question-5)');
  expect(JSON.stringify([files, readme])).not.toContain('sealed');

  expect((await unpacked(room, quiz, '?section=A')).table).toHaveLength(1);
  const trail = await (await database()).auditEntry.findMany({
    where: { assignmentId: quiz.id, action: 'assignment.export' },
  });
  expect(trail.map(({ summary }) => summary).sort()).toEqual([
    'Exported the submissions of 1 student in section A to “Midterm”.',
    'Exported the submissions of 3 students to “Midterm”.',
  ]);
});

test('a lab keeps its languages apart, and has each starter and read-only file once, as base code', async () => {
  const { room, dir } = await courseWithClass('', ['Ada', 'Bo', 'Cy', 'Di']);
  const [ada, bo, cy, di] = room.students;
  const inLab = (path) => join(dir, 'letters/labs/post-letter', path);
  writeFileSync(inLab('starter/names.js'), '// Given.');
  writeFileSync(inLab('starter/python/names.py'), '# Given.');
  writeFileSync(
    inLab('lab.ts'),
    readFileSync(inLab('lab.ts'), 'utf8').replace('story:', "readOnly: ['names.js'], story:"),
  );
  const starter = readFileSync(inLab('starter/send.js'), 'utf8');
  const lab = await assign(room, LETTER_LAB);
  const handIn = (who, answer) => sit(lab, who, { 'lab-post-letter': answer });
  await handIn(ada, { 'send.js': '// Ada', 'names.js': '// Given.', 'lib/aux.js': '// One', 'lib/AUX.js': '// Two' });
  await handIn(
    bo,
    withCode({ 'send.js': '// Not handed in.' }, 'python', { 'send.py': '# Bo', 'names.py': '# Given.' }),
  );
  await handIn(cy, { 'send.js': starter });
  appendFileSync(inLab('starter/send.js'), '// Later.\n');
  await takeLatestVersion(room.staff, lab, lab.snapshot);
  await handIn(di, { 'send.js': '// Di' });

  const { files } = await unpacked(room, lab);
  const inside = Object.entries(files).map(([path, text]) => [path.replace('question-1-post-letter/', ''), text]);
  expect(Object.fromEntries(inside)).toEqual({
    'javascript/submissions/Ada_attempt-1/send.js': '// Ada',
    'javascript/submissions/Ada_attempt-1/lib-aux.js': '// One',
    'javascript/submissions/Ada_attempt-1/lib-AUX-2.js': '// Two',
    'javascript/submissions/Di_attempt-1/send.js': '// Di',
    'javascript/starter/names.js': '// Given.',
    'javascript/starter/send.js': starter,
    'javascript/starter/send-2.js': `${starter}// Later.\n`,
    'python/submissions/Bo_attempt-1/send.py': '# Bo',
    'python/starter/names.py': '# Given.',
    'python/starter/send.py': readFileSync(inLab('starter/python/send.py'), 'utf8'),
  });
});

test('any name is safe on Windows, macOS and Linux, and differs from the others', () => {
  const kept = ['Zoë', 'Иван', 'محمد', 'अनन्या', '𠮷田'];
  expect([...kept, 'Zoe\u0308', 'con.x', '../..'].map((name) => safeName(name))).toEqual([
    ...kept,
    'Zoë',
    'con_.x',
    '',
  ]);
  const awkward = fc.constantFrom('NUL', 'nul.js', 'a', 'A', 'a-2', 'é', 'e\u0301', 'a. ', '-rf', '𠮷'.repeat(99));
  fc.assert(
    fc.property(fc.array(fc.oneof(awkward, fc.string({ unit: 'binary' }), fc.string())), (paths) => {
      const unique = uniqueNames();
      const names = paths.map((path) => unique(...safeFileName(path)));
      for (const name of names) {
        expect(name).not.toMatch(/[<>:"/\\|?*\s\p{C}]|^[.-]|\.$|^$|^nul(\.|$)/iu);
        expect(Buffer.byteLength(name)).toBeLessThan(256);
      }
      expect(new Set(names.map((name) => name.normalize('NFD').toLowerCase())).size).toBe(names.length);
    }),
    { seed: 1 },
  );
});

test('a zip is made only as it is read, and a failure breaks it off', async () => {
  let made = 0;
  async function* batches() {
    while (++made < 10) yield [{ path: `${made}.txt`, text: 'Text' }];
    throw new Error('The database went away.');
  }
  const reader = zipStream(batches()).getReader();
  await reader.read();
  await reader.cancel();
  expect(made).toBeLessThan(4);
  await expect(new Response(zipStream(batches())).arrayBuffer()).rejects.toThrow('went away');
});
