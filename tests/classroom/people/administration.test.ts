import { beforeAll, expect, test, vi } from 'vitest';
import { findAccounts } from '@/lib/classroom/accounts/directory.ts';
import { DISABLED } from '@/lib/classroom/accounts/disabled.ts';
import { siteNotices } from '@/lib/classroom/accounts/site-notices.ts';
import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { createQuiz, listQuizzes } from '@/lib/classroom/bank/quizzes.ts';
import { staffOf } from '@/lib/classroom/classes/access.ts';
import { previewCohort } from '@/lib/classroom/personal-data/cohort.ts';
import { signInLinkFor } from '@/lib/classroom/sso/sign-in-links.ts';
import { takeLatestVersion } from '@/lib/classroom/teaching/latest-version.ts';
import { database } from '@/lib/db/database.ts';
import { giveWay } from '@/lib/hosts/node/give-way.ts';
import { processWide } from '@/lib/hosts/node/process-wide.ts';
import { PASSWORD, visitor, withFreshSite } from '../../support/api.ts';
import { assign } from '../../support/assignments.ts';
import { sit } from '../../support/attempts.ts';
import { emptySeat, makeClass, person } from '../../support/classes.ts';

withFreshSite();

let administrator: Awaited<ReturnType<typeof person>>;
beforeAll(async () => {
  administrator = await person('Administrator', { role: 'administrator' });
});

const onAccount = (method, { viewer }, action = '', body = {}) =>
  administrator(method, `administration/accounts/${viewer.id}${action}`, body);
const disable = (who, isDisabled = true) => onAccount('PATCH', who, '', { isDisabled });
const routeOf = ({ body }) => `account${new URL(body.link).pathname}`;
const actionsIn = async (classId) =>
  (await (await database()).auditEntry.findMany({ where: { classId }, orderBy: { id: 'asc' } })).map(
    ({ action }) => action,
  );

test('any account is found, by its own words or its roster’s, and can be given a new password', async () => {
  const ours = await makeClass({ students: [{ name: 'Zoë Quux', externalId: 'S-4711' }] });
  const logins = async (query) => (await findAccounts(query)).accounts.map(({ login }) => login);
  for (const q of ['quux ZOE', 's-4711']) expect(await logins({ q })).toEqual([ours.students[0].viewer.login]);
  expect(await logins({ q: 'quux', show: 'disabled' })).toEqual([]);

  const link = routeOf(await onAccount('POST', ours.instructor, '/reset-link'));
  expect((await visitor()('POST', link, { password: PASSWORD })).status).toBe(200);
  expect((await ours.instructor('GET', 'progress')).status).toBe(401);
  expect(await actionsIn(ours.id)).toEqual(expect.arrayContaining(['account.reset-link', 'account.reset']));
  expect((await onAccount('POST', administrator, '/reset-link')).status).toBe(409);
});

test('a disabled account is told so at every way in, keeps its work, and comes back without its old sessions and links', async () => {
  const ours = await makeClass({ course: 'exam-hall', students: ['Ada'] });
  const [ada] = ours.students;
  const attempt = await sit(await assign(ours), ada, { why: 'Because.' }, { submit: false });
  const reset = routeOf(await onAccount('POST', ada, '/reset-link'));
  const signInLink = `account${await signInLinkFor(ada.viewer.login)}`;
  const signIn = (password = PASSWORD) => visitor()('POST', 'account/sign-in', { login: ada.viewer.login, password });
  await disable(ada);
  const replies = [
    await ada('GET', `attempts/${attempt.id}`),
    await ada('POST', `attempts/${attempt.id}/submit`, {}, { 'Warren-User': ada.viewer.id }),
    await signIn(),
    await visitor()('POST', reset, { password: 'battery staple' }),
    await visitor()('POST', signInLink),
    await visitor()('POST', `account/seat/${ada.seat.token}`, {}),
    await onAccount('POST', ada, '/reset-link'),
  ];
  expect(replies.map(({ body }) => body.message)).toEqual(replies.map(() => DISABLED));
  expect((await signIn('a stranger’s guess')).body.message).not.toBe(DISABLED);

  await disable(ada, false);
  expect([await ada('GET', 'progress'), await visitor()('POST', signInLink), await signIn()]).toMatchObject([
    { status: 401 },
    { status: 404 },
    { status: 200 },
  ]);
  expect(await (await database()).attempt.findUnique({ where: { id: attempt.id } })).toEqual(attempt);
  expect((await actionsIn(ours.id)).slice(-2)).toEqual(['account.disable', 'account.enable']);
});

