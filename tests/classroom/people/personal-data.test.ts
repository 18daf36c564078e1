import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { stageRoot } from '@/lib/authoring/studio/stage.ts';
import { resetLinkForLogin } from '@/lib/classroom/accounts/resets.ts';
import { PERSONAL_ROWS } from '@/lib/classroom/personal-data/tables.ts';
import { database } from '@/lib/db/database.ts';
import { Prisma } from '@/lib/db/generated/client.ts';
import { modelOf } from '@/lib/db/tables.ts';
import { dataDir } from '@/lib/hosts/node/settings.ts';
import { visitor, withFreshSite } from '../../support/api.ts';
import { assign } from '../../support/assignments.ts';
import { markBody, sit } from '../../support/attempts.ts';
import { emptySeat, makeClass, person, seatedStudent } from '../../support/classes.ts';
import { edit } from '../../support/edits.ts';

withFreshSite();

const TABLES = Object.keys(Prisma.ModelName);
const PERSONAL = TABLES.filter((name) => PERSONAL_ROWS[name]);

const FIND_IN_FILES = `const [, dir, word] = process.argv;
for (const name of fs.readdirSync(dir, { recursive: true })) {
  const file = path.join(dir, name);
  if (fs.statSync(file).isFile() && fs.readFileSync(file, 'latin1').toLowerCase().includes(word)) console.log(name);
}`;

let administrator: Awaited<ReturnType<typeof person>>;
beforeAll(async () => {
  administrator = await person('Administrator', { role: 'administrator' });
});

const ask = (action, who) => administrator('POST', `administration/people/${action}`, { who });

async function everything() {
  const db = await database();
  const tables = TABLES.map(async (name) => [name, await modelOf(db, { name, key: [] }).findMany({})]);
  return Object.fromEntries(await Promise.all(tables));
}

async function fillLms({ viewer: { id: userId, name }, seat }, classId) {
  const [db, expiresAt] = [await database(), new Date()];
  const lms = { id: 'p', name: 'LMS', product: 'other', issuer: 'i', clientId: 'c', deployments: '[]', origins: '[]' };
  const create = { ...lms, authorizationUrl: 'a', tokenUrl: 't', keysUrl: 'k' };
  await db.ltiPlatform.upsert({ where: { id: 'p' }, create, update: {} });
  const course = { id: 'c', classId, platformId: 'p', deployment: 'd', contextId: 'c', title: 'Course' };
  const columns = { create: { id: 'total', url: 'u', source: 'total', label: 'Total' } };
  await db.ltiCourse.upsert({ where: { id: 'c' }, create: { ...course, columns }, update: {} });
  const scores = { create: { columnId: 'total', points: 1, maxPoints: 100 } };
  await db.ltiMember.create({ data: { courseId: 'c', subject: name, name, seatId: seat.id, scores } });
  await db.ltiInvitation.create({ data: { tokenHash: name, userId, expiresAt } });
  const launch = { id: userId, platformId: 'p', secretHash: 's', nonce: 'n', message: name };
  await db.ltiLaunch.create({ data: { ...launch, userId, expiresAt } });
}

