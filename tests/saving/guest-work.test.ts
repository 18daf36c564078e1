// What a guest did, and what the last release left in the browser, on its way to the real routes.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { attemptOnServer } from '@/lib/ui/learn/attempt/attempt-api.ts';
import { sendLeftovers } from '@/lib/ui/learn/attempt/send-leftovers.ts';
import { adopt, decline, guestRecords, undecidedRecords } from '@/lib/ui/saving/guest-work.ts';
import { GUEST, LocalStore } from '@/lib/ui/saving/local-store.ts';
import { NO_PROGRESS, ProgressStore } from '@/lib/ui/saving/progress-store.ts';
import { draftSource } from '@/lib/ui/saving/sources.ts';
import { SyncedValue } from '@/lib/ui/saving/synced-value.ts';
import { withExamHall } from '../attempts/setting.ts';
import { person } from '../support/classes.ts';
import { withBrowser } from './browser.ts';

const hall = withExamHall();
const browser = withBrowser();

/** As release 0.1.0 wrote it: a guest's work, and then an account's, none of which had reached the server. */
const RELEASED: Record<string, Record<string, string>> = JSON.parse(
  readFileSync('tests/fixtures/browser-storage/0.1.0.json', 'utf8'),
);

const LAB = 'courses/workbench/labs/keep-orders';
const QUESTION = 'field-guide/components/one-minute';
const storedAt = (records, part) => JSON.parse(records[Object.keys(records).find((key) => key.includes(part))]).value;

const DONE = {
  lessons: { 'field-guide/components': { completed: true, ticks: { 'i-know-what-a-restart-loses': true } } },
  passedLabs: { 'workbench/keep-orders': true },
  rightAnswers: { [QUESTION]: true },
};

async function visit(who, { saysYes = false } = {}) {
  browser.session = who;
  const store = new ProgressStore(who?.viewer ?? null, NO_PROGRESS);
  const stop = store.start();
  if (saysYes) for (const record of undecidedRecords(store.local)) adopt(store.local, record);
  // A busy machine may answer before it has graded a pass.
  do await store.sync();
  while (store.local.list('submission').some(({ value }) => value.fromGuest));
  stop();
  return store;
}

test('a guest’s storage from 0.1.0 opens whole, and joins only the account that says it is theirs', async () => {
  browser.stored = new Map(Object.entries(RELEASED.guest));
  const { files } = storedAt(RELEASED.guest, ':draft:');
  const guest = await visit(undefined);
  const draft = new SyncedValue(draftSource(guest.local, 'workbench/keep-orders/javascript'), { value: {} });
  await draft.sync();
  expect([guest.current(), draft.current().value]).toMatchObject([DONE, files]);

  const [stranger, owner] = [await person('Stranger'), await person('Owner')];
  const { local } = await visit(stranger);
  for (const record of undecidedRecords(local)) decline(local, record);
  expect((await visit(stranger, { saysYes: true })).current()).toMatchObject({ passedLabs: {}, rightAnswers: {} });
  expect((await stranger('GET', 'progress')).body).toEqual(NO_PROGRESS);
  expect((await stranger('GET', `${LAB}/drafts/javascript`)).body).toBeNull();
  expect(guestRecords()).toHaveLength(Object.keys(RELEASED.guest).length);

  expect((await visit(owner, { saysYes: true })).current().rejections).toEqual([]);
  expect((await owner('GET', 'progress')).body).toMatchObject(DONE);
  expect((await owner('GET', `${LAB}/drafts/javascript`)).body.files).toEqual(files);
  expect([...browser.stored.keys()].filter((key) => !key.includes(':declined:'))).toEqual([]);
});

test('an account’s storage from 0.1.0 reaches the server whole', async () => {
  const { attempt, path } = await hall.begin();
  const here = (key) =>
    key.replace(/^warren:1:\w+/, `warren:1:${hall.ada.viewer.id}`).replace(/:attempt:[^/]+/, `:attempt:${attempt.id}`);
  browser.stored = new Map(Object.entries(RELEASED.signedIn).map(([key, text]) => [here(key), text]));
  const { local } = await visit(hall.ada);
  expect(await sendLeftovers(local, attempt.id, attemptOnServer(attempt.id, local.owner))).toEqual([]);

  expect((await hall.ada('GET', 'progress')).body).toMatchObject(DONE);
  expect((await hall.ada('GET', `${LAB}/drafts/javascript`)).body.files).toEqual(
    storedAt(RELEASED.signedIn, ':draft:').files,
  );
  expect((await hall.ada('GET', `${LAB}/submissions`)).body).toHaveLength(2);
  const { body: answers } = await hall.ada('GET', `${path}/answers`);
  for (const question of ['router', 'password', 'parcel']) {
    expect(answers[question].answer).toEqual(storedAt(RELEASED.signedIn, `/${question}`).answer);
  }
  expect(browser.stored.size).toBe(0);
});

test('a guest’s wrong answer replaces no right one, and a pass that the server fails is reported', async () => {
  const ada = await person('Ada');
  await ada('POST', 'courses/field-guide/quizzes/components/answers', {
    id: 'own',
    question: 'one-minute',
    answer: '60000',
  });
  const guest = new LocalStore(GUEST);
  guest.put('answer', QUESTION, { id: 'guests', answer: '6', verdict: { correct: false, credit: 0, feedback: [] } });
  const pass = storedAt(RELEASED.guest, ':submission:');
  const files = { 'checkout.js': pass.files['checkout.js'].replace('persistent: true', 'persistent: false') };
  guest.put('submission', `workbench/keep-orders/${pass.id}`, { ...pass, files });
  guest.put('submission', 'workbench/gone/old', { ...pass, id: 'old' });

  await visit(ada, { saysYes: true });
  const store = await visit(ada);
  expect(store.current().rightAnswers).toEqual({ [QUESTION]: true });
  expect(Object.fromEntries(store.current().rejections.map(({ path, value }) => [path, value.reason]))).toEqual({
    'workbench/keep-orders': expect.stringMatching(/^It missed the goal “.+”\. ./),
    'workbench/gone': expect.stringContaining('no such lab'),
  });
  store.dismissRejections();
  expect((await visit(ada)).current().rejections).toEqual([]);
});
