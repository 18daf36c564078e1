import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { afterEach, expect, inject, onTestFinished, test, vi } from 'vitest';
import { backUp, restore } from '@/lib/db/backup.ts';
import { database, databaseName } from '@/lib/db/database.ts';
import { openPostgres } from '@/lib/db/postgresql.ts';
import { student } from '../support/api.ts';
import { newDatabase, runSql } from '../support/postgresql.mjs';
import { RELEASES, summary } from '../support/releases.ts';
import { tempFolder } from '../support/temp-folder.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function use(url) {
  vi.stubEnv('WARREN_DATA', tempFolder());
  vi.stubEnv('DATABASE_URL', url);
  const db = await database();
  onTestFinished(() => db.$disconnect());
  return db;
}

/** A new database, and a role that has no rights in it yet. */
async function withRole() {
  const [url, role] = [await newDatabase(inject('postgresql')), `site_${randomUUID().slice(0, 8)}`];
  await runSql(url, `CREATE ROLE ${role} LOGIN; REVOKE CREATE ON SCHEMA public FROM PUBLIC`);
  return { url, role, asRole: url.replace('//warren@', `//${role}@`) };
}

const schemasWithTables = async (url) =>
  (await runSql(url, `SELECT schemaname FROM pg_tables WHERE tablename = 'User' ORDER BY 1`)).rows.map(
    ({ schemaname }) => schemaname,
  );
const loginsByRawSql = (db) => db.$queryRaw`SELECT username FROM "User" ORDER BY 1`;

test('a role’s own schema and one named by ?schema= hold two sites, which share no row and no lock', async () => {
  const { url, role, asRole } = await withRole();
  await runSql(url, `CREATE SCHEMA AUTHORIZATION ${role}; CREATE SCHEMA "Other site" AUTHORIZATION ${role}`);
  const first = await use(asRole);
  await student('ada');
  expect(databaseName()).toContain(`the schema "${role}" of`);
  const file = join(tempFolder(), 'first.db');
  await backUp(file);

  const noted = vi.spyOn(console, 'error').mockReturnValue();
  const second = await use(`${asRole}?schema=Other%20site&options=-c%20work_mem%3D5MB`);
  expect(noted.mock.calls.join()).toContain(`has no accounts, but there is one in "${role}"`);
  await restore(file);
  await first.$transaction(() => second.$transaction((tx) => tx.user.updateMany({ data: { username: 'bo' } })));
  expect([await loginsByRawSql(first), await loginsByRawSql(second)]).toEqual([
    [{ username: 'ada' }],
    [{ username: 'bo' }],
  ]);
  expect(await second.$queryRaw`SHOW work_mem`).toEqual([{ work_mem: '5MB' }]);
  expect(await schemasWithTables(url)).toEqual(['Other site', role]);
});

test('a missing schema or right is refused with the statement that mends it', async () => {
  const { url, role, asRole } = await withRole();
  await expect(openPostgres(`${asRole}?schema=ours`)).rejects.toThrow(`CREATE SCHEMA "ours" AUTHORIZATION "${role}"`);
  await expect(openPostgres(asRole)).rejects.toThrow(`GRANT USAGE, CREATE ON SCHEMA "public" TO "${role}"`);
  await expect(openPostgres(`${asRole}?schema=a"b`)).rejects.toThrow('double quote');
  expect(await schemasWithTables(url)).toEqual([]);
});

test('the database of release 0.1.0, which ignored ?schema=, opens whole at every start', async () => {
  const url = await newDatabase(inject('postgresql'));
  await runSql(url, String(brotliDecompressSync(readFileSync(join(RELEASES, '0.1.0/postgresql.sql.br')))));
  const kept = JSON.parse(readFileSync(join(RELEASES, '0.1.0/summary.json'), 'utf8'));
  const noted = vi.spyOn(console, 'error').mockReturnValue();
  const db = await use(`${url}?schema=ignored`);
  expect(noted.mock.calls.join()).toContain('so it stays there');
  expect(await summary(kept.now, Object.keys(kept.rows))).toEqual(kept);
  expect(await loginsByRawSql(db)).toHaveLength(kept.rows.User);

  // The last puts a schema with the role's name in front of `public`.
  await runSql(url, 'CREATE SCHEMA second; CREATE SCHEMA warren');
  for (const [query, users] of [
    ['?schema=ignored', kept.rows.User],
    ['?schema=second', 0],
    ['', kept.rows.User],
    ['?schema=ignored', kept.rows.User],
  ]) {
    const { client } = await openPostgres(url + query);
    onTestFinished(() => client.$disconnect());
    expect([await client.user.count(), (await loginsByRawSql(client)).length], query).toEqual([users, users]);
  }
  expect(await schemasWithTables(url)).toEqual(['public', 'second']);
});