test('a disabled instructor’s invitations end, and the last administrator cannot be disabled', async () => {
  const ours = await makeClass();
  const invitation = routeOf(await ours.instructor('POST', `classes/${ours.id}/invitations`, {}));
  await disable(ours.instructor);
  expect((await visitor()('POST', invitation, { account: { login: 'again', password: PASSWORD } })).status).toBe(404);
  expect([(await disable(administrator)).status, (await administrator('GET', 'progress')).status]).toEqual([409, 200]);
});

test('the links that an instructor made for a class end when they are taken off its staff', async () => {
  const [ours, leaver] = [await makeClass({ students: ['Ada'] }), await person('Leaver', { role: 'instructor' })];
  const [ada] = ours.students;
  await (await database()).user.update({ where: { id: ada.viewer.id }, data: { createdInClass: ours.id } });
  await ours.instructor('POST', `classes/${ours.id}/staff`, { login: leaver.viewer.login, role: 'instructor' });
  const invite = async (who) => routeOf(await who('POST', `classes/${ours.id}/invitations`, {}));
  const [theirs, kept] = [await invite(leaver), await invite(ours.instructor)];
  const reset = routeOf(await leaver('POST', `classes/${ours.id}/seats/${ada.seat.id}/reset-link`, {}));
  await ours.instructor('DELETE', `classes/${ours.id}/staff/${leaver.viewer.id}`);
  expect([
    await visitor()('POST', reset, { password: PASSWORD }),
    await leaver('POST', theirs, {}),
    await leaver('POST', kept, {}),
  ]).toMatchObject([{ status: 404 }, { status: 404 }, { status: 200 }]);
});

test('a leaver’s class, its quiz and their course still work for others after the leaver is erased', async () => {
  const [db, ours] = [await database(), await makeClass({ course: 'exam-hall', students: ['Ada'] })];
  const leaver = ours.instructor;
  const [successor, colleague] = [
    await person('Successor', { role: 'instructor' }),
    await person('Colleague', { role: 'instructor' }),
  ];
  const image = `${'a'.repeat(32)}.png`;
  const bank = ({ viewer }, id, prompt) =>
    db.bankQuestion.create({
      data: { ownerId: viewer.id, id, question: JSON.stringify({ id, type: 'open', prompt, solution: 'Any.' }) },
    });
  await Promise.all([
    bank(leaver, 'q', 'The leaver’s'),
    bank(leaver, 'unused', `See images/${image}`),
    bank(successor, 'q', 'Their own'),
  ]);
  await db.bankImage.create({ data: { ownerId: leaver.viewer.id, name: image, data: 'AA==', size: 1 } });
  const quizOf = ({ viewer }, owner?) =>
    createQuiz(viewer.id, {
      course: 'exam-hall',
      title: 'Quiz',
      plan: { items: [{ id: 'one', question: 'q', owner }] },
    });
  const source = { kind: 'quiz', from: 'bank', id: (await quizOf(leaver)).id };
  const [assignment] = [await assign(ours, source), await assign(ours, source)];
  await db.staff.create({ data: { classId: ours.id, userId: colleague.viewer.id, role: 'assistant' } });
  await db.bankShare.create({ data: { classId: ours.id, ownerId: leaver.viewer.id, canEdit: false } });
  await quizOf(colleague, leaver.viewer.id);
  await db.courseAuthor.create({ data: { course: 'exam-hall', userId: leaver.viewer.id } });

  const all = { classes: [ours.id], courses: ['exam-hall'] };
  const handOver = async ({ viewer }, what: object = all) =>
    (await onAccount('POST', leaver, '/hand-over', { to: viewer.login, ...what })).status;
  const promptsOf = async ({ viewer }) =>
    (await db.bankQuestion.findMany({ where: { ownerId: viewer.id }, orderBy: { id: 'asc' } })).map(
      ({ question }) => JSON.parse(question).prompt,
    );
  expect([await handOver(ours.students[0]), await handOver(leaver), await handOver(successor, {})]).toEqual([
    409, 409, 400,
  ]);
  expect([await handOver(successor, { ...all, courses: ['not-theirs'] }), await promptsOf(successor)]).toEqual([
    409,
    ['Their own'],
  ]);
  expect([await handOver(successor), await handOver(successor)]).toEqual([200, 409]);
  expect(await promptsOf(successor)).toEqual(['Their own', 'The leaver’s']);
  expect(await handOver(successor, { wholeBank: true })).toBe(200);
  expect((await administrator('POST', 'administration/people/erase', { who: leaver.viewer.login })).status).toBe(200);

  expect([(await promptsOf(successor)).length, (await listQuizzes(successor.viewer.id)).length]).toEqual([3, 1]);
  expect(await db.bankImage.findMany()).toMatchObject([{ ownerId: successor.viewer.id, data: 'AA==' }]);
  const staff = await staffOf(successor.viewer, ours.id, 'edit');
  expect(await takeLatestVersion(staff, await loadAssignment(assignment.id))).toEqual({ changed: false });
  expect([await promptsOf(colleague), (await listQuizzes(colleague.viewer.id))[0].plan.items]).toEqual([
    ['The leaver’s'],
    [{ id: 'one', question: 'q' }],
  ]);
  expect(await db.courseAuthor.findMany({ where: { user: { isAuthor: true } } })).toMatchObject([
    { userId: successor.viewer.id },
  ]);
  expect(await actionsIn(ours.id)).toContain('staff.hand-over');
});

