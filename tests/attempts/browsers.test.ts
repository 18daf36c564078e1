import { expect, test } from 'vitest';
import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { endOverdue } from '@/lib/classroom/attempts/clock.ts';
import { reopenAttempt } from '@/lib/classroom/attempts/invigilate.ts';
import { findAttemptInBrowser } from '@/lib/classroom/attempts/own.ts';
import { liveView } from '@/lib/classroom/gradebook/live.ts';
import { attemptWork } from '@/lib/classroom/gradebook/student-work.ts';
import { database } from '@/lib/db/database.ts';
import { sees, setQuestion, uploaded } from '../bank/setting.ts';
import { PASSWORD, visitor } from '../support/api.ts';
import { assign, MIDTERM } from '../support/assignments.ts';
import { changeSettings, extend } from '../support/edits.ts';
import { openPage } from '../support/pages.ts';
import { minutesFromNow, withExamHall } from './setting.ts';

const hall = withExamHall();
const CODED = { rules: { startCode: 'Blue-42', timeLimitMinutes: 30 } };

const signIn = (browser) => browser('POST', 'account/sign-in', { login: hall.ada.viewer.login, password: PASSWORD });

/** Signed in as Ada. */
async function newBrowser() {
  const browser = visitor();
  await signIn(browser);
  return browser;
}

/** Ada starts it in her first browser. */
async function begin(settings: object = CODED, made?) {
  const assignment = made ?? (await assign(hall.class, MIDTERM, settings));
  const start = (who, code?) => who('POST', `assignments/${assignment.id}/attempts`, { number: 1, code });
  const { id } = (await start(hall.ada, 'blue42')).body;
  const path = `attempts/${id}`;
  const at = { assignment: assignment.id, number: '1' };
  return {
    ...{ assignment, id, path, start },
    enter: async (who, code?) => (await who('POST', `${path}/browsers`, { code })).status,
    poll: async (who) => (await who('GET', path)).status,
    save: (who, question, answer) => who('PUT', `${path}/answers/${question}`, { answer, revision: 1 }),
    page: async (who) => (await openPage(who, '/assignments/[assignment]/attempts/[number]', at)).body,
    browsers: async () => (await attemptWork(hall.class.staff, id)).browsers.length,
  };
}

test('a second browser gets nothing of a running attempt until it gives the code, and the first goes on', async () => {
  const { assignment, path, enter, save, page, start, browsers } = await begin();
  const lab = `assignments/${assignment.id}/versions/${assignment.snapshot}/labs/send-parcel`;
  await save(hall.ada, 'password', 'saved in the first');
  const second = await newBrowser();
  const tries = async () => ({
    page: (await page(second)).type.name,
    status: (await second('GET', path)).status,
    answers: (await second('GET', `${path}/answers`)).status,
    save: (await save(second, 'why', 'From the second.')).status,
    module: (await second('GET', `${lab}/module`)).status,
    comments: (await second('GET', `${lab}/activity`)).status,
  });
  expect(await tries()).toEqual({
    page: 'OtherBrowser',
    status: 423,
    answers: 423,
    save: 423,
    module: 404,
    comments: 423,
  });
  expect((await second('POST', `${path}/submit`, {})).status).toBe(423);
  expect([await enter(second), await enter(second, 'red-42'), (await start(second)).status]).toEqual([403, 403, 403]);
  expect(await browsers()).toBe(1);

  expect(await Promise.all([enter(second, 'BLUE 42'), enter(second, 'BLUE 42')])).toEqual([200, 200]);
  expect(await tries()).toEqual({ page: 'Taking', status: 200, answers: 200, save: 200, module: 200, comments: 200 });
  expect((await save(hall.ada, 'parcel', { 'send.js': '// Held by the first.' })).body.saved).toBe(true);
  expect(Object.keys((await second('GET', `${path}/answers`)).body)).toEqual(['password', 'why', 'parcel']);
  expect(await browsers()).toBe(2);
});

test('an image of the paper waits for the code too', async () => {
  const prompt = await uploaded(hall.class.instructor, 'diagram');
  const question = { id: 'picture', type: 'open', format: 'markdown', prompt, solution: 'A queue.' };
  const { enter } = await begin(CODED, (await setQuestion(hall.class, question, CODED)).assignment);
  const second = await newBrowser();
  expect([await sees(hall.ada, prompt), await sees(second, prompt)]).toEqual([[true], [false]]);
  await enter(second, 'blue42');
  expect(await sees(second, prompt)).toEqual([true]);
});

