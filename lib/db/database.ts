import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../hosts/node/input-error.ts';
import { installed } from '../hosts/node/installation.ts';
import { processWide } from '../hosts/node/process-wide.ts';
import { dataDir } from '../hosts/node/settings.ts';
import { PrismaClient } from './generated/client.ts';
import { migrate } from './migrate.ts';
import { SqliteAdapter, sqliteConfig } from './sqlite-adapter.ts';

export type { Submission as SubmissionRow } from './generated/client.ts';

async function open(dir: string): Promise<PrismaClient> {
  const file = join(/* turbopackIgnore: true */ dir, 'warren.db');
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    await migrate(file, installed('prisma/migrations/sqlite'));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`cannot open the database ${file}: ${(error as Error).message}`, { cause: error });
  }
  return new PrismaClient({
    adapter: new SqliteAdapter(sqliteConfig(file)),
    // Transactions take turns, so a whole class saving at once makes the last one wait.
    transactionOptions: { maxWait: 20_000, timeout: 20_000 },
  });
}

/** The database in WARREN_DATA, migrated on first use. Inside `$transaction`, use only the client that it gives. */
export function database(): Promise<PrismaClient> {
  const dir = dataDir();
  return processWide(`database:${dir}`, () => open(dir));
}
