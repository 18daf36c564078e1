// The browser's half of saving a draft, when storage is full, the network is away, or a guest signs in.
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '@/lib/ui/kit/api.ts';
import { adopt, guestRecords } from '@/lib/ui/saving/guest-work.ts';
import { NO_PROGRESS, ProgressStore } from '@/lib/ui/saving/progress-store.ts';
import { draftSource } from '@/lib/ui/saving/sources.ts';
import { RETRY_MS, SyncedValue } from '@/lib/ui/saving/synced-value.ts';
import { withBrowser } from './browser.ts';

const PATH = 'course/lab/javascript';
const STUDENT = { id: 'ada' };

const browser = withBrowser();

beforeEach(() => void vi.useFakeTimers());

function visit(viewer = null) {
  browser.page = new EventTarget();
  const store = new ProgressStore(viewer, NO_PROGRESS);
  store.start();
  return store;
}

async function openEditor(store, changes = {}) {
  const session = new SyncedValue({ ...draftSource(store.local, PATH), ...changes }, { value: { 'a.js': 'starter' } });
  const close = session.start();
  await session.sync();
  async function type(text) {
    vi.advanceTimersByTime(1);
    session.current().set({ 'a.js': text });
    await session.sync();
    return session.current().saveState;
  }
  return { session, close, type };
}

const asksBeforeLeaving = () => !browser.page.dispatchEvent(new Event('beforeunload', { cancelable: true }));

test('a guest whose storage is full is told so, is in no conflict with themselves, and is saved once there is room', async () => {
  const { session, type } = await openEditor(visit());
  browser.isFull = true;
  expect([await type('one'), await type('two')]).toEqual(['unkept', 'unkept']);
  await session.sync();
  expect(session.current().saveState).toBe('unkept');
  expect(asksBeforeLeaving()).toBe(true);

  browser.isFull = false;
  expect(await type('three')).toBe('saved');
  expect(asksBeforeLeaving()).toBe(false);
  expect((await openEditor(visit())).session.current().value).toEqual({ 'a.js': 'three' });
});

test('a draft is said to be kept in this browser only if it is', async () => {
  const { type } = await openEditor(visit(STUDENT));
  expect([await type('one'), asksBeforeLeaving()]).toEqual(['offline', false]);
  browser.isFull = true;
  expect([await type('two'), asksBeforeLeaving()]).toEqual(['unkept', true]);
});

test.each([
  [401, 'signed-out', true],
  [500, 'error', true],
  [503, 'offline', true],
  [400, 'error', false],
])('a save that is answered with %i shows as %s', async (status, state, isTriedAgain) => {
  const save = vi
    .fn()
    .mockRejectedValueOnce(new ApiError('No', status))
    .mockResolvedValue({ saved: true, revision: 'w.1' });
  const { session, type } = await openEditor(visit(STUDENT), { remote: { save } });
  expect(await type('one')).toBe(state);
  await vi.advanceTimersByTimeAsync(RETRY_MS);
  expect(session.current().saveState).toBe(isTriedAgain ? 'saved' : state);
});

test('an editor that has closed does not go on sending its old text', async () => {
  const store = visit(STUDENT);
  const save = vi.fn(() => Promise.reject(new ApiError('Offline', 0)));
  const { close, type } = await openEditor(store, { remote: { save } });
  await type('old');
  close();
  await vi.advanceTimersByTimeAsync(2 * RETRY_MS);
  expect(save).toHaveBeenCalledOnce();
  expect(store.local.list('draft')).toMatchObject([{ value: { value: { 'a.js': 'old' } } }]);
});

test("a guest's work replaces nothing that the account has yet to send", async () => {
  await (await openEditor(visit())).type('first');
  const account = visit(STUDENT);
  for (const record of guestRecords()) adopt(account.local, record);
  account.changeLesson('course/lesson', { completed: true, ticks: { a: true } });

  const guest = visit();
  await (await openEditor(guest)).type('second');
  guest.changeLesson('course/lesson', { visitedAt: 5, ticks: { b: true } });

  const { local } = visit(STUDENT);
  for (const record of guestRecords()) adopt(local, record);
  expect(local.list('draft').map(({ value }) => value.value['a.js'])).toEqual(['first', 'second']);
  expect(local.get('lesson', 'course/lesson').value).toEqual({
    visitedAt: 5,
    completed: true,
    ticks: { a: true, b: true },
  });
});

test('a damaged record is passed over, and stops no page from opening', async () => {
  const files = { 'a.js': 'mine' };
  const WHOLE = {
    'lesson:course/lesson': { visitedAt: 1, completed: true, ticks: { a: true } },
    'answer:course/quiz/one': { id: 'a', answer: 'b', verdict: { correct: true } },
    [`draft:${PATH}/saved`]: { files, revision: 'w.1', base: null },
    [`draft:${PATH}/w`]: { value: files, writer: 'w', count: 2, base: 'w.1', ancestry: { sent: {} } },
    'submission:course/lab/a': { id: 'a', language: 'javascript', files, grade: { passed: true } },
  };
  const damaged = fc.constantFrom(...Object.entries(WHOLE)).chain(([key, value]) => {
    const text = JSON.stringify({ time: 1, value });
    const wrongField = fc
      .tuple(fc.constantFrom(...Object.keys(value)), fc.option(fc.jsonValue({ maxDepth: 1 }), { nil: undefined }))
      .map(([field, other]) => JSON.stringify({ time: 1, value: { ...value, [field]: other } }));
    const cutShort = fc.nat(text.length).map((length) => text.slice(0, length));
    return fc.tuple(fc.constant(`warren:1:guest:${key}`), fc.oneof(wrongField, wrongField, cutShort, fc.json()));
  });
  const opens = async (record) => {
    browser.stored = new Map([record]);
    const { session } = await openEditor(visit());
    expect(Object.values(session.current().value).every((text) => typeof text === 'string')).toBe(true);
    const account = visit(STUDENT);
    for (const guests of guestRecords()) adopt(account.local, guests);
    account.adopted();
    expect(account.current().ready).toBe(true);
  };
  await fc.assert(fc.asyncProperty(damaged, opens), { seed: 1, numRuns: 150 });
});
