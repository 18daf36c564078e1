import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { InputError } from '../hosts/node/input-error.ts';
import { type SqliteClient, sqliteConfig } from './sqlite-adapter.ts';

const HISTORY = 'CREATE TABLE IF NOT EXISTS "_Migration" ("name" TEXT PRIMARY KEY, "appliedAt" TEXT NOT NULL)';

/** Applies the first file that the database lacks, in one transaction. Resolves to whether there was one. */
async function applyNext(client: SqliteClient, folder: string): Promise<boolean> {
  // Inside a transaction this does nothing, and rebuilding a table would then delete the rows that refer to it.
  await client.execute('PRAGMA foreign_keys=OFF');
  const transaction = await client.transaction('write');
  try {
    await transaction.execute(HISTORY);
    const applied = (await transaction.execute('SELECT "name" FROM "_Migration"')).rows.map(({ name }) => String(name));
    const names = readdirSync(folder).filter((name) => name.endsWith('.sql'));
    const unknown = applied.find((name) => !names.includes(name));
    if (unknown) throw new InputError(`the database is from a newer Warren (it has ${unknown}). Upgrade to open it.`);
    const next = names.sort().find((name) => !applied.includes(name));
    if (!next) return false;
    await transaction.executeMultiple(readFileSync(join(folder, next), 'utf8'));
    await transaction.execute({
      sql: 'INSERT INTO "_Migration" VALUES (?, ?)',
      args: [next, new Date().toISOString()],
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
