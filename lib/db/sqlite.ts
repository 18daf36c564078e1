import { installed } from '../hosts/node/installation.ts';
import { log } from '../hosts/node/log.ts';
import { PrismaClient } from './generated/client.ts';
import { migrate } from './migrate.ts';
import { CLIENT_OPTIONS } from './options.ts';
import { SqliteAdapter, sqliteConfig } from './sqlite-adapter.ts';
import { SqliteConnection } from './sqlite-connection.ts';

const TRY_AGAIN_MS = 500;

/** Creates the file if need be, and brings it up to date. */
export async function openSqlite(file: string): Promise<PrismaClient> {
  await migrate(file, installed('prisma/migrations/sqlite'));
  return new PrismaClient({ adapter: new SqliteAdapter(sqliteConfig(file)), ...CLIENT_OPTIONS });
}

/** Now or, if a backup or a transaction is using the log, when that is over. To wait for it would stop the thread. */
export function emptyLog(file: string): void {
  const connection = new SqliteConnection(file, 0);
  const tryNow = () => {
    try {
      const [[isBusy] = []] = connection.execute('PRAGMA wal_checkpoint(TRUNCATE)').rows as number[][];
      if (isBusy) return void setTimeout(tryNow, TRY_AGAIN_MS).unref();
    } catch (error) {
      log('error', 'database', { error });
    }
    connection.close();
  };
  tryNow();
}
