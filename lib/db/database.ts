import 'server-only';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { processWide } from '../hosts/node/process-wide.ts';
import { databaseUrl, dataDir } from '../hosts/node/settings.ts';
import { Refusal } from '../words/refusal.ts';
import type { PrismaClient } from './generated/client.ts';
import { emptyLog, openSqlite } from './sqlite.ts';

export type { Submission as SubmissionRow } from './generated/client.ts';

export const sqliteFile = () => join(/* turbopackIgnore: true */ dataDir(), 'warren.db');

/** Known once the PostgreSQL database is open. */
const opened = (url: URL) => processWide(`schema:${url}`, (): { schema?: string } => ({}));

/** Where the data is, in words that hold no password. */
export function databaseName(): string {
  const url = databaseUrl();
  if (!url) return sqliteFile();
  const { schema = 'public' } = opened(url);
  return `${schema === 'public' ? '' : `the schema "${schema}" of `}the PostgreSQL database ${url.host}${url.pathname}`;
}

async function connect(url: URL): Promise<PrismaClient> {
  const { client, schema, note } = await (await import('./postgresql.ts')).openPostgres(url.href);
  opened(url).schema = schema;
  if (note) console.error(`Note: ${note}`);
  return client;
}

async function open(url: URL | undefined): Promise<PrismaClient> {
  try {
    mkdirSync(dataDir(), { recursive: true, mode: 0o700 });
    return await (url ? connect(url) : openSqlite(sqliteFile()));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Refusal(`cannot open ${url ? '' : 'the database '}${databaseName()}: ${message || code}`, {
      cause: error,
    });
  }
}

/** The one in DATABASE_URL, or else in WARREN_DATA, migrated on first use. Inside `$transaction`, use only the client that it gives. */
export function database(): Promise<PrismaClient> {
  const url = databaseUrl();
  return processWide(`database:${url ?? dataDir()}`, () => open(url));
}

/** Deleted rows linger in SQLite's log until it is emptied. PostgreSQL's own vacuum sees to its files. */
export function forgetDeletedRows(): void {
  if (!databaseUrl()) emptyLog(sqliteFile());
}
