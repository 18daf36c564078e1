// The browser's half of saving a draft, when storage is full, the network is away, or a guest signs in.
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '@/lib/ui/kit/api.ts';
import { draftHome } from '@/lib/ui/saving/draft-homes.ts';
import { DraftSession } from '@/lib/ui/saving/draft-session.ts';
import { NO_PROGRESS, ProgressStore, RETRY_MS } from '@/lib/ui/saving/progress-store.ts';

const PATH = 'course/lab/javascript';
const STUDENT = { id: 'ada' };

let stored: Map<string, string>;
let isFull: boolean;
let page: EventTarget;

beforeEach(() => {
  [stored, isFull, page] = [new Map(), false, new EventTarget()];
  vi.useFakeTimers();
  vi.stubGlobal('addEventListener', (...listening) => page.addEventListener(...listening));
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Offline')));
  vi.stubGlobal('localStorage', {
    get length() {
      return stored.size;
    },
    key: (index) => [...stored.keys()][index],
    getItem: (key) => stored.get(key) ?? null,
    removeItem: (key) => stored.delete(key),
    setItem(key, text) {
      if (isFull) throw new Error('QuotaExceededError');
      stored.set(key, text);
    },
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function visit(viewer = null) {
  page = new EventTarget();
  const store = new ProgressStore(viewer, NO_PROGRESS);
  store.start();
  return store;
}

async function openEditor(store, home = draftHome(store, PATH)) {
  const session = new DraftSession(home, store.local, PATH, { 'a.js': 'starter' });
  const close = session.start();
  await session.sync();
  async function type(text) {
    vi.advanceTimersByTime(1);
    session.setFiles({ 'a.js': text });
    await session.sync();
    return session.current().saveState;
  }
  return { session, close, type };
}

const asksBeforeLeaving = () => !page.dispatchEvent(new Event('beforeunload', { cancelable: true }));

test('a guest whose storage is full is told so, is in no conflict with themselves, and is saved once there is room', async () => {
  const { session, type } = await openEditor(visit());
  isFull = true;
  expect([await type('one'), await type('two')]).toEqual(['error', 'error']);
  await session.sync();
  expect(session.current().saveState).toBe('error');
  expect(asksBeforeLeaving()).toBe(true);

  isFull = false;
  expect(await type('three')).toBe('saved');
  expect(asksBeforeLeaving()).toBe(false);
  expect((await openEditor(visit())).session.current().files).toEqual({ 'a.js': 'three' });
});

test('a draft is said to be kept in this browser only if it is', async () => {
  const { type } = await openEditor(visit(STUDENT));
  expect([await type('one'), asksBeforeLeaving()]).toEqual(['offline', false]);
  isFull = true;
  expect([await type('two'), asksBeforeLeaving()]).toEqual(['error', true]);
});

test('an editor that has closed does not go on sending its old text', async () => {
  const store = visit(STUDENT);
  const save = vi.fn(() => Promise.reject(new ApiError('Offline', 0)));
  const { close, type } = await openEditor(store, { ...draftHome(store, PATH), save });
  await type('old');
  close();
  await vi.advanceTimersByTimeAsync(2 * RETRY_MS);
  expect(save).toHaveBeenCalledOnce();
  expect(store.local.list('draft')).toMatchObject([{ value: { files: { 'a.js': 'old' } } }]);
});

test("a guest's work replaces nothing that the account has yet to send", async () => {
  await (await openEditor(visit())).type('first');
  visit(STUDENT).changeLesson('course/lesson', { completed: true, ticks: { a: true } });

  const guest = visit();
  await (await openEditor(guest)).type('second');
  guest.changeLesson('course/lesson', { visitedAt: 5, ticks: { b: true } });

  const { local } = visit(STUDENT);
  expect(local.list('draft').map(({ value }) => value.files['a.js'])).toEqual(['first', 'second']);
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
    stored = new Map([record]);
    const { session } = await openEditor(visit());
    expect(Object.values(session.current().files).every((text) => typeof text === 'string')).toBe(true);
    expect(visit(STUDENT).current().ready).toBe(true);
  };
  await fc.assert(fc.asyncProperty(damaged, opens), { seed: 1, numRuns: 150 });
});
