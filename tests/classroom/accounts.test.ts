import { afterEach, expect, test, vi } from 'vitest';
import { PASSWORD, student, visitor, withFreshSite } from '../support/api.ts';

withFreshSite();
afterEach(() => vi.useRealTimers());

const signIn = (login, password = PASSWORD, call = visitor()) => call('POST', 'account/sign-in', { login, password });

test('a class of 30 behind one address signs up and signs in at once', { timeout: 180_000 }, async () => {
  const logins = Array.from({ length: 30 }, (_, seat) => `seat-${seat}`);
  await Promise.all(logins.map((login) => student(login)));
  const replies = await Promise.all(logins.map((login) => signIn(login)));
  expect(replies.map(({ status }) => status)).toEqual(logins.map(() => 200));
});

test('guessing is limited for each account, for a minute', async () => {
  await Promise.all([student('target'), student('bystander')]);
  const guesses = await Promise.all(Array.from({ length: 12 }, (_, guess) => signIn('target', `wrong ${guess}`)));
  expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), 429, 429]);
  expect((await signIn('bystander')).status).toBe(200);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 61_000 });
  expect((await signIn('target')).status).toBe(200);
});

test('a login name ignores case and spacing, and may be an address or in any script', async () => {
  await Promise.all([student('Zoë.K@uni.example'), student('李明')]);
  expect((await signIn(' ZOE\u0308.k@uni.example ')).status).toBe(200);
  expect((await signIn('李明')).status).toBe(200);
  expect(await signIn('nobody')).toEqual(await signIn('李明', 'wrong password'));
});

test('two people racing for one login name get one account', async () => {
  const signUp = () => visitor()('POST', 'account/sign-up', { login: 'popular', password: PASSWORD });
  const replies = await Promise.all([signUp(), signUp()]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test.each([
  [{ login: 'two words', password: PASSWORD }, 'no spaces'],
  [{ login: 'x', password: PASSWORD }, '2 to 100'],
  [{ login: 'fine', password: 'short' }, '8 to 128'],
  [{ login: 'fine', password: '12345678' }, 'people guess'],
  [{ login: 'fine', password: 'PassWord1' }, 'people guess'],
  [{ login: 'fine', password: 'zzzzzzzzzzzzz' }, 'people guess'],
  [{ login: 'Long.Login', password: 'LONG.login' }, 'same as the login name'],
  [{ password: PASSWORD }, 'login:'],
  ['{"login":', 'not JSON'],
])('sign-up refuses %j', async (body, message) => {
  const reply = await visitor()('POST', 'account/sign-up', body);
  expect(reply).toEqual({ status: 400, body: { message: expect.stringContaining(message) } });
});

test('a new password signs other browsers out, and signing out ends this session', async () => {
  const [here, elsewhere] = [await student('mover'), visitor()];
  await signIn('mover', PASSWORD, elsewhere);
  const change = (password) => here('POST', 'account/password', { password, newPassword: 'battery staple' });
  expect((await change('not it')).status).toBe(403);
  expect((await change(PASSWORD)).status).toBe(200);
  expect((await elsewhere('GET', 'progress')).status).toBe(401);
  expect((await here('GET', 'progress')).status).toBe(200);
  await here('POST', 'account/sign-out');
  expect((await here('GET', 'progress')).status).toBe(401);
  expect((await signIn('mover', 'battery staple')).status).toBe(200);
});

test('a session needs its signature, and ends after thirty days', async () => {
  const cookie = (await student('signed')).cookie();
  const statusWith = async (sent) => (await visitor()('GET', 'progress', undefined, { cookie: sent })).status;
  const [token, signature] = [cookie.slice(0, cookie.lastIndexOf('.')), cookie.slice(cookie.lastIndexOf('.'))];
  const anothers = (await student('other')).cookie();
  for (const forged of [token, `${token}.`, `${token}.é`, token + anothers.slice(anothers.lastIndexOf('.'))]) {
    expect(await statusWith(forged), forged).toBe(401);
  }
  expect(await statusWith(`theme=dark; ${token}${signature}`)).toBe(200);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 31 * 86_400_000 });
  expect(await statusWith(cookie)).toBe(401);
});
