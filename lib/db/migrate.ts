import { PrismaLibSql } from '@prisma/adapter-libsql';
import { HISTORY_TABLE, nextMigration } from './migration-files.ts';
import { type SqliteClient, sqliteConfig } from './sqlite-adapter.ts';

/** Applies the first file that the database lacks, in one transaction. Resolves to whether there was one. */
async function applyNext(client: SqliteClient, folder: string): Promise<boolean> {
  // Inside a transaction this does nothing, and rebuilding a table would then delete the rows that refer to it.
  await client.execute('PRAGMA foreign_keys=OFF');
  const transaction = await client.transaction('write');
  try {
    await transaction.execute(HISTORY_TABLE);
    const applied = (await transaction.execute('SELECT "name" FROM "_Migration"')).rows.map(({ name }) => String(name));
    const next = nextMigration(folder, applied);
    if (!next) return false;
    await transaction.executeMultiple(next.sql);
    await transaction.execute({
      sql: 'INSERT INTO "_Migration" VALUES (?, ?)',
      args: [next.name, new Date().toISOString()],
    });
    await transaction.commit();
    return true;
  } finally {
    transaction.close();
  }
}

/** Brings a SQLite file up to date with the SQL files in `folder`, creating it if need be. */
export async function migrate(file: string, folder: string): Promise<void> {
  const config = sqliteConfig(file);
  // The stock client, whose transactions can run a whole script.
  const client = new PrismaLibSql(config).createClient(config);
  try {
    await client.execute('PRAGMA journal_mode=WAL');
    while (await applyNext(client, folder));
  } finally {
    client.close();
  }
}
