import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { database } from '@/lib/db/database.ts';
import { explainFailure } from '@/lib/hosts/node/failures.ts';
import { processWide } from '@/lib/hosts/node/process-wide.ts';
import { graderPool } from '@/lib/hosts/pool/grader-pool.ts';
import { PASSWORD, upload, visitor, withFreshSite } from '../support/api.ts';
import { makeClass } from '../support/classes.ts';
import { edit } from '../support/edits.ts';

withFreshSite();
afterEach(() => vi.restoreAllMocks());

function captureLog() {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  return () => write.mock.calls.join('');
}

const saying = (status, words) => ({ status, body: { message: expect.stringContaining(words) } });

const health = () => visitor()('GET', 'health');
const forgetLastWrite = () =>
  Object.assign(
    processWide('healthWrite', () => ({})),
    { state: undefined },
  );
afterEach(forgetLastWrite);

describe('health', () => {
  afterEach(() => {
    processWide('healthProbe', () => ({})).probe = undefined;
  });

  test('runs one real program, however often it is asked', async () => {
    const runs = vi.spyOn(graderPool(), 'runPrograms');
    await expect
      .poll(health, { timeout: 40_000 })
      .toEqual({ status: 200, body: { status: 'ok', database: 'ok', graders: 'ok' } });
    await health();
    expect(runs).toHaveBeenCalledOnce();
  });

  test('writes once, however often it is asked, and leaves nothing behind', async () => {
    const db = await database();
    const before = await db.setting.count();
    const checks = await Promise.all(
      Array.from({ length: 20 }, () => health().then(() => processWide('healthWrite', () => ({})).state)),
    );
    expect(new Set(checks).size).toBe(1);
    expect(await db.setting.count()).toBe(before);
  });

  test('a busy pool is healthy, and one that is stuck is not', async () => {
    vi.spyOn(graderPool(), 'runPrograms').mockReturnValue(new Promise(() => {}));
    expect(await health()).toMatchObject({ status: 200, body: { graders: 'busy' } });
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 301_000);
    expect(await health()).toMatchObject({ status: 503, body: { graders: 'failing' } });
  });

  test('names what is broken', async () => {
    captureLog();
    vi.spyOn(graderPool(), 'runPrograms').mockRejectedValue(new Error('The grader stopped'));
    expect(await health()).toEqual({ status: 503, body: { status: 'failing', database: 'ok', graders: 'failing' } });
    await withoutTable('Setting');
    forgetLastWrite();
    expect((await health()).body.database).toBe('failing');
  });
});

async function withoutTable(name) {
  const db = await database();
  await db.$executeRawUnsafe(`ALTER TABLE "${name}" RENAME TO "Away"`);
  onTestFinished(async () => void (await db.$executeRawUnsafe(`ALTER TABLE "Away" RENAME TO "${name}"`)));
}

test('a failed query is logged without the secret in the path', async () => {
  const logged = captureLog();
  await withoutTable('Seat');
  expect((await visitor()('POST', 'account/seat/hunter2', {})).status).toBe(500);
  expect(logged()).not.toContain('hunter2');
  expect(JSON.parse(logged())).toMatchObject({
    event: 'route',
    path: '/api/account/seat/…',
    error: { code: expect.stringMatching(/^P2/) },
  });
});

test('a full disk is named, and the same save works once there is room', async ({ skip }) => {
  skip(Boolean(process.env.DATABASE_URL), 'Only SQLite can be told that its disk is full.');
  const { instructor } = await makeClass();
  const [db, logged] = [await database(), captureLog()];
  const draft = { files: { 'a.js': 'hunter2 '.repeat(20_000) }, revision: 'a.1', base: null };
  const save = () => instructor('PUT', 'courses/workbench/labs/keep-orders/drafts/javascript', draft);
  await db.$queryRawUnsafe('PRAGMA max_page_count = 1');
  const [refused, whileFull] = [await save(), await health()];
  await db.$queryRawUnsafe('PRAGMA max_page_count = 1000000');
  expect(refused).toEqual(saying(503, 'disk is full'));
  expect(whileFull).toMatchObject({ status: 503, body: { database: 'failing', reason: 'The server’s disk is full.' } });
  forgetLastWrite();
  expect((await health()).body.database).toBe('ok');
  expect(logged()).not.toContain('hunter2');
  expect((await save()).body.saved).toBe(true);
});

test('a read-only SQLite file fails saves and health alike', async ({ skip }) => {
  skip(Boolean(process.env.DATABASE_URL), 'tests/postgresql has this for PostgreSQL.');
  const db = await database();
  captureLog();
  await db.$queryRawUnsafe('PRAGMA query_only = ON');
  onTestFinished(async () => void (await db.$queryRawUnsafe('PRAGMA query_only = OFF')));
  const account = { login: 'ada', password: PASSWORD };
  expect(await visitor()('POST', 'account/sign-up', account)).toEqual(saying(503, 'read-only'));
  expect(await health()).toMatchObject({ status: 503, body: { reason: expect.stringContaining('read-only') } });
});

test('another site that cannot be reached is not taken for the database', () => {
  const refused = Object.assign(new Error('connect ECONNREFUSED'), { code: 'ECONNREFUSED' });
  expect(explainFailure(refused)).toBe('The database cannot be reached.');
  expect(explainFailure(new TypeError('fetch failed', { cause: refused }))).toBeUndefined();
});

test('a NUL is refused in a body, a key, a query, or a file’s name or options', async () => {
  const { id, instructor } = await makeClass();
  const roster = `classes/${id}/roster/preview`;
  for (const request of [
    ['POST', 'account/sign-in', { login: 'ada', password: 'a\0b' }],
    ['POST', `classes/${id}/requests`, { approve: [{ userId: 'a\0b', seatId: null }] }],
    ['POST', `classes/${id}/requests`, { 'a\0b': 1 }],
    ['GET', 'search?q=a%00b'],
    ['POST', roster, upload('Name\nAda', { sheet: 'a\0b' })],
    ['POST', roster, upload('Name\nAda', {}, 'a\0b.csv')],
    ['POST', roster, upload('Name\nAda Love\0lace\nAlan Turing\nGrace Hopper')],
  ]) {
    expect(await instructor(...request), request[1]).toEqual(saying(400, 'NUL'));
  }
  expect(await edit(instructor, `classes/${id}`, { title: 'Cut \ud83d' })).toEqual(saying(400, 'half of a character'));
  expect((await edit(instructor, `classes/${id}`, { title: 'Whole 🐇' })).status).toBe(200);
  const nested = (depth) => instructor('POST', `classes/${id}/requests`, '['.repeat(depth) + ']'.repeat(depth));
  expect([(await nested(19_000)).status, (await nested(50_000)).status]).toEqual([400, 413]);
});

test('the site takes 1,200 sign-ups a minute, and past that a class code still works', async () => {
  const made = await makeClass();
  const { guesses } = await database();
  const used = { count: 1199, resetsAt: new Date(Date.now() + 3_600_000) };
  await guesses.upsert({ where: { target: 'sign-up' }, create: { target: 'sign-up', ...used }, update: used });
  const signUp = (login) => visitor()('POST', 'account/sign-up', { login, password: PASSWORD });
  expect((await signUp('last')).status).toBe(200);
  expect(await signUp('late')).toEqual(saying(429, 'Too many people'));
  const account = { login: 'late', password: PASSWORD };
  expect((await visitor()('POST', 'account/join', { code: made.class.code, account })).status).toBe(200);
  await guesses.update({ where: { target: 'sign-up' }, data: { resetsAt: new Date() } });
  expect((await signUp('later')).status).toBe(200);
});
