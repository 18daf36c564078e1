import { afterEach, expect, test, vi } from 'vitest';
import { auth } from '@/lib/classroom/accounts/auth.ts';
import { resetLinkForLogin } from '@/lib/classroom/accounts/resets.ts';
import { administratorLink } from '@/lib/classroom/enrolment/invitations.ts';
import { auditTrail } from '@/lib/classroom/gradebook/audit-trail.ts';
import { database } from '@/lib/db/database.ts';
import { PASSWORD, visitor, withFreshSite } from '../../support/api.ts';
import { assign, MIDTERM } from '../../support/assignments.ts';
import { markBody, sit } from '../../support/attempts.ts';
import { emptySeat, makeClass, person } from '../../support/classes.ts';
import { edit } from '../../support/edits.ts';

withFreshSite();
afterEach(() => vi.useRealTimers());

const HOUR_MS = 3_600_000;
const sessionCookies = ({ headers }) => headers.getSetCookie().filter((cookie) => cookie.includes('.session_token='));

test('a common password is refused wherever one is set, and one that was set before still signs in', async () => {
  const [db, ada, made, password] = [await database(), await person('Ada'), await makeClass(), '12345678'];
  const account = { login: 'newcomer', password };
  const reset = await resetLinkForLogin(ada.viewer.login);
  for (const [path, body] of [
    [await administratorLink(), { account }],
    [`/seat/${(await emptySeat(made.id, { name: 'New' })).token}`, { account }],
    ['/join', { code: made.class.code, account }],
    [reset, { password }],
    ['/password', { password: PASSWORD, newPassword: password }],
  ]) {
    expect((await ada('POST', `account${path}`, body)).body.message, `${path}`).toContain('people guess');
  }
  const hash = await (await (await auth()).$context).password.hash(password);
  await db.account.updateMany({ where: { userId: ada.viewer.id }, data: { password: hash } });
  expect((await visitor()('POST', 'account/sign-in', { login: ada.viewer.login, password })).status).toBe(200);

  expect((await ada('POST', 'account/password', { password, newPassword: PASSWORD })).status).toBe(200);
  expect((await visitor()('POST', `account${reset}`, { password: PASSWORD })).status).toBe(404);
});

test('a session that ends with the browser stays so when it is renewed or replaced, and lasts a day unused', async () => {
  const [{ viewer }, browser] = [await person('Ada'), visitor()];
  const short = [expect.not.stringMatching(/Max-Age|Expires/i)];
  const later = (hours) => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + hours * HOUR_MS });
  const signIn = { login: viewer.login, password: PASSWORD };
  expect(
    sessionCookies(await browser('POST', 'account/sign-in', signIn, { cookie: 'warren-short-session=true' })),
  ).toEqual(short);
  // From here on the browser no longer sends its choice.
  for (const hours of [20, 20]) {
    later(hours);
    expect(sessionCookies(await browser('GET', 'progress'))).toEqual(short);
  }
  const change = { password: PASSWORD, newPassword: PASSWORD };
  expect(sessionCookies(await browser('POST', 'account/password', change, { 'user-agent': 'Any' }))).toEqual(short);
  const stored = await (await database()).session.findMany({ where: { userId: viewer.id } });
  expect(stored).toMatchObject([{ ipAddress: null, userAgent: null }]);
  expect((await browser('POST', 'account/password', { ...change, password: 'not it' })).status).toBe(403);
  later(25);
  expect((await browser('GET', 'progress')).status).toBe(401);
});

test('a session is long unless its owner says otherwise, and is renewed while it is used', async () => {
  const [ada, long] = [await person('Ada'), [expect.stringContaining('Max-Age=2592000')]];
  const choose = async (endsWithBrowser) => sessionCookies(await ada('PUT', 'account/session', { endsWithBrowser }));
  expect([await choose(true), await choose(false)]).toEqual([[expect.not.stringContaining('Max-Age')], long]);
  expect(sessionCookies(await ada('GET', 'progress'))).toEqual([]);
  for (const days of [20, 20]) {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + days * 24 * HOUR_MS });
    expect(sessionCookies(await ada('GET', 'progress'))).toEqual(long);
  }
});