/** Gives a seated student a row in every table that can hold one, with their name in all that they wrote. */
async function fill(who, ours, assignment, theirs) {
  const db = await database();
  const { id: userId, name, login } = who.viewer;
  const [place, text, now] = [{ userId, course: 'c' }, JSON.stringify(`By ${name}`), new Date()];
  const onSeat = { assignmentId: assignment.id, seatId: who.seat.id };
  const { id: attemptId } = await sit(assignment, who, { why: `By ${name}` });
  await edit(ours.instructor, `classes/${ours.id}/seats/${who.seat.id}`, { name, section: 'Evening' });
  await visitor()('POST', 'account/sign-in', { login, password: 'a wrong guess' });
  await resetLinkForLogin(login);
  await db.guesses.updateMany({ data: { resetsAt: new Date(Date.now() + 3_600_000) } });
  await db.lessonProgress.create({ data: { ...place, lesson: 'l' } });
  const answer = { requestId: 'a', quiz: 'q', quizVersion: 'v', question: 'q', answer: text, answeredAt: now };
  await db.practiceAnswer.create({ data: { ...place, ...answer } });
  const taken = { paper: 'p', module: 'M', lessons: '[]', answers: text, passed: true, fromGuest: false };
  await db.moduleTest.create({ data: { ...place, ...taken, judgedAt: now } });
  await db.courseFinish.create({ data: { ...place, finishedAt: now, modules: '[]', hiddenLessons: 0 } });
  await db.reviewAnswer.create({ data: { ...place, quiz: 'q', question: 'q', answeredAt: now, correct: false } });
  await db.draft.create({ data: { ...place, lab: 'l', language: 'javascript', files: text, revision: 'r' } });
  const submission = { requestId: 'a', course: 'c', lab: 'l', language: 'javascript', files: text, seed: 1 };
  await db.submission.createMany({ data: [{ userId }, { attemptId }].map((owner) => ({ ...submission, ...owner })) });
  await db.staff.create({ data: { classId: theirs.id, userId, role: 'assistant' } });
  await db.joinRequest.create({ data: { classId: theirs.id, userId, knownAs: name } });
  await db.extension.create({ data: onSeat });
  await db.override.create({ data: { ...onSeat, comment: `For ${name}`, revision: 1 } });
  await db.mark.create({ data: { attemptId, question: 'why', comment: `For ${name}`, markerName: 'M', revision: 1 } });
  await db.attemptBrowser.create({ data: { attemptId, hash: name, enteredAt: new Date() } });
  const onLab = { id: who.seat.id, seatId: who.seat.id, userId, lab: 'l' };
  const counts = { runs: 1, failedRuns: 1, failedInARow: 1, mostGoalsMet: 0, hints: 0, misses: '{}', missed: '[]' };
  const latestRun = { create: { language: 'javascript', files: text, seed: 1 } };
  await db.labActivity.create({ data: { ...onLab, ...counts, lastReport: 'r', activeAt: now, latestRun } });
  await db.labComment.create({ data: { ...onLab, labTitle: 'Lab', text: `For ${name}` } });
  await db.bankQuestion.create({ data: { ownerId: userId, id: 'q', question: text } });
  await db.bankImage.create({ data: { ownerId: userId, name: 'a.png', data: text, size: 1 } });
  await db.bankShare.create({ data: { ownerId: userId, classId: theirs.id, canEdit: false } });
  await db.bankQuiz.create({ data: { ownerId: userId, course: 'c', title: name, plan: '{}' } });
  await db.courseAuthor.create({ data: place });
  await db.carriedProgress.create({ data: { ...place, isFinal: true } });
  await db.studioDraft.create({ data: { ...place, path: 'p', text, base: '', revision: 1 } });
  await db.studioVersion.create({ data: { course: 'c', path: 'p', text: 'Old.', authorId: userId, replacedBy: name } });
  await fillLms(who, ours.id);
}

test('every table is accounted for, and none that points at a person is passed over', () => {
  expect(Object.keys(PERSONAL_ROWS).sort()).toEqual(TABLES.toSorted());
  const pointsAtPerson = (name) =>
    Object.keys(Prisma[`${name}ScalarFieldEnum`]).some((field) => /^(user|owner|actor|seat|attempt)Id$/.test(field));
  expect(TABLES.filter((name) => pointsAtPerson(name) && !PERSONAL.includes(name))).toEqual([]);
});

test('an export has all of one person and nothing of another, and erasing leaves only the other', async () => {
  const ours = await makeClass({ course: 'exam-hall', students: ['Zelda Quux', 'Yorick Plugh'] });
  const [[zelda, yorick], theirs, assignment] = [ours.students, await makeClass(), await assign(ours)];
  for (const who of ours.students) await fill(who, ours, assignment, theirs);

  const { body } = await ask('export', zelda.viewer.login.toUpperCase());
  // A new table fails here until `fill` gives it a row, and so shows below that it is erased too.
  expect(PERSONAL.filter((name) => body.tables[name].length === 0)).toEqual([]);
  expect(body.tables.Submission).toHaveLength(2);
  const before = await everything();
  const secrets = [
    ...before.Account.map(({ password }) => password),
    ...[...before.Session, ...before.Seat].map(({ token }) => token),
    ...before.OneTimeLink.map(({ tokenHash }) => tokenHash),
  ];
  expect([...secrets, 'Yorick'].filter((text) => JSON.stringify(body).includes(text))).toEqual([]);

  const { AuditEntry: _, ...kept } = (await ask('export', yorick.viewer.login)).body.tables;
  expect((await ask('erase', zelda.viewer.login)).body.summary).toContain('an account and 1 seat');
  const after = await everything();
  const traces = new RegExp(`zelda|${zelda.viewer.id}|${body.tables.Attempt[0].id}`, 'i');
  expect(TABLES.filter((name) => traces.test(JSON.stringify(after[name])))).toEqual([]);
  expect((await ask('export', yorick.viewer.login)).body.tables).toMatchObject(kept);
  expect((await zelda('GET', 'progress')).status).toBe(401);
  const actions = after.AuditEntry.filter(({ actorId }) => actorId === administrator.viewer.id);
  expect(actions.map(({ action, classId }) => `${action} ${classId}`)).toEqual(
    expect.arrayContaining(['person.export null', 'person.erase null', `person.erase ${ours.id}`]),
  );
});

