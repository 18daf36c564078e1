import { parse } from 'csv-parse/sync';
import { describe, expect, test, vi } from 'vitest';
import { noteListening, reachOf } from '@/lib/classroom/accounts/address.ts';
import { viewerOf } from '@/lib/classroom/accounts/session.ts';
import { administratorLink } from '@/lib/classroom/enrolment/invitations.ts';
import { database } from '@/lib/db/database.ts';
import { PASSWORD, visitor, withFreshSite } from '../../support/api.ts';
import { emptySeat, makeClass, person } from '../../support/classes.ts';

withFreshSite();

const routeOf = (link) => `account${new URL(link, 'http://localhost').pathname}`;

async function follow(link, login) {
  const call = visitor();
  const { status } = await call('POST', routeOf(link), { account: { login, password: PASSWORD } });
  return { call, status, viewer: await viewerOf(new Headers({ cookie: call.cookie() })) };
}

const trail = async (classId) =>
  (await (await database()).auditEntry.findMany({ where: { classId }, orderBy: { id: 'asc' } })).map(
    ({ action }) => action,
  );

test('each start has a new link until one is used, and a race makes one administrator', async () => {
  const [earlier, latest] = [await administratorLink(), await administratorLink()];
  expect((await follow(earlier, 'early')).status).toBe(404);
  const racers = await Promise.all([follow(latest, 'racer-1'), follow(latest, 'racer-2')]);
  expect(racers.map(({ viewer }) => viewer?.role).sort()).toEqual(['administrator', undefined]);
  expect(await (await database()).user.count({ where: { username: { startsWith: 'racer' } } })).toBe(1);
  expect(await administratorLink()).toBeUndefined();
});

test('nobody signs up with a role, and closed sign-up still lets an invitation in', async () => {
  const eve = visitor();
  await eve('POST', 'account/sign-up', { login: 'eve', password: PASSWORD, role: 'administrator', isAuthor: true });
  expect(await viewerOf(new Headers({ cookie: eve.cookie() }))).toMatchObject({ role: 'student', isAuthor: false });

  const administrator = await person('Administrator', { role: 'administrator' });
  await administrator('PATCH', 'administration/site', { isSignUpOpen: false });
  expect((await visitor()('POST', 'account/sign-up', { login: 'late', password: PASSWORD })).status).toBe(403);
  const { link } = (await administrator('POST', 'administration/invitations', {})).body;
  expect((await follow(link, 'eve')).status).toBe(409);
  expect((await follow(link, 'teacher')).viewer.role).toBe('instructor');
  expect((await follow(link, 'second')).status).toBe(404);
  await administrator('PATCH', 'administration/site', { isSignUpOpen: true });
});

test('an invitation expires, does not make a student staff of their own class, and sets no password', async () => {
  const { id, instructor, students } = await makeClass({ students: ['Ada'] });
  const { link } = (await instructor('POST', `classes/${id}/invitations`, {})).body;
  expect((await students[0]('POST', routeOf(link), {})).status).toBe(409);
  expect((await visitor()('POST', routeOf(link).replace('invitation', 'reset'), { password: PASSWORD })).status).toBe(
    404,
  );
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 15 * 86_400_000 });
  const late = await follow(link, 'tardy').finally(() => vi.useRealTimers());
  expect(late.status).toBe(404);
  expect((await follow(link, 'helper')).viewer.role).toBe('student');
  expect((await instructor('DELETE', `classes/${id}/staff/${instructor.viewer.id}`)).status).toBe(409);
});

test('a personal link seats one person, and unlinking replaces it', async () => {
  const { id, instructor, assistant } = await makeClass();
  const seat = await emptySeat(id, { name: '=HYPERLINK("x")', externalId: '007' });
  const download = async () => parse((await instructor('GET', `classes/${id}/roster/links`)).body)[1];
  const row = await download();
  const link = row.at(-1);
  expect(row).toEqual(['\'=HYPERLINK("x")', '', '', '007', '', 'no', `http://localhost/seat/${seat.token}`]);

  expect((await assistant('POST', routeOf(link), {})).status).toBe(409);
  const racers = await Promise.all([follow(link, 'claim-1'), follow(link, 'claim-2')]);
  expect(racers.map(({ status }) => status).sort()).toEqual([200, 409]);
  await assistant('DELETE', `classes/${id}/seats/${seat.id}/account`, {
    holder: racers.find(({ viewer }) => viewer).viewer.login,
  });
  expect((await racers.find(({ viewer }) => viewer).call('POST', routeOf(link), {})).status).toBe(404);
  expect((await follow((await download()).at(-1), 'claim-3')).status).toBe(200);
  expect((await trail(id)).filter((action) => action.startsWith('seat'))).toEqual([
    'seat.claim',
    'seat.unlink',
    'seat.claim',
  ]);
});

describe('an instructor’s reset link', () => {
  async function setUp() {
    const made = await makeClass({ students: ['Ada'] });
    const issue = (seat) => made.instructor('POST', `classes/${made.id}/seats/${seat.id}/reset-link`);
    const use = (link) => visitor()('POST', routeOf(link), { password: 'battery staple' });
    return { ...made, ada: made.students[0], issue, use };
  }

  test('works once, signs the old browser out, and is audited', async () => {
    const { id, ada, issue, use } = await setUp();
    const [replaced, { body }] = [await issue(ada.seat), await issue(ada.seat)];
    const statuses = [
      await use(replaced.body.link),
      await use(body.link),
      await use(body.link),
      await ada('GET', 'progress'),
    ];
    expect(statuses.map(({ status }) => status)).toEqual([404, 200, 404, 401]);
    const signIn = async (password) =>
      (await visitor()('POST', 'account/sign-in', { login: ada.viewer.login, password })).status;
    expect([await signIn(PASSWORD), await signIn('battery staple')]).toEqual([401, 200]);
    expect((await trail(id)).slice(-2)).toEqual(['account.reset-link', 'account.reset']);
  });

  test('is only for a plain student account made through the class, even after it was issued', async () => {
    const { id, ada, instructor, issue, use } = await setUp();
    const [outsider, seat] = [await person('Outsider'), await emptySeat(id, { name: 'Outsider' })];
    await instructor('PUT', `classes/${id}/seats/${seat.id}/account`, { login: outsider.viewer.login });
    expect((await issue(seat)).status).toBe(403);

    const db = await database();
    const where = { id: ada.viewer.id };
    const { link } = (await issue(ada.seat)).body;
    const staffOf = { create: { classId: (await makeClass()).id, role: 'assistant' } };
    for (const power of [{ role: 'instructor' }, { isAuthor: true }, { staffOf }]) {
      await db.user.update({ where, data: { role: 'student', isAuthor: false, ...power } });
      expect([(await issue(ada.seat)).status, (await use(link)).status]).toEqual([403, 404]);
    }
  });
});

test.each([
  ['127.0.0.1', 'http://localhost:3000', 'loopback'],
  ['::1', 'http://[::1]:3000', 'loopback'],
  ['0.0.0.0', 'http://localhost:3000', 'local-links'],
  ['0.0.0.0', 'http://192.0.2.7:3000', 'anyone'],
  ['127.0.0.1', 'https://warren.example.edu', 'anyone'],
])('listening on %s with links to %s is %s', async (host, origin, reach) => {
  await noteListening(host, origin);
  expect(reachOf(origin)).toBe(reach);
});
