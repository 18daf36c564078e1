import { beforeAll, describe, expect, test, vi } from 'vitest';
import { identitiesOf } from '@/lib/classroom/accounts/identity-list.ts';
import { resetLinkForLogin } from '@/lib/classroom/accounts/resets.ts';
import { classChoices } from '@/lib/classroom/lti/launch/link-class.ts';
import { forgetExpired } from '@/lib/classroom/lti/launch/login.ts';
import { loadVisit } from '@/lib/classroom/lti/launch/visit.ts';
import { listPlatforms } from '@/lib/classroom/lti/platforms/platforms.ts';
import { takeTurn } from '@/lib/classroom/lti/sync/turn.ts';
import { database } from '@/lib/db/database.ts';
import { PASSWORD, visitor } from '../support/api.ts';
import { assign, MIDTERM } from '../support/assignments.ts';
import { sit } from '../support/attempts.ts';
import { makeClass, person, seatedStudent } from '../support/classes.ts';
import { edit } from '../support/edits.ts';
import { LINKING, LTI, newKey, students, TEACHER, type User } from './platform.ts';
import { NEW_CLASS, newBrowser, signedInAs, withLmsSite } from './site.ts';

const site = withLmsSite();
const ADA: User = { id: '7', role: 'student', name: 'Ada Lovelace', email: 'ada@example.edu', login: 'ada' };
const FRAME = { 'Sec-Fetch-Dest': 'iframe' };

const secretOf = (browser, id) => browser.jar.get(`__Host-warren.lti.${id}`);
const owning = ({ viewer }, password = PASSWORD) => ({ existing: { login: viewer.login, password } });

