// Which schema holds the site. Release 0.1.0 kept its data in `public`, whatever `?schema=` or the search path said.
import pg from 'pg';
import { Refusal } from '../words/refusal.ts';
import { takeTurn } from './postgresql-adapter.ts';

const { escapeIdentifier: quoted, escapeLiteral } = pg;

const LAST_RELEASED_WITHOUT_SCHEMAS = '0002-classes-and-assignments.sql';

/** The comment by which the site in `public` is found again, once it no longer looks like that release's. */
const standsFor = (schema: string) => `Warren also uses this site when it is asked for the schema ${schema}`;

interface Site {
  schema: string;
  isOwn: boolean;
  comment: string | null;
}

export interface ChosenSchema {
  schema: string;
  /** Whether a table's bare name leads there. */
  isOnPath: boolean;
  /** What whoever starts the site may not expect. */
  note?: string;
}

/** Those that this role can read, and that someone has an account at. */
async function sitesIn(client: pg.Client): Promise<Site[]> {
  const { rows } = await client.query<Site>(`
    SELECT nspname AS schema, pg_get_userbyid(history.relowner) = current_user AS "isOwn",
      obj_description(history.oid, 'pg_class') AS comment
    FROM pg_namespace
    JOIN pg_class history ON history.relnamespace = pg_namespace.oid AND history.relname = '_Migration'
    JOIN pg_class users ON users.relnamespace = pg_namespace.oid AND users.relname = 'User'
    WHERE has_schema_privilege(pg_namespace.oid, 'USAGE')
      AND has_table_privilege(history.oid, 'SELECT') AND has_table_privilege(users.oid, 'SELECT')`);
  const sites = [];
  for (const site of rows) {
    if ((await client.query(`SELECT 1 FROM ${quoted(site.schema)}."User" LIMIT 1`)).rowCount) sites.push(site);
  }
  return sites;
}

async function isFromFirstRelease(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query('SELECT max("name") AS last FROM public."_Migration"');
  return rows[0].last === LAST_RELEASED_WITHOUT_SCHEMAS;
}

async function refuseIfUnusable(client: pg.Client, schema: string, role: string): Promise<void> {
  const { rows } = await client.query<{ isAllowed: boolean }>(
    `SELECT has_schema_privilege(oid, 'USAGE') AND has_schema_privilege(oid, 'CREATE') AS "isAllowed"
     FROM pg_namespace WHERE nspname = $1`,
    [schema],
  );
  const [name, user] = [quoted(schema), quoted(role)];
  if (!rows[0]) {
    throw new Refusal(`the database has no schema ${name}. Make it with: CREATE SCHEMA ${name} AUTHORIZATION ${user}`);
  }
  if (!rows[0].isAllowed) {
    throw new Refusal(
      `the role ${user} may not make tables in the schema ${name}. Name another with ?schema= in DATABASE_URL, or allow it with: GRANT USAGE, CREATE ON SCHEMA ${name} TO ${user}`,
    );
  }
}

/** The one that was asked for, or else the first on the role's search path, unless this site is already in `public`. */
export async function chooseSchema(client: pg.Client, asked: string | undefined): Promise<ChosenSchema> {
  const { current, role } = (await client.query('SELECT current_schema() AS current, current_user AS role')).rows[0];
  const wanted: string = asked ?? current ?? 'public';
  // Prisma puts the name into its queries as it is.
  if (/["\0]/.test(wanted)) throw new Refusal('the name of the schema must not hold a double quote or a NUL.');
  await client.query(`BEGIN; ${takeTurn(wanted)}`);
  const sites = await sitesIn(client);
  const others = sites.some(({ schema }) => schema === wanted) ? [] : sites;
  const inPublic = others.find(({ schema }) => schema === 'public');
  const isMarked = inPublic?.comment === standsFor(wanted);
  // A schema with the role's name goes to the front of its search path as soon as someone makes it.
  const isOnlyHidden = !asked && wanted === role && inPublic?.isOwn;
  const needsMark = inPublic && !isMarked && (await isFromFirstRelease(client));
  const staysInPublic = isMarked || needsMark || isOnlyHidden;
  const schema = staysInPublic ? 'public' : wanted;
  await refuseIfUnusable(client, schema, role);
  if (needsMark) {
    await client.query(`COMMENT ON TABLE public."_Migration" IS ${escapeLiteral(standsFor(wanted))}`);
  }
  await client.query('COMMIT');

  const chosen = { schema, isOnPath: schema === current };
  if (staysInPublic) {
    return { ...chosen, note: `this site was made in the schema "public", so it stays there, and not in "${wanted}".` };
  }
  if (others.length === 0) return chosen;
  const names = others.map((site) => `"${site.schema}"`).join(', ');
  const note = `the site in the schema "${schema}" has no accounts, but there is one in ${names}. If you meant that, name it with ?schema= in DATABASE_URL.`;
  return { ...chosen, note };
}
