import pg from 'pg';
import { installed } from '../hosts/node/installation.ts';
import type { PrismaClient } from './generated/client.ts';
import { PrismaClient as PostgresClient } from './generated/postgresql/client.ts';
import { HISTORY_TABLE, nextMigration } from './migration-files.ts';
import { CLIENT_OPTIONS } from './options.ts';
import { TAKE_TURN, TurnTakingAdapter } from './postgresql-adapter.ts';

const CONNECT_WITHIN_MS = 20_000;

async function applyNext(client: pg.Client): Promise<boolean> {
  await client.query(`BEGIN; ${TAKE_TURN}; ${HISTORY_TABLE}`);
  const { rows } = await client.query<{ name: string }>('SELECT "name" FROM "_Migration"');
  const applied = rows.map(({ name }) => name);
  const next = nextMigration(installed('prisma/migrations/postgresql'), applied);
  if (next) {
    await client.query(next.sql);
    await client.query('INSERT INTO "_Migration" VALUES ($1, $2)', [next.name, new Date().toISOString()]);
  }
  await client.query('COMMIT');
  return next !== undefined;
}

/** Brings the database up to date. Instances that start together apply each migration once. */
export async function openPostgres(connectionString: string): Promise<PrismaClient> {
  const config = { connectionString, connectionTimeoutMillis: CONNECT_WITHIN_MS };
  const client = new pg.Client(config);
  try {
    await client.connect();
    while (await applyNext(client));
  } finally {
    await client.end();
  }
  // Otherwise a command would linger for ten seconds after its last query.
  const options = { adapter: new TurnTakingAdapter({ ...config, allowExitOnIdle: true }), ...CLIENT_OPTIONS };
  // Both clients come from one schema, and the code is typed against SQLite's, which allows less.
  return new PostgresClient(options) as unknown as PrismaClient;
}
