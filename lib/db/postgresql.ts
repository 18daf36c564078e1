import pg from 'pg';
import { installed } from '../hosts/node/installation.ts';
import type { PrismaClient } from './generated/client.ts';
import { PrismaClient as PostgresClient } from './generated/postgresql/client.ts';
import { HISTORY_TABLE, nextMigration } from './migration-files.ts';
import { CLIENT_OPTIONS } from './options.ts';
import { TurnTakingAdapter, takeTurn } from './postgresql-adapter.ts';
import { openPool } from './postgresql-pool.ts';
import { type ChosenSchema, chooseSchema } from './postgresql-schema.ts';

/** Keep-alive ends a connection whose other end has gone without a word, as in a failover. */
const CONNECTING = { connectionTimeoutMillis: 20_000, keepAlive: true, keepAliveInitialDelayMillis: 10_000 };

async function applyNext(client: pg.Client, schema: string): Promise<boolean> {
  const inSchema = `SET LOCAL search_path = ${pg.escapeIdentifier(schema)}`;
  await client.query(`BEGIN; ${inSchema}; ${takeTurn(schema)}; ${HISTORY_TABLE}`);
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

async function prepare(url: URL): Promise<ChosenSchema> {
  // A lost connection fails the query too. Unheard, its event would end the process.
  const client = new pg.Client({ connectionString: url.href, ...CONNECTING }).on('error', () => {});
  try {
    await client.connect();
    const chosen = await chooseSchema(client, url.searchParams.get('schema') || undefined);
    while (await applyNext(client, chosen.schema));
    return chosen;
  } finally {
    await client.end();
  }
}

/** Prisma names the schema in its own queries, but raw SQL follows the search path. */
function withSearchPath(url: URL, schema: string): URL {
  const changed = new URL(url);
  const earlier = url.searchParams.get('options') ?? process.env.PGOPTIONS ?? '';
  const path = pg.escapeIdentifier(schema).replace(/[\s\\]/g, '\\$&');
  changed.searchParams.set('options', `${earlier} -c search_path=${path}`.trim());
  return changed;
}

/** Brings the site's schema up to date. Instances that start together apply each migration once. */
export async function openPostgres(address: string): Promise<ChosenSchema & { client: PrismaClient }> {
  const url = new URL(address);
  const chosen = await prepare(url);
  // Only where it is needed, because a pooler such as PgBouncer may refuse the option.
  const { href } = chosen.isOnPath ? url : withSearchPath(url, chosen.schema);
  const adapter = new TurnTakingAdapter(() => openPool({ connectionString: href, ...CONNECTING }), chosen.schema);
  // Both clients come from one schema, and the code is typed against SQLite's, which allows less.
  return { ...chosen, client: new PostgresClient({ adapter, ...CLIENT_OPTIONS }) as unknown as PrismaClient };
}
