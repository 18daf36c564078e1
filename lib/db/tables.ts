import { setImmediate } from 'node:timers/promises';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import type { Prisma } from './generated/client.ts';
import { type SqliteClient, sqliteConfig } from './sqlite-adapter.ts';

/** A row with an image can hold megabytes. */
const pageOf = ({ name }: Table) => (name.endsWith('Image') ? 5 : 200);

export interface Table {
  name: string;
  key: string[];
}

type Row = Record<string, unknown>;

/** What every model of a Prisma client has. */
interface Model {
  findMany(query: object): Promise<Row[]>;
  createMany(query: { data: Row[] }): Promise<unknown>;
  deleteMany(): Promise<unknown>;
  count(): Promise<number>;
}

export const modelOf = (client: Prisma.TransactionClient, { name }: Table): Model =>
  Reflect.get(
    client,
    name.replace(/^./, (first) => first.toLowerCase()),
  );

export async function withSqliteFile<Result>(file: string, work: (client: SqliteClient) => Promise<Result>) {
  const client = new PrismaLibSql(sqliteConfig(file)).createClient(sqliteConfig(file));
  try {
    return await work(client);
  } finally {
    client.close();
  }
}

/** The tables of a migrated file, each after those that it refers to. Read from the file, so a new one cannot be forgotten. */
export const tablesIn = (file: string) =>
  withSqliteFile(file, async (client) => {
    const column = async (sql: string, ...args: string[]) =>
      (await client.execute({ sql, args })).rows.map((row) => String(row[0]));
    const tables = new Map<string, Table>();
    async function add(name: string): Promise<void> {
      for (const parent of await column('SELECT "table" FROM pragma_foreign_key_list(?)', name)) {
        if (parent !== name && !tables.has(parent)) await add(parent);
      }
      tables.set(name, {
        name,
        key: await column('SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk', name),
      });
    }
    for (const name of await column(`SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB '[A-Z]*'`))
      await add(name);
    return [...tables.values()];
  });

/** The rows whose key comes after this one's. The first condition adds nothing but a place for the index to start. */
function after(key: string[], row: Row): object {
  const [first, ...rest] = key;
  if (first === undefined) return { OR: [] };
  return {
    [first]: { gte: row[first] },
    OR: [{ [first]: { gt: row[first] } }, ...(rest.length > 0 ? [after(rest, row)] : [])],
  };
}

/** From the SQLite file that is attached as `backup`, which has had the same migrations. No row passes through Node. */
export async function copyAttached(tables: Table[], to: Prisma.TransactionClient): Promise<number> {
  let count = 0;
  for (const { name } of tables) {
    const table = `"${name.replaceAll('"', '""')}"`;
    count += await to.$executeRawUnsafe(`INSERT INTO main.${table} SELECT * FROM backup.${table}`);
    // SQLite's calls block, and an interrupt must be heard.
    await setImmediate();
  }
  return count;
}

/** A page at a time, so that memory does not grow with the database. Resolves to the number of rows. */
export async function copyTables(tables: Table[], from: Prisma.TransactionClient, to: Prisma.TransactionClient) {
  let count = 0;
  for (const table of tables) {
    const orderBy = table.key.map((column) => ({ [column]: 'asc' }));
    const take = pageOf(table);
    for (let last: Row | undefined, isFirst = true; isFirst || last; isFirst = false) {
      const data = await modelOf(from, table).findMany({ where: last && after(table.key, last), orderBy, take });
      await modelOf(to, table).createMany({ data });
      count += data.length;
      last = data[take - 1];
      // SQLite's calls block, and an interrupt must be heard.
      await setImmediate();
    }
  }
  return count;
}
