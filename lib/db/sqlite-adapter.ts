import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';

export type SqliteClient = ReturnType<PrismaLibSql['createClient']>;
type Transaction = Awaited<ReturnType<SqliteClient['transaction']>>;

export const sqliteConfig = (file: string, busyTimeoutMs = 5000) => ({
  url: pathToFileURL(file).href,
  timeout: busyTimeoutMs,
});

/** Prisma's libsql adapter, mended in two places. tests/db/sqlite-adapter.test.ts shows each fault. */
export class SqliteAdapter extends PrismaLibSql {
  override createClient(config: Parameters<PrismaLibSql['createClient']>[0]): SqliteClient {
    const client = super.createClient(config);
    const executeOnce = client.execute.bind(client);

    // A statement that met a lock stays open, and every later write on that connection is acknowledged but never committed.
    const execute: SqliteClient['execute'] = (statement) =>
      executeOnce(statement).catch(async (error) => {
        if (String(error?.code).startsWith('SQLITE_BUSY')) await client.reconnect();
        throw error;
      });
    client.execute = execute;

    // The stock client opens a connection for each transaction and never closes it. The adapter's own lock already
    // keeps other callers off this one.
    client.transaction = async () => {
      await execute('BEGIN IMMEDIATE');
      const rollback = async () => void (await execute('ROLLBACK'));
      const commit = async () => {
        try {
          await execute('COMMIT');
        } catch (error) {
          await rollback().catch(() => {});
          throw error;
        }
      };
      return { execute, commit, rollback } as Transaction;
    };
    return client;
  }
}