test('tabs that start together, a lost reply and a new session are all one browser', async () => {
  const assignment = await assign(hall.class, MIDTERM, CODED);
  const browser = await newBrowser();
  const cookie = browser.cookie();
  const start = () =>
    visitor()('POST', `assignments/${assignment.id}/attempts`, { number: 1, code: 'blue42' }, { cookie });
  const [{ body }] = await Promise.all([start(), start()]);
  // It got neither reply, and so has no cookie until it polls.
  expect((await browser('GET', `attempts/${body.id}`)).status).toBe(200);
  await browser('POST', 'account/sign-out', {});
  await signIn(browser);
  const poll = await browser('GET', `attempts/${body.id}`);
  expect([poll.status, poll.headers.getSetCookie()]).toEqual([200, []]);
  expect((await attemptWork(hall.class.staff, body.id)).browsers).toHaveLength(1);
});

test('a changed code keeps nobody out who is in, and wrong codes share the limit of the start', async () => {
  const { assignment, enter, poll, start } = await begin();
  await changeSettings(hall.class.staff, assignment, { startCode: 'green-7' });
  const second = await newBrowser();
  expect([await poll(hall.ada), await enter(second, 'blue42')]).toEqual([200, 403]);
  for (let guess = 0; guess < 9; guess++) await (guess % 2 ? enter : start)(second, `wrong-${guess}`);
  expect([await enter(second, 'green7'), await enter(hall.ada), await poll(hall.ada)]).toEqual([429, 200, 200]);
  await hall.class.assistant('POST', `classes/${hall.class.id}/seats/${hall.ada.seat.id}/unlock`, {});
  expect([(await start(second, 'green7')).status, await poll(second)]).toEqual([200, 200]);
});

test('what has ended is open to any browser, and reopening lets in only those that were in', async () => {
  const { assignment, id, path, poll, page, browsers } = await begin();
  const second = await newBrowser();
  const arrivedAt = new Date(Date.now() - 1);
  await hall.ada('POST', `${path}/submit`, {});
  expect([await poll(second), (await page(second)).type.name]).toEqual([200, 'AttemptReview']);
  // A save from before the end would still be stored.
  expect(await findAttemptInBrowser('another', hall.ada.viewer, id, arrivedAt)).toBeNull();
  await reopenAttempt(hall.class.staff, assignment, id, 10);
  expect([await poll(hall.ada), await poll(second), await browsers()]).toEqual([200, 423, 1]);
});

test('a lapsed attempt is resumed in the browser that gives the code', async () => {
  const { assignment, id, start, poll } = await begin({
    closesAt: minutesFromNow(1).toISOString(),
    rules: { startCode: 'blue42' },
  });
  await endOverdue({ id }, minutesFromNow(2));
  await extend(hall.class.staff, assignment, hall.ada.seat, { closesAt: minutesFromNow(60) });
  const second = await newBrowser();
  expect([(await start(second)).status, (await start(second, 'blue42')).body.id]).toEqual([403, id]);
  expect((await second('GET', `attempts/${id}`)).body.ended).toBe(false);
  expect(await poll(hall.ada)).toBe(200);
});

test('an attempt from before the upgrade goes on in the first browser that asks', async () => {
  const { id, save, poll } = await begin();
  await (await database()).attemptBrowser.deleteMany({ where: { attemptId: id } });
  const [first, second] = [await newBrowser(), await newBrowser()];
  expect([(await save(first, 'why', 'Still here.')).status, await poll(first), await poll(second)]).toEqual([
    200, 200, 423,
  ]);
});

test('with no code a second browser is let in, and staff see it, but nothing that names the browser', async () => {
  const [{ assignment, id, page, poll }, other] = [await begin({}), await begin({})];
  await hall.bo('POST', `assignments/${assignment.id}/attempts`, { number: 1 });
  const live = async (show?) => liveView(await loadAssignment(assignment.id), { page: 1, show });
  expect((await live('browsers')).rows).toEqual([]);
  const second = await newBrowser();
  expect([(await page(second)).type.name, await poll(second), await poll(hall.ada)]).toEqual(['Taking', 200, 200]);
  const { browsers } = await attemptWork(hall.class.staff, id);
  expect(await live('browsers')).toMatchObject({
    rows: [{ name: 'Ada', browsers: { count: 2, lastAt: browsers[1].getTime() } }],
    counts: { working: 2, inSeveralBrowsers: 1 },
  });
  const rows = await (await database()).attemptBrowser.findMany({ where: { attemptId: { in: [id, other.id] } } });
  expect(new Set(rows.map(({ hash }) => hash)).size).toBe(3);
  expect(rows.filter(({ hash }) => hall.ada.cookie().includes(hash))).toEqual([]);
});
