import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { identitiesOf } from '@/lib/classroom/accounts/identity-list.ts';
import { resetLinkForLogin } from '@/lib/classroom/accounts/resets.ts';
import { endsWithBrowser } from '@/lib/classroom/accounts/session-length.ts';
import { signInLinkFor } from '@/lib/classroom/sso/sign-in-links.ts';
import { database } from '@/lib/db/database.ts';
import { checkSettings } from '@/lib/hosts/node/settings.ts';
import { WITHOUT_SSO } from '@/lib/hosts/node/sso-settings.ts';
import { TEACHER } from '../lti/platform.ts';
import { newBrowser, signedInAs, withLmsSite } from '../lti/site.ts';
import { PASSWORD } from '../support/api.ts';
import { emptySeat, makeClass, person } from '../support/classes.ts';
import { newKey, startProvider, visitProvider } from './provider.ts';

const site = withLmsSite();
const DISCOVERY = '/.well-known/openid-configuration';
let campus: Awaited<ReturnType<typeof startProvider>>;

function configure(settings) {
  for (const [name, value] of Object.entries<string>(settings)) vi.stubEnv(name, value);
}

beforeAll(async () => {
  campus = await startProvider('http://localhost');
});
beforeEach(() => configure(campus.settings));
afterEach(() => {
  configure({ ...WITHOUT_SSO, WARREN_URL: '' });
  Object.assign(campus, { spoil: {}, isDown: false });
  vi.useRealTimers();
});
afterAll(() => campus.stop());

function someone(claims: object = { name: 'Ada Lovelace' }) {
  const id = randomUUID();
  campus.people[id] = claims;
  return id;
}

const begin = (browser, next = '/classes') => browser.go('GET', `sso/start?${new URLSearchParams({ next })}`);

async function signOn(id: string, { browser = newBrowser(), next = undefined } = {}) {
  const begun = await begin(browser, next);
  const reply = begun.at ? await browser.go('GET', await visitProvider(begun.at, id)) : begun;
  return { ...reply, browser, choose: (choice) => browser('POST', 'account/sign-on', choice) };
}

async function signUp(id: string, options = {}) {
  const { browser, choose } = await signOn(id, options);
  return { browser, ...(await choose({ kind: 'new' })), viewer: await signedInAs(browser) };
}

const owning = ({ viewer }, password = PASSWORD) => ({ kind: 'password', login: viewer.login, password });

test('a person is known by subject and not by email or login, comes back to their page, and leaves no token', async () => {
  const claims = {
    name: 'Ada Lovelace',
    email: 'ada@example.edu',
    preferred_username: site.administrator.viewer.login,
  };
  const [ada, twin] = [someone(claims), someone(claims)];
  const first = await signUp(ada, { next: '/join/ABCD-EFGH' });
  expect([first.body, first.viewer]).toMatchObject([
    { next: '/join/ABCD-EFGH' },
    { name: claims.name, role: 'student' },
  ]);
  expect((await signUp(twin)).viewer.id).not.toBe(first.viewer.id);

  campus.people[ada] = { name: 'Ada King' };
  const again = await signOn(ada, { next: '/seat/abc' });
  expect([again.at, await signedInAs(again.browser)]).toEqual(['/seat/abc', first.viewer]);
  const accounts = await (await database()).account.findMany({ where: { userId: first.viewer.id } });
  expect(accounts).toMatchObject([
    { providerId: `oidc:${campus.issuer}`, accountId: ada, idToken: null, accessToken: null },
  ]);
  for (const next of ['//elsewhere.example', 'https://elsewhere.example', '/\\elsewhere', '/api/sso/start'])
    expect((await signOn(ada, { next })).at).toBe('/');
});

test('someone with no name is asked for one, and a profile of another subject is not used', async () => {
  campus.spoil['/me'] = () => ({ sub: 'another', name: 'Wrong' });
  const { browser, choose } = await signOn(someone());
  expect((await choose({ kind: 'new' })).status).toBe(400);
  await choose({ kind: 'new', name: 'Grace' });
  expect((await signedInAs(browser)).name).toBe('Grace');
});

test('an account is linked by its password and not by its session, until a reset', async () => {
  const [id, owner, browser] = [someone(), await person('Owner'), newBrowser()];
  await browser('POST', 'account/sign-in', owning(owner));
  const { at, choose } = await signOn(id, { browser });
  expect([at, (await choose({ kind: 'link' })).status, (await choose(owning(owner, 'a guess'))).status]).toEqual([
    '/sign-on',
    401,
    401,
  ]);
  const copy = browser.cookie();
  await choose(owning(owner));
  expect(await signedInAs((await signOn(id)).browser)).toEqual(owner.viewer);
  expect((await newBrowser()('POST', 'account/sign-on', { kind: 'new' }, { cookie: copy })).status).toBe(404);

  await newBrowser()('POST', `account${await resetLinkForLogin(owner.viewer.login)}`, { password: PASSWORD });
  expect((await signOn(id)).at).toBe('/sign-on');
});

