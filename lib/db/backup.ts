// A backup is a SQLite file, whichever database it came from. So an old one is brought up to date by the usual migrations.
import { chmodSync, copyFileSync, existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { databaseUrl, dataDir } from '../hosts/node/settings.ts';
import { Refusal } from '../words/refusal.ts';
import { addCourses, placeCourse, unpackCourses } from './backup-courses.ts';
import { database, databaseName, sqliteFile } from './database.ts';
import { inScratchFolder } from './scratch-folder.ts';
import { openSqlite } from './sqlite.ts';
import { copyAttached, copyTables, modelOf, tablesIn, withSqliteFile } from './tables.ts';

const AS_LONG_AS_IT_TAKES = { timeout: 24 * 3_600_000 };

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

/** Writes the database as it stood at one moment, without holding up those who are using it. Resolves to the courses that it holds too. */
export async function backUp(file: string): Promise<string[]> {
  if (existsSync(file)) throw new Refusal(`${file} is already there. Choose another name.`);
  if (!databaseUrl() && !existsSync(sqliteFile()))
    throw new Refusal(`there is no database at ${sqliteFile()}. Is WARREN_DATA set?`);
  return inScratchFolder(file, async (dir) => {
    const source = databaseUrl() ? await copyFromPostgres(join(dir, 'copy.db')) : sqliteFile();
    const whole = join(dir, 'whole.db');
    await withSqliteFile(source, (client) => client.execute({ sql: 'VACUUM INTO ?', args: [whole] }));
    const courses = await addCourses(whole);
    chmodSync(whole, 0o600);
    renameSync(whole, file);
    return courses;
  });
}

async function refuseIfUnsound(copy: string, name: string): Promise<void> {
  const isSound = await withSqliteFile(copy, async (client) => {
    const { rows } = await client.execute('SELECT integrity_check FROM pragma_integrity_check, "_Migration" LIMIT 1');
    return rows[0]?.[0] === 'ok';
  }).catch(() => false);
  if (!isSound) throw new Refusal(`${name} is not a Warren backup, or is damaged. Nothing was changed.`);
}

/** All or nothing. Resolves to the number of rows, and to what became of the courses. */
export async function restore(file: string, { replace = false } = {}) {
  if (!existsSync(file)) throw new Refusal(`${file} is not there`);
  const target = await database();
  if (!replace && (await target.user.count()) > 0) {
    throw new Refusal(`${databaseName()} already has accounts. Add --replace to delete all that it holds.`);
  }
  return inScratchFolder(join(dataDir(), 'restore'), async (dir) => {
    const copy = join(dir, 'copy.db');
    copyFileSync(file, copy);
    chmodSync(copy, 0o600);
    await refuseIfUnsound(copy, file);
    const courses = await unpackCourses(copy, join(dir, 'courses'));
    const source = await openSqlite(copy);
    const tables = await tablesIn(copy);
    const isSqlite = !databaseUrl();
    if (isSqlite) await target.$executeRaw`ATTACH DATABASE ${copy} AS backup`;
    return target
      .$transaction(async (to) => {
        for (const table of tables.toReversed()) await modelOf(to, table).deleteMany();
        const rows = await (isSqlite ? copyAttached(tables, to) : copyTables(tables, source, to));
        return { rows, notes: [...courses].flatMap(([id, unpacked]) => placeCourse(id, unpacked) ?? []) };
      }, AS_LONG_AS_IT_TAKES)
      .finally(() => Promise.all([source.$disconnect(), isSqlite && target.$executeRaw`DETACH DATABASE backup`]));
  });
}
