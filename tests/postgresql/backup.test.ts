import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { afterEach, expect, inject, onTestFinished, test, vi } from 'vitest';
import { backUp, restore } from '@/lib/db/backup.ts';
import { database } from '@/lib/db/database.ts';
import { openPostgres } from '@/lib/db/postgresql.ts';
import { tablesIn, withSqliteFile } from '@/lib/db/tables.ts';
import { student, visitor } from '../support/api.ts';
import { newDatabase } from '../support/postgresql.mjs';
import { DRAFT, DRAFT_ROUTE, LEARNER, RELEASES, summary } from '../support/releases.ts';
import { tempFolder } from '../support/temp-folder.ts';

afterEach(() => vi.unstubAllEnvs());

/** Switches to a new, empty database, and gives a file name beside it. */
async function switchTo(kind) {
  const dir = tempFolder();
  vi.stubEnv('WARREN_DATA', dir);
  vi.stubEnv('DATABASE_URL', kind === 'PostgreSQL' ? await newDatabase(inject('postgresql')) : '');
  const db = await database();
  onTestFinished(() => db.$disconnect());
  return join(dir, 'back up.db');
}

const everyRow = async (file) => {
  const tables = await tablesIn(file);
  return withSqliteFile(file, (client) =>
    Promise.all(
      tables.map(
        async ({ name, key }) => (await client.execute(`SELECT * FROM "${name}" ORDER BY "${key.join('", "')}"`)).rows,
      ),
    ),
  );
};

const releases = readdirSync(RELEASES).filter((name) => existsSync(join(RELEASES, name, 'summary.json')));

// The newest has rows in the most tables. tests/db opens every one on SQLite.
test.each(process.env.WARREN_THOROUGH ? releases : releases.slice(-1))(
  'the database of %s opens whole, and goes to PostgreSQL and back unchanged',
  async (name) => {
    const kept = JSON.parse(readFileSync(join(RELEASES, name, 'summary.json'), 'utf8'));
    let file = join(
      tempFolder({ old: brotliDecompressSync(readFileSync(join(RELEASES, name, 'backup.db.br'))) }),
      'old',
    );
    const copies = [];
    for (const kind of ['SQLite', 'PostgreSQL', 'SQLite']) {
      const next = await switchTo(kind);
      await restore(file);
      await backUp(next);
      expect(await summary(kept.now, Object.keys(kept.rows)), kind).toEqual(kept);
      const learner = visitor();
      await learner('POST', 'account/sign-in', LEARNER);
      expect(JSON.stringify((await learner('GET', DRAFT_ROUTE)).body)).toContain(JSON.stringify(DRAFT.files));
      copies.push(await everyRow(next));
      file = next;
    }
    expect(copies[1]).toEqual(copies[0]);
    expect(copies[2]).toEqual(copies[0]);
  },
);

test.each(['SQLite', 'PostgreSQL'])('a backup of %s is of one moment, while it is being written to', async (kind) => {
  const file = await switchTo(kind);
  const db = await database();
  const { id } = await db.class.create({ data: { title: 'A', course: 'a', timeZone: 'UTC', code: 'a' } });
  const pair = (n) =>
    db.$transaction([
      db.setting.create({ data: { key: `pair ${n}`, value: '' } }),
      db.lessonRule.create({ data: { classId: id, lesson: `${n}` } }),
    ]);
  let count = 0;
  while (count < 450) await pair(count++);
  let isDone = false;
  const backup = backUp(file).finally(() => {
    isDone = true;
  });
  while (!isDone) await pair(count++).then(() => new Promise(setImmediate));
  await backup;
  await switchTo('SQLite');
  await restore(file);
  const copy = await database();
  expect(await copy.lessonRule.count()).toBeGreaterThanOrEqual(450);
  expect(await copy.setting.count({ where: { key: { startsWith: 'pair' } } })).toBe(await copy.lessonRule.count());
});

test('a restore that is refused changes nothing', async () => {
  const file = await switchTo('PostgreSQL');
  await student('ada');
  await backUp(file);
  await student('bo');
  await expect(backUp(file)).rejects.toThrow('already there');
  await expect(restore(file)).rejects.toThrow('--replace');
  const whole = readFileSync(file);
  for (const bytes of ['', 'name,email\n', whole.subarray(0, whole.length / 2)]) {
    writeFileSync(`${file}.bad`, bytes);
    await expect(restore(`${file}.bad`, { replace: true })).rejects.toThrow('not a Warren backup, or is damaged');
  }
  writeFileSync(`${file}.new`, whole);
  await withSqliteFile(`${file}.new`, (client) =>
    client.execute(`INSERT INTO "_Migration" VALUES ('9999-later.sql', '')`),
  );
  await expect(restore(`${file}.new`, { replace: true })).rejects.toThrow('newer Warren');
  expect(await (await database()).user.count()).toBe(2);
  await restore(file, { replace: true });
  expect(await (await database()).user.findMany()).toMatchObject([{ username: 'ada' }]);
});

test('instances that start together migrate once, and their transactions take turns', async () => {
  const url = await newDatabase(inject('postgresql'));
  const instances = await Promise.all([1, 2, 3].map(async () => (await openPostgres(url)).client));
  onTestFinished(() => Promise.all(instances.map((db) => db.$disconnect())));
  const addOne = (db) =>
    db.$transaction(async ({ setting }) => setting.create({ data: { key: `${await setting.count()}`, value: '' } }));
  await Promise.all(instances.flatMap((db) => Array.from({ length: 20 }, () => addOne(db))));
  expect(await instances[0].setting.count()).toBe(60);
});

test('an idle connection does not keep a finished command running', async () => {
  const sockets = () => process.getActiveResourcesInfo().filter((kind) => kind === 'TCPSocketWrap').length;
  const before = sockets();
  await backUp(await switchTo('PostgreSQL'));
  await expect.poll(sockets, { timeout: 5000 }).toBeLessThanOrEqual(before);
});