describe('a launch that is not right', () => {
  let ours: Awaited<ReturnType<typeof site.linked>>;
  beforeAll(async () => {
    ours = await site.linked('canvas', [ADA]);
  });
  const visit = () => ({ course: ours.course.id });

  const card = async () => (await listPlatforms()).find(({ id }) => id === ours.lms.id);

  async function expectRefused(browser, { status, body }, words) {
    expect([status >= 400 && status < 500, body]).toEqual([true, expect.stringMatching(words)]);
    expect(await signedInAs(browser)).toBeNull();
  }

  test.each([
    ['audience', { aud: 'another-tool' }, /audience is “another-tool”, and the client id/],
    ['party', { azp: 'another-tool' }, /audience is “another-tool”/],
    ['issuer', { iss: 'https://elsewhere.example' }, /issuer is “https:..elsewhere.example”/],
    ['deployment', { [`${LTI}deployment_id`]: '<b>9' }, /deployment “&lt;b&gt;9” is not registered/],
    ['nonce', { nonce: 'old' }, /nonce is not the one/],
    ['expiry', { exp: Math.floor(Date.now() / 1000) - 30 }, /expired \d+ seconds ago.*clocks/],
    ['lack of an expiry', { exp: undefined }, /claim “exp” is missing/],
    ['lack of a subject', { sub: undefined }, /does not say who you are/],
    ['lack of a course', { [`${LTI}context`]: undefined }, /names no course/],
    ['version', { [`${LTI}version`]: '1.1' }, /not LTI 1.3/],
    [
      'return address',
      {
        [`${LTI}message_type`]: 'LtiDeepLinkingRequest',
        [`${LINKING}deep_linking_settings`]: { deep_link_return_url: 'javascript:1' },
      },
      /deep_link_return_url/,
    ],
  ])('is refused for its %s, and the administrator is told why', async (_, change, words) => {
    const browser = newBrowser();
    await expectRefused(browser, await browser.launch(ours.lms, ADA, visit(), change), words);
    const { refusal, untracedRefusal } = await card();
    expect(('aud' in change || 'iss' in change ? untracedRefusal : refusal).replace('<b>', '&lt;b&gt;')).toMatch(words);
  });

  test('from a stranger replaces no refusal of the LMS’s, and leaves none of their words', async () => {
    const browser = newBrowser();
    await browser.launch(ours.lms, ADA, visit(), { nonce: 'old' });
    await browser.launch(ours.lms, ADA, visit(), {}, { ...newKey(), kid: ours.lms.key.kid });
    const { state } = await browser.logIn(ours.lms, ADA, visit());
    await browser.go('POST', 'lti/launch', { state, error: 'Phone this number' });
    expect(await card()).toMatchObject({
      refusal: expect.stringContaining('nonce'),
      untracedRefusal: expect.stringContaining('signature matches none'),
    });
  });

  test('is refused for a signature by another key, or for none', async () => {
    const [browser, other] = [newBrowser(), newKey()];
    for (const key of [other, { ...other, kid: ours.lms.key.kid }]) {
      await expectRefused(
        browser,
        await browser.launch(ours.lms, ADA, visit(), {}, key),
        /signature matches none.*\/keys/,
      );
    }
    const form = await browser.logIn(ours.lms, ADA, visit());
    const id_token = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${form.id_token.split('.')[1]}.`;
    await expectRefused(browser, await browser.go('POST', 'lti/launch', { ...form, id_token }), /signature/);
  });

  test('is refused for its state: one never given out, one too old, or one of another browser', async () => {
    const [browser, other] = [newBrowser(), newBrowser()];
    const form = await browser.logIn(ours.lms, ADA, visit());
    await expectRefused(browser, await browser.go('POST', 'lti/launch', { ...form, state: 'x' }), /state is not one/);
    await expectRefused(other, await other.go('POST', 'lti/launch', form), /did not begin the launch/);
    const { ltiLaunch } = await database();
    await ltiLaunch.update({ where: { id: form.state }, data: { expiresAt: new Date(Date.now() - 1) } });
    await expectRefused(browser, await browser.go('POST', 'lti/launch', form), /state is not one/);
    await forgetExpired();
    expect(await ltiLaunch.count({ where: { id: form.state } })).toBe(0);
  });

  test('counts once, even when it arrives twice at the same moment, and after signing out', async () => {
    const browser = newBrowser();
    const form = await browser.logIn(ours.lms, ADA, visit());
    const both = await Promise.all([1, 2].map(() => browser.go('POST', 'lti/launch', form)));
    expect(both.map(({ status }) => status).sort()).toEqual([303, 401]);
    await browser('POST', 'account/sign-out');
    await expectRefused(browser, await browser.go('POST', 'lti/launch', form), /used already, and a replay is refused/);
    await expectRefused(browser, await browser.go('GET', `lti/launches/${form.state}/enter`), /expired/);
  });

  test('is refused when its LMS is not registered', async () => {
    const browser = newBrowser();
    const login = { ...ours.lms.login(ADA, visit()), client_id: 'other' };
    await expectRefused(
      browser,
      await browser.go('POST', 'lti/login', login),
      /No LMS is registered with.*client id “other”/,
    );
  });

  test('is not what a list of audiences makes it, nor a new key of the LMS', async () => {
    const { clientId } = ours.lms;
    ours.lms.key = newKey();
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 4000 });
    const reply = await newBrowser().launch(ours.lms, ADA, visit(), { aud: [clientId, 'other'], azp: clientId });
    vi.useRealTimers();
    expect(reply.at).toBe(`/classes/${ours.classId}`);
  });
});

test('a student is signed in, seated and at the assignment, with no password and no question', async () => {
  const ours = await site.linked('moodle', [ADA]);
  const { id } = await ours.place();
  const { at, browser } = await ours.open(ADA, 0);
  const viewer = await signedInAs(browser);
  expect([at, viewer]).toMatchObject([`/assignments/${id}`, { name: 'Ada Lovelace', role: 'student' }]);
  expect(await ours.seatOf(ADA)).toMatchObject({ userId: viewer.id, email: ADA.email, login: 'ada' });
  const session = browser.jar.get('warren.session_token');
  await ours.open(ADA, 0, browser);
  expect([browser.jar.get('warren.session_token'), await ours.roster()]).toEqual([session, ['Ada Lovelace']]);
  expect((await visitor()('POST', 'account/sign-in', { login: viewer.login, password: '' })).status).toBe(401);
});

test('two tabs at once make one account and one seat, even for someone with no name', async () => {
  const nameless: User = { id: 'a1b2c3d4-e5', role: 'student' };
  const ours = await site.linked('canvas', [nameless]);
  const tabs = await Promise.all([ours.open(nameless), ours.open(nameless)]);
  const [first, second] = await Promise.all(tabs.map(({ browser }) => signedInAs(browser)));
  expect([first.id, await ours.roster()]).toEqual([second.id, ['Person a1b2c3d4']]);
});

test('a person is known by issuer and subject, and not by email address or login', async () => {
  const [ours, theirs] = [await site.linked('canvas', [ADA]), await site.linked('canvas', [ADA])];
  const [here, there] = [
    await signedInAs((await ours.open(ADA)).browser),
    await signedInAs((await theirs.open(ADA)).browser),
  ];
  expect(here.id).not.toBe(there.id);
  const renamed = newBrowser();
  await renamed.launch(ours.lms, ADA, { course: ours.course.id }, { email: 'new@example.edu', name: 'Ada King' });
  expect((await signedInAs(renamed)).id).toBe(here.id);
});

test('from a frame, a launch goes on in a window that only Warren’s own page can open', async () => {
  const ours = await site.linked('moodle', [ADA]);
  const [frame, window] = [newBrowser(), newBrowser()];
  const { at: lms } = await frame.go('POST', 'lti/login', ours.lms.login(ADA, { course: ours.course.id }), FRAME);
  const form = await ours.lms.authorize(new URL(lms).searchParams);
  expect((await frame.go('POST', 'lti/launch', form, FRAME)).at).toBe(`/lti/${form.state}`);
  const [path, secret] = [`lti/launches/${form.state}`, secretOf(frame, form.state)];
  expect((await window.go('GET', `${path}/enter`)).status).toBe(404);
  expect((await window.go('POST', `${path}/open`, { secret }, { 'Sec-Fetch-Site': 'cross-site' })).status).toBe(403);
  for (const _press of [1, 2])
    expect((await window.go('POST', `${path}/open`, { secret })).at).toBe(`/classes/${ours.classId}`);
  expect((await newBrowser().go('POST', `${path}/open`, { secret })).status).toBe(404);
});

test('a frame that keeps no cookie at all gets a link to a new window, before the LMS’s hint is used', async () => {
  const ours = await site.linked('moodle', [ADA]);
  const login = ours.lms.login(ADA, { course: ours.course.id });
  const { body } = await newBrowser().go('POST', 'lti/login', login, { ...FRAME, cookie: '' });
  const [window, [, path]] = [newBrowser(), /href="\/api\/(.*?)" target="_blank"/.exec(body)];
  const { at } = await window.go('GET', path.replaceAll('&amp;', '&'));
  const form = await ours.lms.authorize(new URL(at).searchParams);
  expect((await window.go('POST', 'lti/launch', form)).at).toBe(`/classes/${ours.classId}`);
});

describe('an account that is already here', () => {
  test('is linked by its password, and not by being signed in', async () => {
    const [ours, owner, browser] = [
      await site.linked('canvas', [ADA, ...students(1)]),
      await person('Ada'),
      newBrowser(),
    ];
    await browser('POST', 'account/sign-in', owning(owner).existing);
    const asked = await ours.open(ADA, undefined, browser);
    expect(asked.at).toBe(`/lti/${asked.id}/account`);
    expect((await browser.answer(asked, 'account', owning(owner, 'a guess'))).status).toBe(401);
    expect((await browser.answer(asked, 'account', owning(owner))).at).toBe(`/classes/${ours.classId}`);
    expect((await signedInAs((await ours.open(ADA)).browser)).id).toBe(owner.viewer.id);

    // The next person at that computer gets an account of their own.
    await ours.open(students(1)[0], undefined, browser);
    expect((await signedInAs(browser)).name).toBe('Student 0');

    const [{ id }] = await identitiesOf(owner.viewer);
    await owner('DELETE', `account/identities/${id}`);
    expect((await ours.open(ADA)).at).toMatch(/\/account$/);
  });

  test('loses, at a reset, what an intruder linked to it, and sends them no more scores', async () => {
    const intruder: User = { id: '8', role: 'student', name: 'Mallory' };
    const [ours, browser] = [await site.linked('canvas', [intruder]), newBrowser()];
    const victim = await seatedStudent(ours.classId, { name: 'Victim' });
    await browser.answer(await ours.open(intruder, undefined, browser), 'account', owning(victim));
    expect((await signedInAs(browser)).id).toBe(victim.viewer.id);
    await visitor()('POST', `account${await resetLinkForLogin(victim.viewer.login)}`, { password: PASSWORD });
    await sit(await ours.place({ title: 'Test' }), victim);
    await ours.turn();
    await ours.open(intruder, undefined, browser);
    expect([await signedInAs(browser), ours.book.points('Test')]).toEqual([null, {}]);
  });

  test('keeps the seat that it holds, and the person cannot have a second one', async () => {
    const ours = await site.linked('canvas', [ADA]);
    const holder = await seatedStudent(ours.classId, { name: 'Lovelace, Ada', email: ADA.email });
    const { browser, ...asked } = await ours.open(ADA);
    expect([asked.at, await signedInAs(browser)]).toEqual([`/lti/${asked.id}/account`, null]);
    expect((await browser.answer(asked, 'account')).status).toBe(409);
    await browser.answer(asked, 'account', owning(holder));
    expect([(await ours.seatOf(ADA)).id, await ours.roster()]).toEqual([holder.seat.id, ['Lovelace, Ada']]);
  });

  test('brings its own seat, in place of one that the roster made', async () => {
    const [ours, browser] = [await site.linked('canvas', [ADA]), newBrowser()];
    const holder = await seatedStudent(ours.classId, { name: 'A. King' });
    await ours.turn();
    await browser('POST', 'account/sign-in', owning(holder).existing);
    await browser.answer(await ours.open(ADA, undefined, browser), 'account', owning(holder));
    expect([(await ours.seatOf(ADA)).id, await ours.roster()]).toEqual([holder.seat.id, ['A. King']]);
    const addressed = await (await database()).seat.findMany({ where: { classId: ours.classId, email: ADA.email } });
    expect(addressed.map(({ id }) => id)).toEqual([holder.seat.id]);
  });
});

test('an account with no password can be unlocked, cannot be unlinked, and gets one by a reset link', async () => {
  const ours = await site.linked('canvas', [ADA]);
  const { browser } = await ours.open(ADA);
  const [viewer, seat] = [await signedInAs(browser), await ours.seatOf(ADA)];
  const path = `classes/${ours.classId}/seats/${seat.id}`;
  expect(await ours.teacher('POST', `${path}/unlock`)).toEqual({ status: 200, body: { code: null } });
  expect((await ours.teacher('POST', `${path}/reset-link`)).status).toBe(403);
  expect((await browser('POST', 'account/password', { password: '', newPassword: PASSWORD })).status).toBe(403);
  expect((await browser('DELETE', `account/identities/${(await identitiesOf(viewer))[0].id}`)).status).toBe(409);
  for (const _ of [1, 2])
    await visitor()('POST', `account${await resetLinkForLogin(viewer.login)}`, { password: PASSWORD });
  expect((await signedInAs((await ours.open(ADA)).browser)).id).toBe(viewer.id);
  expect((await visitor()('POST', 'account/sign-in', owning({ viewer }).existing)).status).toBe(200);
});

describe('linking a course', () => {
  test('is for its instructor, and nobody gets an account before that', async () => {
    const others = (['student', 'assistant', 'observer'] as const).map((role) => ({ id: role, role }));
    const [lms, { user }] = [await site.register('canvas'), await database()];
    const [{ id: course }, before] = [lms.addCourse(others), await user.count()];
    for (const each of others) expect((await newBrowser().launch(lms, each, { course })).status).toBe(403);
    expect(await user.count()).toBe(before);
  });

  test('takes a class that the instructor has, once, and no other’s', async () => {
    const [lms, ours, theirs, browser] = [
      await site.register('moodle'),
      await makeClass(),
      await makeClass(),
      newBrowser(),
    ];
    const [first, second] = [lms.addCourse([TEACHER]), lms.addCourse([TEACHER])];
    const asked = await browser.answer(
      await browser.launch(lms, TEACHER, { course: first.id }),
      'account',
      owning(ours.instructor),
    );
    expect((await browser.answer(asked, 'class', { kind: 'existing', classId: theirs.id })).status).toBe(404);
    const choice = { kind: 'existing', classId: ours.id };
    expect((await browser.answer(asked, 'class', choice)).at).toBe(`/teach/${ours.id}`);
    const again = await browser.answer(await browser.launch(lms, TEACHER, { course: second.id }), 'class', choice);
    expect(again.body.message).toContain('linked to another course');
  });

  test('makes no instructor of Moodle’s non-editing teacher, nor of anyone if the administrator says so', async () => {
    const assistant: User = { id: '4', role: 'assistant' };
    for (const [user, trustsTeachers] of [
      [assistant, 'yes'],
      [TEACHER, 'no'],
    ] as const) {
      const [lms, browser] = [await site.register('moodle', { trustsTeachers }), newBrowser()];
      const asked = await browser.answer(
        await browser.launch(lms, user, { course: lms.addCourse([user]).id }),
        'account',
      );
      expect((await browser.answer(asked, 'class', NEW_CLASS)).status).toBe(403);
      expect((await loadVisit(asked.id, secretOf(browser, asked.id))).owner.role).toBe('student');
    }
  });

  test('that was copied in the LMS leads its old links and columns to a copy of the class', async () => {
    const ours = await site.linked('canvas', [ADA]);
    const { lms, teacher } = ours;
    const old = await ours.place({
      title: 'Midterm',
      opensAt: new Date(Date.now() - 8 * 86_400_000).toISOString(),
      dueAt: new Date(Date.now() + 3_600_000).toISOString(),
    });
    const copied = lms.addCourse([TEACHER, ADA]);
    copied.links = ours.course.links.map((link) => ({
      ...link,
      column: copied.book.addColumn({ ...(link.lineItem as object), endDateTime: old.dueAt }).id,
    }));

    const asked = await teacher.launch(lms, TEACHER, { course: copied.id, link: 0 });
    const { classes } = await classChoices(await loadVisit(asked.id, secretOf(teacher, asked.id)));
    expect(classes).toMatchObject([{ id: ours.classId, isFree: false, fitsLink: true }]);
    const { at } = await teacher.answer(asked, 'class', {
      kind: 'copy',
      classId: ours.classId,
      title: 'Next',
      days: 7,
    });
    const [, , classId, , id] = at.split('/');
    expect([classId === ours.classId, id === old.id]).toEqual([false, false]);

    await teacher('DELETE', `classes/${ours.classId}`, { title: 'Messaging' });
    expect((await newBrowser().launch(lms, ADA, { course: copied.id, link: 0 })).at).toBe(`/assignments/${id}`);
    const db = await database();
    await sit({ id }, { seat: await db.seat.findFirst({ where: { classId } }) });
    await takeTurn((await db.ltiCourse.findUnique({ where: { classId } })).id);
    expect([copied.book.points('Midterm'), ours.book.points('Midterm')]).toEqual([{ 7: 0 }, {}]);
    expect(Date.parse(copied.book.column('Midterm').item.endDateTime) - +old.dueAt).toBe(7 * 86_400_000);
  });
});

test('deep linking places a whole plan with its points and due dates, once, and only for an instructor', async () => {
  const assistant: User = { id: '4', role: 'assistant' };
  const { lms, course, teacher, staff, classId, open } = await site.linked('canvas', [ADA, assistant]);
  const dueAt = '2099-03-08T14:30:00.000Z';
  const [test, draft] = [
    await assign({ staff }, MIDTERM, { title: 'Test', dueAt }),
    await assign({ staff }, MIDTERM, { title: 'Secret' }),
  ];
  await (await database()).assignment.update({ where: { id: draft.id }, data: { isDraft: true } });
  const placing = { course: course.id, isPlacing: true };
  for (const user of [ADA, assistant]) expect((await newBrowser().launch(lms, user, placing)).status).toBe(403);

  const { id } = await teacher.launch(lms, TEACHER, placing);
  const choose = (chosen) => teacher('POST', `lti/launches/${id}/links`, { chosen });
  expect((await choose([(await assign(await makeClass({ course: 'exam-hall' }))).id])).status).toBe(404);
  await lms.place(course.id, (await choose([test.id, draft.id, 'class'])).body.token);
  expect((await choose([test.id])).status).toBe(404);
  expect(course.links).toMatchObject([
    {
      title: 'Test',
      url: 'http://localhost/api/lti/launch',
      lineItem: { scoreMaximum: 12 },
      submission: { endDateTime: dueAt },
    },
    { title: 'Secret', lineItem: { scoreMaximum: 12 } },
    { title: 'Messaging', column: undefined },
  ]);
  const [toTest, toDraft, toClass] = [await open(ADA, 0), await open(ADA, 1), await open(ADA, 2)];
  expect([toTest.at, toClass.at]).toEqual([`/assignments/${test.id}`, `/classes/${classId}`]);
  expect([toDraft.body.includes('not published'), toDraft.body.includes('Secret')]).toEqual([true, false]);
});

describe('registration', () => {
  const invite = async () =>
    (await site.administrator('POST', 'administration/lms/invitations')).body.link.split('/api/')[1];

  test.each(['moodle', 'canvas'] as const)(
    'by a link works once, and %s can then launch from one deployment',
    async (product) => {
      const [lms, browser] = [await site.start(product), newBrowser()];
      const link = lms.registering(await invite());
      expect((await browser.go('GET', link)).body).toContain('Warren is registered');
      expect([(await browser.go('GET', link)).status, lms.log]).toEqual([
        404,
        ['GET configuration', 'POST registrations'],
      ]);
      expect(JSON.stringify(lms.registration).includes('privacy_level":"public')).toBe(product === 'canvas');
      const visit = { course: lms.addCourse([TEACHER]).id };
      expect((await browser.launch(lms, TEACHER, visit)).status).toBe(303);
      lms.deployment = '2';
      expect((await browser.launch(lms, TEACHER, visit)).status).toBe(403);
      const { id } = (await listPlatforms()).at(-1);
      await edit(site.administrator, `administration/lms/platforms/${id}`, { deployments: '1, 2' });
      expect((await browser.launch(lms, TEACHER, visit)).status).toBe(303);
    },
  );

  test('calls no host but the LMS’s own, and can be tried again after a failure', async () => {
    const [lms, other, browser] = [await site.start('moodle'), await site.start('moodle'), newBrowser()];
    const link = lms.registering(await invite());
    const { issuer, authorizationUrl, tokenUrl, keysUrl } = lms.settings;
    const elsewhere = {
      issuer,
      authorization_endpoint: authorizationUrl,
      token_endpoint: tokenUrl,
      jwks_uri: keysUrl,
      registration_endpoint: `${other.origin}/registrations`,
    };
    for (const [fault, words] of [
      [{ status: 200, body: JSON.stringify(elsewhere) }, `does not call ${other.origin}`],
      ...[other.origin, issuer.slice(0, -1), `${issuer}/tenant`, 'campus'].map(
        (claimed) =>
          [{ status: 200, body: JSON.stringify({ ...elsewhere, issuer: claimed }) }, 'not under that address'] as const,
      ),
      [{ status: 302, headers: { Location: `${other.origin}/configuration` } }, 'does not follow'],
      [{ status: 200, body: ' '.repeat(5_000_001) }, 'larger than 5 MB'],
      [{ status: 200, body: '<html>' }, 'not what LTI prescribes'],
    ] as const) {
      lms.fault = () => fault;
      expect((await browser.go('GET', link)).body).toContain(words);
    }
    lms.fault = () => undefined;
    expect([(await browser.go('GET', link)).status, other.log]).toEqual([200, []]);
  });

  test('goes on at the school’s own host, as Canvas has it', async () => {
    const [issuer, school] = [await site.start('canvas'), await site.start('canvas')];
    const usual = await (
      await fetch(`${issuer.origin}/configuration`, { headers: { authorization: 'Bearer once' } })
    ).json();
    issuer.fault = () => ({
      status: 200,
      body: JSON.stringify({ ...usual, registration_endpoint: `${school.origin}/registrations` }),
    });
    await newBrowser().go('GET', issuer.registering(await invite()));
    expect((await listPlatforms()).at(-1)).toMatchObject({ issuer: issuer.origin, values: { origins: school.origin } });
  });

  test('by hand refuses plain HTTP, a twin, and other keys for a known issuer', async () => {
    const { settings } = await site.register('canvas');
    const add = async (change) =>
      (await site.administrator('POST', 'administration/lms/platforms', { ...settings, ...change })).body.message;
    expect(await add({ tokenUrl: 'http://lms.example/token' })).toContain('starts with https://');
    expect(await add({})).toContain('already has that issuer and client id');
    expect(await add({ clientId: 'b', deployments: '' })).toContain('deployment id is needed');
    expect(await add({ clientId: 'b', keysUrl: 'https://elsewhere.example/keys' })).toContain('has the same issuer');
  });
});

test('a replaced key is published for a while, its secret is deleted, and nothing private is ever served', async () => {
  const ours = await site.linked('canvas', [ADA]);
  const published = async () => (await visitor()('GET', 'lti/jwks')).body.keys;
  const [old] = await published();
  await site.administrator('POST', 'administration/lms/key');
  const keys = await published();
  expect(keys.map((key) => Object.keys(key).sort().join())).toEqual(['alg,e,kid,kty,n,use', 'alg,e,kid,kty,n,use']);
  const { ltiKey } = await database();
  expect([keys[1].kid, (await ltiKey.findUnique({ where: { id: old.kid } })).privateKey]).toEqual([old.kid, null]);
  await ltiKey.update({ where: { id: old.kid }, data: { replacedAt: new Date(Date.now() - 16 * 60_000) } });
  await ours.turn();
  expect([await published(), await ours.roster()]).toEqual([[keys[0]], ['Ada Lovelace']]);
});

test('a disabled account cannot launch, and erasing its cohort sends nothing and spares whom another course lists', async () => {
  const [db, BO] = [await database(), { id: '8', role: 'student', name: 'Bo' } as User];
  const ours = await site.linked('canvas', [ADA, BO]);
  await sit(await ours.place(), { seat: await ours.seatOf(ADA) });
  const [ada, bo] = [await signedInAs((await ours.open(ADA)).browser), await signedInAs((await ours.open(BO)).browser)];
  await site.administrator('PATCH', `administration/accounts/${ada.id}`, { isDisabled: true });
  expect(await ours.open(ADA)).toMatchObject({ status: 403, body: expect.stringContaining('has been disabled') });

  const other = {
    classId: (await makeClass()).id,
    platformId: ours.lms.id,
    deployment: 'd',
    contextId: 'other',
    title: '',
  };
  await db.ltiCourse.create({ data: { ...other, members: { create: { subject: BO.id, name: BO.name } } } });
  await ours.turn();
  const path = `administration/classes/${ours.classId}`;
  const sending = vi.spyOn(globalThis, 'fetch');
  await site.administrator('PATCH', path, { isArchived: true });
  expect((await site.administrator('DELETE', path, { title: NEW_CLASS.title, accounts: 1 })).status).toBe(200);
  await ours.turn();
  expect(sending).not.toHaveBeenCalled();
  sending.mockRestore();
  expect(await db.user.findMany({ where: { id: { in: [ada.id, bo.id] } } })).toMatchObject([{ id: bo.id }]);
});
