// Each folder in tests/fixtures/releases was written by the code of that time. keep-formats.test.ts makes another.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findCourse } from '@/lib/content/catalog.ts';
import { labFolders } from '@/lib/content/course.ts';
import { courseProblems } from '@/lib/content/course-problems.ts';
import { restore } from '@/lib/db/backup.ts';
import { database, sqliteFile } from '@/lib/db/database.ts';
import { tablesIn, withSqliteFile } from '@/lib/db/tables.ts';
import { workIn } from '@/lib/ui/playground/link.ts';
import { adopt, undecidedRecords } from '@/lib/ui/saving/guest-work.ts';
import { NO_PROGRESS, ProgressStore } from '@/lib/ui/saving/progress-store.ts';
import { withBrowser } from '../saving/browser.ts';
import { visitor } from '../support/api.ts';
import { person } from '../support/classes.ts';
import { DRAFT, DRAFT_ROUTE, LEARNER, RELEASES, summary } from '../support/releases.ts';
import { tempFolder } from '../support/temp-folder.ts';

const QUEUE = Symbol.for('warren.gradingQueue');

const browser = withBrowser();

async function open(files, content = '') {
  vi.stubEnv('DATABASE_URL', '');
  vi.stubEnv('WARREN_DATA', tempFolder(files));
  vi.stubEnv('WARREN_CONTENT', content);
  const db = await database();
  onTestFinished(async () => {
    // Or it would go on to sweep the next test's database.
    await globalThis[QUEUE]?.drain(10_000);
    delete globalThis[QUEUE];
    await db.$disconnect();
  });
}

/** By table, in the order of each one's key. */
async function rowsIn(file) {
  const tables = await tablesIn(file);
  return withSqliteFile(file, async (client) => {
    const rows = {};
    for (const { name, key } of tables) {
      const found = await client.execute(`SELECT * FROM "${name}" ORDER BY "${key.join('", "')}"`);
      rows[name] = found.rows.map((row) => ({ ...row }));
    }
    return rows;
  });
}

/** Columns that a migration empties on purpose. */
const FORGOTTEN = ['Session.ipAddress', 'Session.userAgent'];

/** Every value is as it was, in the columns that are still there. A migration may only fill in what was null. */
async function expectSameValues(oldFile) {
  const [before, after] = [await rowsIn(oldFile), await rowsIn(sqliteFile())];
  for (const [table, rows] of Object.entries(before)) {
    const columns = Object.keys(rows[0] ?? {}).filter(
      (column) => column in after[table][0] && !FORGOTTEN.includes(`${table}.${column}`),
    );
    const values = (row, at) =>
      JSON.stringify(columns.map((column) => (rows[at]?.[column] === null ? null : row[column])));
    expect(after[table].map(values), table).toEqual(rows.map(values));
  }
}

const folders = readdirSync(RELEASES, { withFileTypes: true }).filter((entry) => entry.isDirectory());

describe.each(folders.map(({ name }) => name))('what %s stored opens whole', (name) => {
  const path = (file) => join(RELEASES, name, file);
  const json = (file) => JSON.parse(readFileSync(path(file), 'utf8'));
  const unpacked = (file) => brotliDecompressSync(readFileSync(path(file)));
  const kept = json('summary.json');
  const expectSummary = async () => expect(await summary(kept.now, Object.keys(kept.rows))).toEqual(kept);

  test('its database', async () => {
    const bytes = unpacked('warren.db.br');
    await open({ 'warren.db': bytes });
    await expectSummary();
    await expectSameValues(join(tempFolder({ old: bytes }), 'old'));
    const learner = visitor();
    await learner('POST', 'account/sign-in', LEARNER);
    expect((await learner('GET', DRAFT_ROUTE)).body.files).toEqual(DRAFT.files);
  });

  test('its backup, with the courses in it', async () => {
    const file = join(tempFolder({ old: unpacked('backup.db.br') }), 'old');
    await open({});
    await restore(file);
    await expectSummary();
    await expectSameValues(file);
    // A backup of release 0.1.0 holds no courses.
    for (const [each, text] of name === '0.1.0' ? [] : Object.entries(json('course.json'))) {
      expect(readFileSync(join(findCourse('ours').dir, each), 'utf8')).toBe(text);
    }
  });

  test('its course folder, and a guest’s work on that course in a browser', async () => {
    const files = json('course.json');
    // A guest's passed test is signed by the site that marked it.
    await open({ 'warren.db': unpacked('warren.db.br') }, tempFolder(files));
    const course = findCourse('ours');
    const count = (pattern) => Object.keys(files).filter((each) => pattern.test(each)).length;
    expect(await courseProblems(course)).toEqual([]);
    expect([course.lessons.length, labFolders(course).length]).toEqual([count(/lesson\.mdx$/), count(/starter\//)]);

    const { stored, progress, draft } = json('browser.json');
    browser.stored = new Map(Object.entries(stored));
    const guest = new ProgressStore(null, NO_PROGRESS);
    guest.start()();
    expect(guest.current()).toMatchObject(progress);

    // A course that names no audience is for staff.
    const ada = await person('Ada', { role: 'instructor' });
    browser.session = ada;
    const account = new ProgressStore(ada.viewer, NO_PROGRESS);
    onTestFinished(account.start());
    for (const record of undecidedRecords(account.local)) adopt(account.local, record);
    // The server grades the guest's pass again, and a busy machine may answer before it has.
    do await account.sync();
    while (account.local.list('submission').some(({ value }) => value.fromGuest));
    expect((await ada('GET', 'progress')).body).toMatchObject(progress);
    expect((await ada('GET', 'courses/ours/labs/first-lab/drafts/javascript')).body.files).toEqual(draft);
    expect([...browser.stored.keys()]).toEqual([]);
  });

  // Those of release 0.1.0 are in tests/playground.
  test.runIf(existsSync(path('links.json')))('its playground links', () => {
    for (const { fragment, work } of json('links.json')) expect(workIn(fragment)).toEqual(work);
  });
});
