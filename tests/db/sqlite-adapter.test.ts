import fs, { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PrismaClient } from '@/lib/db/generated/client.ts';
import { migrate } from '@/lib/db/migrate.ts';
import { emptyLog } from '@/lib/db/sqlite.ts';
import { SqliteAdapter, sqliteConfig } from '@/lib/db/sqlite-adapter.ts';
import { tempFolder } from '../support/temp-folder.ts';

async function open(Adapter) {
  const file = join(tempFolder(), 'test.db');
  await migrate(file, 'prisma/migrations/sqlite');
  const config = sqliteConfig(file, 20);
  const db = new PrismaClient({ adapter: new Adapter(config) });
  const other = new PrismaLibSql(config).createClient(config);
  onTestFinished(async () => {
    other.close();
    await db.$disconnect();
  });
  const write = (key, client = db) => client.setting.create({ data: { key, value: '' } });
  const stored = async () => (await other.execute('SELECT key FROM Setting ORDER BY key')).rows.map(({ key }) => key);
  return { file, db, other, write, stored };
}

async function storedAfterMeetingALock(Adapter) {
  const { other, write, stored } = await open(Adapter);
  const lock = await other.transaction('write');
  await expect(write('refused')).rejects.toMatchObject({ code: 'P1008' });
  await lock.commit();
  for (const key of ['a', 'b', 'c']) await write(key);
  return stored();
}

test('writes acknowledged after a busy error are stored', async () => {
  expect(await storedAfterMeetingALock(SqliteAdapter)).toEqual(['a', 'b', 'c']);
});

test('the stock adapter still loses them, so ours is still needed', async () => {
  expect(await storedAfterMeetingALock(PrismaLibSql)).not.toEqual(['a', 'b', 'c']);
});

test("a write made during another caller's transaction outlives its rollback", async () => {
  const { db, write, stored } = await open(SqliteAdapter);
  let beside: Promise<unknown>;
  const failing = db.$transaction(async (tx) => {
    await write('undone', tx);
    beside = write('kept').then();
    await new Promise((resolve) => setTimeout(resolve, 20));
    throw new Error('changed my mind');
  });
  await expect(failing).rejects.toThrow('changed my mind');
  await beside;
  expect(await stored()).toEqual(['kept']);
});

test('transactions leave no files open', async () => {
  const { db, write, stored } = await open(SqliteAdapter);
  await write('first');
  const before = readdirSync('/dev/fd').length;
  for (let count = 0; count < 50; count++) await db.$transaction((tx) => write(`key ${count}`, tx));
  expect(readdirSync('/dev/fd').length - before).toBeLessThan(5);
  expect(await stored()).toHaveLength(51);
});

test('no write is acknowledged before it is on the disk, and those made together share one sync', async () => {
  const { db, write } = await open(SqliteAdapter);
  await write('first');
  const sync = vi.spyOn(fs, 'fdatasyncSync');
  onTestFinished(() => sync.mockRestore());
  const writes = [write('a'), db.$transaction((tx) => write('b', tx)), db.setting.deleteMany({ where: { key: 'a' } })];
  expect(await Promise.all(writes.map((one) => one.then(() => sync.mock.calls.length)))).toEqual([1, 1, 1]);
  await db.setting.count();
  expect(sync).toHaveBeenCalledOnce();
});

test.each(['alone', 'in a transaction'])('once the sync of a write %s fails, nothing more is taken', async (how) => {
  const { db, write, stored } = await open(SqliteAdapter);
  const inTransaction = (key) => db.$transaction((tx) => write(key, tx));
  const sync = vi.spyOn(fs, 'fdatasyncSync').mockImplementationOnce(() => {
    throw new Error('EIO');
  });
  onTestFinished(() => sync.mockRestore());
  await expect((how === 'alone' ? write : inTransaction)('doubtful')).rejects.toThrow('EIO');
  for (const next of [write, inTransaction, () => db.setting.count()]) {
    await expect(next('refused')).rejects.toThrow('start Warren again');
  }
  expect(await stored()).not.toContain('refused');
});

test('the log is emptied once a backup has stopped reading it', async () => {
  const { file, other, write } = await open(SqliteAdapter);
  const backup = await other.transaction('deferred');
  await backup.execute('SELECT * FROM Setting');
  await write('a');
  emptyLog(file);
  expect(fs.statSync(`${file}-wal`).size).toBeGreaterThan(0);
  await backup.commit();
  await expect.poll(() => fs.statSync(`${file}-wal`).size, { timeout: 20_000 }).toBe(0);
});

test('a statement that failed works the next time', async () => {
  const { write, stored } = await open(SqliteAdapter);
  await write('a');
  await expect(write('a')).rejects.toMatchObject({ code: 'P2002' });
  await write('b');
  expect(await stored()).toEqual(['a', 'b']);
});