test('after signing out, the provider is told to ask who is there', async () => {
  const [id, prompt] = [someone(), async (browser) => new URL((await begin(browser)).at).searchParams.get('prompt')];
  const { browser } = await signUp(id);
  await browser('POST', 'account/sign-out');
  expect(await prompt(browser)).toBe('login');
  await signOn(id, { browser });
  expect(await prompt(browser)).toBeNull();
});

test('where sign-up is closed, a new account takes a link or a code', async () => {
  const ours = await makeClass();
  const { token } = await emptySeat(ours.id, { name: 'Ada' });
  await site.administrator('PATCH', 'administration/site', { isSignUpOpen: false });
  const statuses = [];
  for (const next of ['/', '/seat/wrong', '/join/WRONG', `/seat/${token}`, `/join/${ours.class.code}`])
    statuses.push((await signUp(someone(), { next })).status);
  const { choose } = await signOn(someone());
  for (const code of ['wrong', ours.class.code]) statuses.push((await choose({ kind: 'new', code })).status);
  await site.administrator('PATCH', 'administration/site', { isSignUpOpen: true });
  expect(statuses).toEqual([403, 403, 403, 200, 200, 404, 200]);
});

describe('nobody is signed in, and the page says why, when', () => {
  let known: string;
  beforeAll(async () => {
    configure(campus.settings);
    known = someone();
    await signUp(known);
  });

  async function expectRefused({ browser, status, body }, words) {
    expect([status >= 400 && status < 500, body, await signedInAs(browser)]).toEqual([
      true,
      expect.stringMatching(words),
      null,
    ]);
  }

  test.each([
    [{ iss: 'https://elsewhere.example' }, /another issuer/],
    [{ aud: 'other' }, /another audience/],
    [{ aud: ['warren', 'other'], azp: 'other' }, /another audience/],
    [{ nonce: 'old' }, /lacks the nonce/],
    [{ nonce: undefined }, /lacks the nonce/],
    [{ exp: 1000 }, /clock may be wrong/],
    [{ exp: undefined }, /lacks .*exp/],
  ])('the ID token has %j', async (claims, words) => {
    campus.spoil['/token'] = campus.resigning(claims);
    await expectRefused(await signOn(known), words);
  });

  const unsigned = (token) => `${Buffer.from('{"alg":"none"}').toString('base64url')}.${token.split('.')[1]}.`;

  test.each([
    [
      'the ID token has another key',
      '/token',
      (body) => campus.resigning({}, newKey())(body),
      /signature that matches none/,
    ],
    ['it has no signature', '/token', (body) => ({ id_token: unsigned(body.id_token) }), /signature that matches none/],
    ['there is none', '/token', (body) => ({ ...body, id_token: undefined }), /prescribes, at “id_token”/],
    ['the issuer differs', DISCOVERY, (body) => ({ ...body, issuer: `${body.issuer}/` }), /must be the same/],
    [
      'an address is not safe',
      DISCOVERY,
      (body) => ({ ...body, authorization_endpoint: 'javascript:1' }),
      /at “authorization_endpoint”/,
    ],
  ])('%s', async (_, path, spoil, words) => {
    campus.spoil[path] = spoil;
    await expectRefused(await signOn(known), words);
  });

  test('the person cancels, the secret is wrong or the provider is down', async () => {
    await expectRefused(await signOn('', { next: '/join/AB' }), /access_denied.*sign-in\?next=%2Fjoin%2FAB/s);
    configure({ WARREN_OIDC_CLIENT_SECRET: 'wrong' });
    await expectRefused(await signOn(known), /invalid_client.*check WARREN_OIDC_CLIENT_ID/);
    campus.isDown = true;
    await expectRefused(await signOn(known), /Campus is not answering/);
  });

  test('the answer is another browser’s, another tab’s, used or old', async () => {
    const [browser, other] = [newBrowser(), newBrowser()];
    const answer = async () => visitProvider((await begin(browser)).at, known);
    const [first, second, third, fourth] = [await answer(), await answer(), await answer(), await answer()];
    const refused = async (who, path, words) => expectRefused({ browser: who, ...(await who.go('GET', path)) }, words);
    await refused(other, first, /has not begun this sign-in/);
    // PKCE ties a code to the trip that asked for it.
    await refused(browser, second.replace(/code=[^&]+/, /code=[^&]+/.exec(third)[0]), /invalid_grant/);
    expect((await browser.go('GET', first)).at).toBe('/classes');
    await browser('POST', 'account/sign-out');
    await refused(browser, first, /finished it already/);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 31 * 60_000 });
    await refused(browser, fourth, /last 30 minutes/);
  });
});

