import { installed } from '../hosts/node/installation.ts';
import { PrismaClient } from './generated/client.ts';
import { migrate } from './migrate.ts';
import { CLIENT_OPTIONS } from './options.ts';
import { SqliteAdapter, sqliteConfig } from './sqlite-adapter.ts';

/** Creates the file if need be, and brings it up to date. */
export async function openSqlite(file: string): Promise<PrismaClient> {
  await migrate(file, installed('prisma/migrations/sqlite'));
  return new PrismaClient({ adapter: new SqliteAdapter(sqliteConfig(file)), ...CLIENT_OPTIONS });
}
