import { afterEach, expect, test, vi } from 'vitest';
import { countGuess } from '@/lib/classroom/accounts/guesses.ts';
import { takeShare } from '@/lib/classroom/accounts/shared-allowance.ts';
import { database } from '@/lib/db/database.ts';
import { PASSWORD, visitor, withFreshSite } from '../support/api.ts';
import { emptySeat, makeClass, person } from '../support/classes.ts';

withFreshSite();
afterEach(() => vi.useRealTimers());

const signIn = async (browser, { viewer }, more = {}) =>
  (await browser('POST', 'account/sign-in', { login: viewer.login, password: PASSWORD, ...more })).status;

/** As ten wrong passwords from a stranger do, without the time that checking them takes. */
async function lockOut({ viewer }) {
  for (let guess = 0; guess < 10; guess++) await countGuess(`password:${viewer.login}`, Infinity, '');
}

test('a browser that has signed in before gets past a stranger’s wrong passwords, for each who used it', async () => {
  const [ada, bo, mallory] = await Promise.all(['Ada', 'Bo', 'Mallory'].map((name) => person(name)));
  const shared = visitor();
  for (const who of [ada, bo]) await signIn(shared, who);
  await Promise.all([ada, bo].map(lockOut));
  expect([await signIn(visitor(), ada), await signIn(mallory, ada)]).toEqual([429, 429]);
  expect([await signIn(ada, ada), await signIn(shared, ada), await signIn(shared, bo)]).toEqual([200, 200, 200]);
  expect(await signIn(visitor(), ada)).toBe(429);
});

test('a known browser has a limit of its own', async () => {
  const ada = await person('Ada');
  const guesses = await Promise.all(Array.from({ length: 11 }, () => signIn(ada, ada, { password: 'wrong' })));
  expect(guesses.sort()).toEqual([...Array(10).fill(401), 429]);
  expect(await signIn(visitor(), ada)).toBe(200);
});

test('strangers cannot stop a change of password, after which only that browser is known', async () => {
  const [ada, thief] = [await person('Ada'), visitor()];
  await signIn(thief, ada);
  await lockOut(ada);
  const password = 'battery staple';
  expect((await ada('POST', 'account/password', { password: PASSWORD, newPassword: password })).status).toBe(200);
  expect([await signIn(thief, ada, { password }), await signIn(ada, ada, { password })]).toEqual([429, 200]);
});

test('a session with no device cookie gets one on signing out', async () => {
  const [ada, browser] = [await person('Ada'), visitor()];
  await browser('POST', 'account/sign-out', {}, { cookie: ada.cookie() });
  await lockOut(ada);
  expect(await signIn(browser, ada)).toBe(200);
});

test('staff unlock a student, with a code that outlasts further wrong passwords', async () => {
  const { id, assistant, students } = await makeClass({ students: ['Ada', 'Bo'] });
  const [ada, bo] = students;
  await Promise.all([ada, bo].map(lockOut));
  const { code } = (await assistant('POST', `classes/${id}/seats/${ada.seat.id}/unlock`)).body;
  expect(await signIn(visitor(), ada)).toBe(200);
  expect(await (await database()).auditEntry.count({ where: { seatId: ada.seat.id, action: 'account.unlock' } })).toBe(
    1,
  );

  await lockOut(ada);
  const unlockCode = code.toLowerCase();
  expect([
    await signIn(visitor(), ada, { unlockCode: 'AAAA-AAAA-AAAA' }),
    await signIn(visitor(), bo, { unlockCode }),
    await signIn(visitor(), ada, { unlockCode, password: 'wrong' }),
    await signIn(visitor(), ada, { unlockCode }),
  ]).toEqual([429, 429, 401, 200]);

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 30 * 60_000 });
  await lockOut(ada);
  expect(await signIn(visitor(), ada, { unlockCode })).toBe(429);
});

test('when strangers use up the site’s sign-ups and class codes, a personal link still works', async () => {
  const made = await makeClass();
  const resetsAt = new Date(Date.now() + 60_000);
  const { guesses } = await database();
  await guesses.deleteMany();
  await guesses.createMany({ data: ['sign-up', 'class-code'].map((target) => ({ target, count: 9999, resetsAt })) });
  const [browser, account] = [visitor(), { login: 'newcomer', password: PASSWORD }];
  expect((await browser('POST', 'account/sign-up', account)).status).toBe(429);
  expect((await browser('POST', 'account/join', { code: made.class.code, account })).status).toBe(429);
  const { token } = await emptySeat(made.id, { name: 'Newcomer' });
  expect((await browser('POST', `account/seat/${token}`, { account })).status).toBe(200);
  const newcomer = { viewer: account };
  await lockOut(newcomer);
  expect(await signIn(browser, newcomer)).toBe(200);
});

test('strangers use up only their own network’s share, and a busy site keeps some for the others', async () => {
  await (await database()).guesses.deleteMany();
  const taken = async (from, tries) => {
    const request = new Headers({ 'X-Forwarded-For': from });
    const share = () => takeShare({ target: 'test', max: 20, tooMany: 'Wait.' }, request);
    return (await Promise.allSettled(Array.from({ length: tries }, share))).filter(
      ({ status }) => status === 'fulfilled',
    ).length;
  };
  expect(await taken('2001:db8::1', 25)).toBe(20);
  // Neither another address of theirs nor a made-up first hop is another network.
  expect([await taken('[2001:0db8:0:7::2]:443', 1), await taken('192.0.2.9, 2001:db8::1', 1)]).toEqual([0, 0]);
  expect([await taken('192.0.2.1', 12), await taken('::ffff:192.0.2.1', 1)]).toEqual([10, 0]);
  expect([await taken('192.0.2.2', 3), await taken('2001:db8:1::1', 3)]).toEqual([1, 1]);
  expect(JSON.stringify(await (await database()).guesses.findMany())).not.toMatch(/192\.0|2001:/);
});

test('a network that has used up its sign-ups and class codes keeps no other out', async () => {
  const [{ guesses }, { code }] = [await database(), (await makeClass()).class];
  await guesses.deleteMany();
  const send = async (from, action, login) => {
    const account = { login, password: PASSWORD };
    return (await visitor()('POST', `account/${action}`, { ...account, code, account }, { 'x-forwarded-for': from }))
      .status;
  };
  const both = async (from, login) => [
    await send(from, 'sign-up', `${login}-1`),
    await send(from, 'join', `${login}-2`),
  ];
  await both('192.0.2.66', 'stranger');
  await guesses.updateMany({ where: { target: { startsWith: 'sign-up' } }, data: { count: 600 } });
  await guesses.updateMany({ where: { target: { startsWith: 'class-code' } }, data: { count: 2000 } });
  expect([await both('192.0.2.66', 'again'), await both('192.0.2.7', 'honest')]).toEqual([
    [429, 429],
    [200, 200],
  ]);
});