test('erasing a cohort takes what its preview lists and no more, and is finished by repeating it after a crash', async () => {
  const db = await database();
  const [ours, theirs] = [
    await makeClass({ course: 'exam-hall', students: ['Gone One', 'Gone Two', 'Stays', 'Assists'] }),
    await makeClass(),
  ];
  const [one, two, stays, assists] = ours.students;
  await emptySeat(theirs.id, { name: 'Stays', userId: stays.viewer.id, removedAt: new Date() });
  await db.staff.create({ data: { classId: theirs.id, userId: assists.viewer.id, role: 'assistant' } });
  for (let seat = 0; seat < 12; seat++) await emptySeat(ours.id, { name: 'Gone Unclaimed' });
  const account = { login: 'gone-waiting', name: 'Gone Waiting', password: PASSWORD };
  await visitor()('POST', 'account/join', { code: ours.class.code, account });
  const learner = await person('Learner');
  await learner('POST', 'account/join', { code: ours.class.code });
  const assignment = await assign(ours);
  for (const who of [one, stays]) await sit(assignment, who, { why: 'Because.' });
  await onAccount('POST', two, '/reset-link');

  const preview = await previewCohort(ours.id);
  expect(preview).toMatchObject({ seats: 16, assignments: 1, attempts: 2, accountsKept: 2 });
  expect(preview.accounts.map(({ name }) => name)).toEqual(['Gone One', 'Gone Two', 'Gone Waiting']);
  const path = `administration/classes/${ours.id}`;
  const erase = async (seen = {}) =>
    (await administrator('DELETE', path, { title: 'Messaging', accounts: 3, ...seen })).status;
  const archive = async (isArchived) => (await administrator('PATCH', path, { isArchived })).status;
  expect([
    await erase(),
    await archive(true),
    await erase({ title: 'messaging' }),
    await erase({ accounts: 2 }),
  ]).toEqual([409, 200, 400, 409]);
  const before = await db.user.count();

  // It fails the first time that it gives way with some of the seats gone.
  await giveWay();
  const line = processWide<{ join(): Promise<void> }>('giveWay', () => expect.fail('Nothing has given way yet.'));
  const crash = vi.spyOn(line, 'join').mockImplementation(async () => {
    if ((await db.seat.count({ where: { classId: ours.id } })) < 16) throw new Error('Crashed');
  });
  expect(await erase().finally(() => crash.mockRestore())).toBe(500);
  expect([(await previewCohort(ours.id)).seats, await archive(false)]).toEqual([6, 409]);
  expect((await ours.instructor('DELETE', `classes/${ours.id}`, { title: 'Messaging' })).status).toBe(409);

  expect([await erase(), await erase()]).toEqual([200, 404]);
  expect(await db.user.count()).toBe(before - 3);
  for (const who of [stays, assists, learner, ours.instructor]) expect((await who('GET', 'progress')).status).toBe(200);
  expect(JSON.stringify([await db.auditEntry.findMany(), await db.seat.findMany()])).not.toContain('Gone');
  expect((await actionsIn(null)).filter((action) => action === 'class.erase')).toHaveLength(2);
});

test('the site’s notices are stored, and a change to one is audited', async () => {
  const notices = { privacy: '', contact: 'it@example.edu' };
  for (const _ of [1, 2]) await administrator('PUT', 'administration/notices', notices);
  expect(await siteNotices()).toEqual(notices);
  expect((await actionsIn(null)).filter((action) => action === 'site.notice')).toHaveLength(1);
});

// A build has several copies of each module. This comes last, since later imports get the second copy.
test('a disabled account is told so by a route, though another bundle was the first to read a session', async () => {
  const ada = await person('Ada');
  await disable(ada);
  vi.resetModules();
  const { POST } = await import('@/app/api/account/sign-in/route.ts');
  const body = JSON.stringify({ login: ada.viewer.login, password: PASSWORD });
  const reply = await POST(new Request('http://localhost', { method: 'POST', body }), { params: Promise.resolve({}) });
  expect([reply.status, await reply.json()]).toEqual([403, { message: DISABLED }]);
});
