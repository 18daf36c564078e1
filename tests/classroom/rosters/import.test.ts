import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { askToJoin, listRequests } from '@/lib/classroom/enrolment/joining.ts';
import { listSeats } from '@/lib/classroom/enrolment/seats.ts';
import { database } from '@/lib/db/database.ts';
import { PASSWORD, upload, visitor, withFreshSite } from '../../support/api.ts';
import { assign } from '../../support/assignments.ts';
import { makeClass } from '../../support/classes.ts';
import { edit } from '../../support/edits.ts';

withFreshSite();

async function classWith(file, options?) {
  const made = await makeClass(options);
  const send = (path) => async (text, options?) =>
    (await made.instructor('POST', `classes/${made.id}/${path}`, upload(text, options))).body;
  const preview = send('roster/preview');
  const save = async (text, options?) => send('roster')(text, { revision: (await preview(text)).revision, ...options });
  await save(file);
  return { ...made, preview, save, seats: () => listSeats(made.staff) };
}

const FIRST = 'Name,ID,Email,Section\nAda Lovelace,001,ada@example.edu,A\nAlan Turing,002,alan@example.edu,A';

test('importing again changes only what changed, and a preview changes nothing', async () => {
  const { preview, save, seats } = await classWith(FIRST);
  const before = await seats();
  // No emails this time, and a spreadsheet has eaten the zeros.
  const second = 'ID;Name;Section\n1;Ada King;B\n2;Alan Turing;A\n3;Grace Hopper;B';
  expect(await preview(second)).toMatchObject({
    added: [{ name: 'Grace Hopper' }],
    changed: [{ changes: 'name from “Ada Lovelace” to “Ada King”, and section from “A” to “B”' }],
    unchanged: 1,
  });
  expect(await seats()).toEqual(before);
  await Promise.all([save(second), save(second)]);
  expect(await seats()).toMatchObject([
    { ...before[0], name: 'Ada King', section: 'B' },
    before[1],
    { externalId: '3' },
  ]);
});

test('an import whose preview is out of date saves nothing, and gives the preview as it is now', async () => {
  const { id, instructor, preview, save, seats } = await classWith(FIRST);
  const second = `${FIRST}\nGrace Hopper,003,grace@example.edu,B`;
  const { revision } = await preview(second);
  const [ada] = await seats();
  await edit(instructor, `classes/${id}/seats/${ada.id}`, { section: 'Evening' });

  const { saved, theirs } = await save(second, { revision });
  expect([saved, theirs.changed]).toMatchObject([false, [{ changes: 'section from “Evening” to “A”' }]]);
  expect(await seats()).toMatchObject([{ section: 'Evening' }, { section: 'A' }]);

  // What the file does not touch may change freely.
  await edit(instructor, `classes/${id}/seats/${ada.id}`, { extraTime: 2 });
  for (const _ of ['first', 'repeated']) expect((await save(second, { revision: theirs.revision })).saved).toBe(true);
  expect(await seats()).toMatchObject([{ section: 'A', extraTime: 2 }, { section: 'A' }, { section: 'B' }]);
});

test('a class that is read and written in several parts gets every student once, and every change', async () => {
  const file = (count, domain) =>
    ['Name,ID,Email', ...Array.from({ length: count }, (_, n) => `Zoë O'Neil,${n},s${n}@${domain}`)].join('\n');
  const { id, preview, save, seats } = await classWith(file(1201, 'old.example'));
  const second = file(1000, 'new.example');
  const { revision, missing } = await preview(second);
  expect(missing).toHaveLength(201);
  await save(second, { revision, remove: missing.map((seat) => seat.id) });

  const emails = (await seats()).flatMap((seat) => (seat.isRemoved ? [] : `${seat.externalId} ${seat.email}`));
  expect(emails.sort()).toEqual(Array.from({ length: 1000 }, (_, n) => `${n} s${n}@new.example`).sort());
  const audited = async (action) => (await database()).auditEntry.count({ where: { classId: id, action } });
  expect([await audited('seat.change'), await audited('seat.remove')]).toEqual([1000, 201]);
});

