// A backup is a SQLite file, whichever database it came from. So an old one is brought up to date by the usual migrations.
import { chmodSync, copyFileSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../hosts/node/input-error.ts';
import { databaseUrl, dataDir } from '../hosts/node/settings.ts';
import { database, databaseName, sqliteFile } from './database.ts';
import { openSqlite } from './sqlite.ts';
import { copyTables, modelOf, tablesIn, withSqliteFile } from './tables.ts';

const AS_LONG_AS_IT_TAKES = { timeout: 24 * 3_600_000 };

async function inScratchFolder<Result>(parent: string, work: (dir: string) => Promise<Result>): Promise<Result> {
  const dir = mkdtempSync(join(parent, '.warren-'));
  try {
    return await work(dir);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

async function copyFromPostgres(file: string): Promise<string> {
  const copy = await openSqlite(file);
  const tables = await tablesIn(file);
  // Typed as SQLite's client, which knows no other level.
  const oneMoment = { ...AS_LONG_AS_IT_TAKES, isolationLevel: 'RepeatableRead' as 'Serializable' };
  await (await database())
    .$transaction((from) => copy.$transaction((to) => copyTables(tables, from, to), AS_LONG_AS_IT_TAKES), oneMoment)
    .finally(() => copy.$disconnect());
  return file;
}

/** Writes the database as it stood at one moment, without holding up those who are using it. */
export async function backUp(file: string): Promise<void> {
  if (existsSync(file)) throw new InputError(`${file} is already there. Choose another name.`);
  if (!databaseUrl() && !existsSync(sqliteFile()))
    throw new InputError(`there is no database at ${sqliteFile()}. Is WARREN_DATA set?`);
  await inScratchFolder(dirname(file), async (dir) => {
    const source = databaseUrl() ? await copyFromPostgres(join(dir, 'copy.db')) : sqliteFile();
    const whole = join(dir, 'whole.db');
    await withSqliteFile(source, (client) => client.execute({ sql: 'VACUUM INTO ?', args: [whole] }));
    chmodSync(whole, 0o600);
    renameSync(whole, file);
  });
}

async function refuseIfUnsound(copy: string, name: string): Promise<void> {
  const isSound = await withSqliteFile(copy, async (client) => {
    const { rows } = await client.execute('SELECT integrity_check FROM pragma_integrity_check, "_Migration" LIMIT 1');
    return rows[0]?.[0] === 'ok';
  }).catch(() => false);
  if (!isSound) throw new InputError(`${name} is not a Warren backup, or is damaged. Nothing was changed.`);
}

/** All or nothing. Resolves to the number of rows. */
export async function restore(file: string, { replace = false } = {}): Promise<number> {
  if (!existsSync(file)) throw new InputError(`${file} is not there`);
  const target = await database();
  if (!replace && (await target.user.count()) > 0) {
    throw new InputError(`${databaseName()} already has accounts. Add --replace to delete all that it holds.`);
  }
  return inScratchFolder(dataDir(), async (dir) => {
    const copy = join(dir, 'copy.db');
    copyFileSync(file, copy);
    chmodSync(copy, 0o600);
    await refuseIfUnsound(copy, file);
    const source = await openSqlite(copy);
    const tables = await tablesIn(copy);
    return target
      .$transaction(async (to) => {
        for (const table of tables.toReversed()) await modelOf(to, table).deleteMany();
        return copyTables(tables, source, to);
      }, AS_LONG_AS_IT_TAKES)
      .finally(() => source.$disconnect());
  });
}