test('a new name reaches its owner’s marks and no roster, and erasing follows the id', async () => {
  const [db, ours] = [await database(), await makeClass({ course: 'exam-hall', students: ['Ada', 'Bo'] })];
  const { assistant, instructor, students } = ours;
  const rename = async (who, name) => (await who('PUT', 'account/name', { name })).status;
  const assignment = await assign(ours);
  for (const [index, marker] of [assistant, instructor].entries()) {
    const attempt = await sit(assignment, students[index], { why: 'Because.' });
    await marker('PUT', `classes/${ours.id}/attempts/${attempt.id}/marks/why`, markBody(attempt, 3, 3));
  }
  const markers = async () =>
    (await db.mark.findMany({ orderBy: { attemptId: 'asc' } })).map(({ markerName }) => markerName);

  expect(await rename(students[0], 'Bo')).toBe(200);
  expect(await db.seat.findUnique({ where: { id: students[0].seat.id } })).toMatchObject({ name: 'Ada' });
  for (const name of ['', '\u200B', '\u202EadA']) expect(await rename(assistant, name)).toBe(400);
  expect(await rename(assistant, 'ÍNSTRUC\u200Btor')).toBe(409);
  expect([await rename(assistant, 'Xavier First'), await rename(assistant, 'Xavier Second')]).toEqual([200, 200]);
  expect(await markers()).toEqual(['Xavier Second', 'Instructor']);
  const [newest] = (await auditTrail(ours.staff, { page: 1 })).rows;
  expect(newest).toMatchObject({
    actorLogin: assistant.viewer.login,
    summary: expect.stringContaining('Xavier First'),
  });

  const asker = await person('Asker');
  await asker('POST', 'account/join', { code: ours.class.code });
  expect(await rename(asker, 'Ada')).toBe(409);

  await db.user.update({ where: { id: assistant.viewer.id }, data: { name: 'Instructor' } });
  const administrator = await person('Administrator', { role: 'administrator' });
  await administrator('POST', 'administration/people/erase', { who: assistant.viewer.login });
  expect(await markers()).toEqual(['An erased person', 'Instructor']);
  expect(JSON.stringify(await db.auditEntry.findMany())).not.toContain('Xavier');
});

test('people’s own export has a score only once it is released, and never a verdict, a secret or a classmate', async () => {
  const [db, ours] = [await database(), await makeClass({ course: 'exam-hall', students: ['Zelda', 'Yorick'] })];
  const [zelda, yorick] = ours.students;
  const assignment = await assign(ours, MIDTERM);
  const path = `classes/${ours.id}/assignments/${assignment.id}`;
  await edit(ours.instructor, path, { scores: 'held', answers: 'held', solutions: 'held' });
  await sit(assignment, yorick, { why: 'By a classmate' });
  const attempt = await sit(assignment, zelda, { why: 'My own words' });
  await ours.assistant(
    'PUT',
    `classes/${ours.id}/attempts/${attempt.id}/marks/why`,
    markBody(attempt, 3, 2.25, { comment: 'Said by staff' }),
  );
  await ours.assistant('PUT', `${path}/overrides/${zelda.seat.id}`, {
    points: 7.75,
    excused: false,
    comment: 'Said by staff',
    revision: 0,
  });
  const place = { userId: zelda.viewer.id, course: 'c' };
  const answers = JSON.stringify([{ path: 'q', answer: 'A guess', correct: true }]);
  await db.moduleTest.create({
    data: {
      ...place,
      paper: 'p',
      module: 'M',
      lessons: '[]',
      answers,
      passed: true,
      fromGuest: false,
      judgedAt: new Date(),
    },
  });
  await db.studioDraft.create({
    data: { ...place, path: 'quiz.yaml', text: 'A former author’s keys', base: '', revision: 1 },
  });

  const { password } = await db.account.findFirst({ where: { userId: zelda.viewer.id } });
  const { token } = await db.session.findFirst({ where: { userId: zelda.viewer.id } });
  const never = ['Yorick', 'By a classmate', 'former author', 'sealed-key', password, token, zelda.seat.token];
  const released = ['Said by staff', 'My own words', ':7.75', ':2.25'];
  const exported = async (words) => {
    const text = JSON.stringify((await zelda('POST', 'account/export')).body);
    return words.filter((word) => text.includes(word));
  };
  expect(await exported(['A guess', 'correct', ...released, ...never])).toEqual(['A guess']);
  await edit(ours.instructor, path, { scores: 'released' });
  expect(await exported([...released, ...never])).toEqual(released);
});