test('a student is removed only when asked, keeps their work, and comes back with it', async () => {
  const made = await classWith(FIRST, { course: 'exam-hall', students: [{ name: 'Grace Hopper', externalId: '003' }] });
  const [grace] = made.students;
  const db = await database();
  await db.override.create({
    data: { assignmentId: (await assign(made)).id, seatId: grace.seat.id, points: 9, revision: 1 },
  });
  expect((await made.preview(FIRST)).missing).toMatchObject([{ id: grace.seat.id }]);
  expect((await made.preview(`${FIRST}\nGrace Hopper,003,not an address,A`)).missing).toEqual([]);
  expect(await made.save(FIRST, { remove: [grace.seat.id] })).toMatchObject({ saved: true });
  expect((await made.seats()).map(({ isRemoved }) => isRemoved)).toEqual([false, false, true]);
  expect((await grace('POST', 'account/join', { code: made.class.code })).body.message).toContain('was removed');
  expect(await made.save('Name,ID\nGrace Hopper,003')).toMatchObject({ saved: true });
  expect(await made.seats()).toHaveLength(3);
  expect(await db.seat.findUnique({ where: { id: grace.seat.id }, include: { overrides: true } })).toMatchObject({
    userId: grace.viewer.id,
    removedAt: null,
    overrides: [{ points: 9 }],
  });
});

test('a row never takes over someone else’s seat', async () => {
  const { preview } = await classWith(`${FIRST}\nWei Li,004,,A\nWei Li,005,,B`);
  const reasons = async (file) => (await preview(file)).bad.map(({ reason }) => reason);
  expect(await reasons('ID,Name\n1,Grace Hopper')).toEqual([expect.stringContaining('Ada Lovelace, who seems to be')]);
  expect(await reasons('ID,Name,Email\n001,Ada Lovelace,alan@example.edu')).toEqual([
    expect.stringContaining('Alan Turing has'),
  ]);
  expect(await reasons('Name\nWei Li')).toEqual([expect.stringContaining('Several students')]);
  expect((await preview('Name,ID\nWei Li,006')).added).toHaveLength(1);
});

test('a 120-row Canvas file with no emails goes from import, through joining by code, to an export with its ids', async () => {
  const given = 'Ada Björn Chloé Dev Eun Farid Gao Hana Ivo José'.split(' ');
  const family = "Abe Brandão Cruz Diallo Erdős Fox Gupta Haas Ito Juhl Kim O'Neil".split(' ');
  const rows = Array.from({ length: 120 }, (_, at) => {
    const name = `${family[at % 12]}, ${given[Math.floor(at / 12)]}`;
    return [name, `${9000 + at}`, `${at + 1}`.padStart(7, '0'), `u${at}`, `Section ${at % 3}`];
  });
  const file = [
    'Student,ID,SIS User ID,SIS Login ID,Section,Midterm (4711)',
    '    Points Possible,,,,,12',
    ...rows.map(([name, ...ids]) => `"${name}",${ids},`),
  ].join('\r\n');
  const made = await classWith(file, { course: 'exam-hall' });
  const db = await database();
  const { code } = made.class;

  // They give their id, their id without its zeros, or their login. Most have an account, as hashing is slow.
  const joins = rows.map(async ([written, , id, login], at) => {
    const [name, knownAs] = [
      written.split(', ').reverse().join(' '),
      [id, `${Number(id)}`, login.toUpperCase()][at % 3],
    ];
    const username = `joiner-${at}`;
    if (at < 6)
      return visitor()('POST', 'account/join', {
        code,
        knownAs,
        account: { name, login: username, password: PASSWORD },
      });
    const user = await db.user.create({ data: { id: username, name, username, email: `${username}@warren.invalid` } });
    return askToJoin({ code, knownAs, viewer: { ...user, login: username } });
  });
  await Promise.all(joins);
  const approve = (await listRequests(made.staff)).filter(({ isClear }) => isClear);
  expect(approve).toHaveLength(120);
  expect((await made.assistant('POST', `classes/${made.id}/requests`, { approve })).status).toBe(200);

  // Each score follows from the account, so it lands in the right row only if the account got the right seat.
  const scoreOf = (at) => at / 10;
  const assignment = await assign(made, undefined, { title: 'Midterm' });
  const data = (await made.seats()).map(({ id, account }) => ({
    assignmentId: assignment.id,
    seatId: id,
    points: scoreOf(Number(account.login.split('-')[1])),
    revision: 1,
  }));
  await db.override.createMany({ data });
  const exported = await made.instructor('POST', `classes/${made.id}/export`, upload(file));
  const [titles, , ...students] = parse(exported.body);
  expect(titles).toEqual(parse(file)[0]);
  expect(students.map((row) => [...row.slice(0, 5), Number(row[5])])).toEqual(
    rows.map((row, at) => [...row, scoreOf(at)]),
  );
});