describe('as the only way in', () => {
  const onlyWay = () => configure({ WARREN_OIDC_ONLY: 'yes' });

  test('it closes every door that takes a password, and links and codes still seat people', async () => {
    const ours = await makeClass({ students: ['Old'] });
    const [[old], { token }] = [ours.students, await emptySeat(ours.id, { name: 'Ada' })];
    const reset = await resetLinkForLogin(old.viewer.login);
    const invitation = (await site.administrator('POST', 'administration/invitations', {})).body.link.split('/').at(-1);
    onlyWay();
    const account = { login: 'newcomer', password: PASSWORD };
    const replies = await Promise.all([
      newBrowser()('POST', 'account/sign-in', owning(old)),
      newBrowser()('POST', 'account/sign-up', account),
      newBrowser()('POST', `account${reset}`, account),
      newBrowser()('POST', `account/seat/${token}`, { account }),
      newBrowser()('POST', `account/invitation/${invitation}`, { account }),
      newBrowser()('POST', 'account/join', { account, code: ours.class.code }),
      old('POST', 'account/password', { password: PASSWORD, newPassword: PASSWORD }),
      ours.instructor('POST', `classes/${ours.id}/seats/${old.seat.id}/reset-link`),
    ]);
    expect(new Set(replies.map(({ body }) => body.message))).toEqual(
      new Set(['This site uses no passwords. People sign in with Campus.']),
    );

    const { browser, viewer } = await signUp(someone());
    expect((await browser('POST', `account/seat/${token}`, {})).body).toEqual({ next: `/classes/${ours.id}` });
    expect((await browser('DELETE', `account/identities/${(await identitiesOf(viewer))[0].id}`)).status).toBe(403);
  });

  test('an old password links its account once, and an LMS’s launch is then linked through the provider', async () => {
    const [id, owner, lms, browser] = [someone(), await person('Tess'), await site.register('canvas'), newBrowser()];
    onlyWay();
    await (await signOn(id)).choose(owning(owner));
    const asked = await browser.launch(lms, TEACHER, { course: lms.addCourse([TEACHER]).id });
    expect((await browser.answer(asked, 'account', { existing: owning(owner) })).status).toBe(401);

    const secret = browser.jar.get(`__Host-warren.lti.${asked.id}`);
    const post = (headers = {}) => browser.go('POST', `lti/launches/${asked.id}/sso`, { secret }, headers);
    const link = async () => browser.go('GET', await visitProvider((await post()).at, id));
    expect((await post({ 'Sec-Fetch-Site': 'cross-site' })).status).toBe(403);
    campus.spoil['/token'] = campus.resigning({ auth_time: 1000 });
    expect((await link()).body).toContain('did not confirm that you have just signed in');
    campus.spoil = {};
    expect((await link()).at).toBe(`/lti/${asked.id}/class`);
    expect(await identitiesOf(owner.viewer)).toHaveLength(2);
  });

  test('an LMS still signs its students in', async () => {
    onlyWay();
    const ada = { id: '7', role: 'student' } as const;
    const ours = await site.linked('canvas', [ada]);
    expect((await ours.open(ada)).at).toBe(`/classes/${ours.classId}`);
  });

  test('a link from the command line signs in once with the provider down, and can replace an identity', async () => {
    const [before, after, browser] = [someone(), someone(), newBrowser()];
    onlyWay();
    const { viewer, browser: old } = await signUp(before);
    const path = `account${await signInLinkFor(viewer.login)}`;
    campus.isDown = true;
    const asOthers = ['invitation', 'seat'].map((kind) => newBrowser()('POST', path.replace('sign-in', kind), {}));
    expect((await Promise.all(asOthers)).map(({ status }) => status)).toEqual([404, 404]);
    await browser('POST', path);
    expect([await signedInAs(browser), (await newBrowser()('POST', path)).status]).toEqual([viewer, 404]);

    campus.isDown = false;
    await (await signOn(after, { browser })).choose({ kind: 'link' });
    expect([await signedInAs((await signOn(after)).browser), (await signOn(before)).at, await signedInAs(old)]).toEqual(
      [viewer, '/sign-on', null],
    );
  });
});

test.each([
  [{ WARREN_OIDC_CLIENT_SECRET: '' }, 'needs WARREN_OIDC_CLIENT_SECRET'],
  [{ ...WITHOUT_SSO, WARREN_OIDC_ONLY: 'yes' }, 'needs WARREN_OIDC_ISSUER'],
  [{ WARREN_OIDC_ONLY: 'true' }, 'yes or no'],
  [{ WARREN_OIDC_ISSUER: 'http://login.invalid' }, 'https://'],
  [{ WARREN_OIDC_ISSUER: `https://login.invalid${DISCOVERY}` }, 'without /.well-known'],
  [{ WARREN_URL: '' }, 'needs WARREN_URL'],
])('the settings %j are refused at the start', (settings, words) => {
  configure(settings);
  expect(checkSettings).toThrow(words);
});

test('signing on follows the browser’s choice of a short session, and refuses a disabled account', async () => {
  const [ada, browser] = [someone(), newBrowser()];
  const { viewer } = await signUp(ada);
  browser.jar.set('warren-short-session', 'true');
  await signOn(ada, { browser });
  expect(await endsWithBrowser(new Headers({ cookie: browser.cookie() }))).toBe(true);

  await site.administrator('PATCH', `administration/accounts/${viewer.id}`, { isDisabled: true });
  const refused = await signOn(ada);
  expect([refused.status, refused.body]).toEqual([403, expect.stringContaining('has been disabled')]);
  expect(await signedInAs(refused.browser)).toBeNull();
});