test('the marks that an erased assistant gave stay, without their name', async () => {
  const [db, ours] = [await database(), await makeClass({ course: 'exam-hall', students: ['Ada'] })];
  const marker = await person('Xavier Marker');
  await db.staff.create({ data: { classId: ours.id, userId: marker.viewer.id, role: 'assistant' } });
  const attempt = await sit(await assign(ours), ours.students[0], { why: 'Because.' });
  await marker('PUT', `classes/${ours.id}/attempts/${attempt.id}/marks/why`, markBody(attempt, 3, 3));
  await ask('erase', marker.viewer.login);
  expect(await db.mark.findMany({ where: { attemptId: attempt.id } })).toMatchObject([{ credit: 1 }]);
  expect(JSON.stringify(await everything())).not.toMatch(/xavier/i);
});

test('someone who is only on a roster is found by their email address', async () => {
  const ours = await makeClass();
  await emptySeat(ours.id, { name: 'Wanda Roster', email: 'Wanda@example.edu' });
  expect((await ask('export', 'wanda@example.edu')).body.tables.Seat).toMatchObject([{ name: 'Wanda Roster' }]);
  await ask('erase', 'wanda@example.edu');
  expect(JSON.stringify(await everything())).not.toMatch(/wanda/i);
  expect((await ask('erase', 'wanda@example.edu')).status).toBe(404);
});

test('an account and a free seat with its address are erased one at a time, each by its own name', async () => {
  const [db, ours, theirs] = [await database(), await makeClass(), await makeClass()];
  const email = 'family@example.edu';
  const { viewer } = await seatedStudent(ours.id, { name: 'Vera Twice', email });
  const sibling = await emptySeat(theirs.id, { name: 'Victor Twice', email: email.toUpperCase() });

  const { tables, doubtfulSeats } = (await ask('export', viewer.login)).body;
  expect([tables.User.length, tables.Seat.length, doubtfulSeats]).toEqual([1, 1, 1]);
  expect((await ask('erase/preview', viewer.login)).body).toEqual({
    person: `Vera Twice (${viewer.login})`,
    holdings: 'an account and 1 seat',
    seats: [`Vera Twice (${email}) in “Messaging”`],
    doubtful: [`Victor Twice (${email}) in “Messaging”`],
  });
  expect((await ask('export', email)).body.tables).toMatchObject({ User: [], Seat: [{ id: sibling.id }] });
  await ask('erase', email);
  expect(await db.seat.findMany({ where: { name: { endsWith: 'Twice' } } })).toMatchObject([{ userId: viewer.id }]);
  const { status, body } = await ask('erase', email);
  expect([status, body.message]).toEqual([404, expect.stringContaining(`held by Vera Twice (${viewer.login})`)]);

  const another = await emptySeat(theirs.id, { name: 'Vera Twice', email });
  await ask('erase', viewer.login);
  expect(await db.seat.findMany({ where: { name: { endsWith: 'Twice' } } })).toMatchObject([{ id: another.id }]);
});

test('a login name that is an address gives no claim to a seat', async () => {
  const [db, ours] = [await database(), await makeClass()];
  const email = 'una@example.edu';
  await emptySeat(ours.id, { name: 'Una Owner', email });
  await db.user.update({ where: { id: (await person('Una Owner')).viewer.id }, data: { username: email } });
  expect((await ask('export', email)).body).toMatchObject({ tables: { Seat: [] }, doubtfulSeats: 1 });
});

test('an erased name is in no file: not in the database’s free pages or log, nor in a draft’s preview', async () => {
  const { viewer } = await person('Quentin Lingers', { isAuthor: true });
  const root = stageRoot(viewer.id, { course: { dir: 'course' }, folder: 'lesson' });
  mkdirSync(root, { recursive: true });
  writeFileSync(join(root, 'lesson.mdx'), 'By Quentin Lingers');
  // Another process reads them, since closing a database's file here would drop SQLite's locks on it.
  const filesNamingThem = () =>
    execFileSync(process.execPath, ['-e', FIND_IN_FILES, dataDir(), 'lingers'], { encoding: 'utf8' });
  expect(filesNamingThem()).toContain('lesson.mdx');
  await ask('erase', viewer.login);
  expect(filesNamingThem()).toBe('');
});

test('neither the administrator nor a class’s only instructor can be erased', async () => {
  const { instructor } = await makeClass();
  expect((await ask('erase', administrator.viewer.login)).status).toBe(409);
  expect((await ask('erase', instructor.viewer.login)).body.message).toContain('only instructor of “Messaging”');
});
