import { fileURLToPath, pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import type { SqlQuery } from '@prisma/driver-adapter-utils';
import { GroupCommit } from './group-commit.ts';
import { notingFailures } from './recent-failures.ts';
import { SqliteConnection } from './sqlite-connection.ts';

export type SqliteClient = ReturnType<PrismaLibSql['createClient']>;
type SqliteConfig = ReturnType<typeof sqliteConfig>;

export const sqliteConfig = (file: string, busyTimeoutMs = 5000) => ({
  url: pathToFileURL(file).href,
  timeout: busyTimeoutMs,
});

/** Prisma's libsql adapter, over a connection of our own. tests/db/sqlite-adapter.test.ts shows the stock one's faults. */
export class SqliteAdapter extends PrismaLibSql {
  private readonly commits: GroupCommit;

  constructor(config: SqliteConfig) {
    super(config);
    this.commits = new GroupCommit(fileURLToPath(config.url));
  }

  /** No write resolves before it is on the disk. It waits outside the adapter's lock, so that others can join it. */
  override async connect() {
    const adapter = await super.connect();
    const durably =
      <Result>(send: (query: SqlQuery) => Promise<Result>) =>
      async (query: SqlQuery) => {
        this.commits.refuseIfUnsafe();
        const result = await send.call(adapter, query);
        if (!query.sql.startsWith('SELECT')) await this.commits.onDisk();
        return result;
      };
    const start = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolationLevel) => {
      this.commits.refuseIfUnsafe();
      const transaction = await start(isolationLevel);
      const commit = transaction.commit.bind(transaction);
      return Object.assign(transaction, { commit: () => commit().then(() => this.commits.onDisk()) });
    };
    Object.assign(adapter, { queryRaw: durably(adapter.queryRaw), executeRaw: durably(adapter.executeRaw) });
    return notingFailures(adapter);
  }

  override createClient({ url, timeout }: SqliteConfig): SqliteClient {
    const connection = new SqliteConnection(fileURLToPath(url), timeout);
    const execute = async ({ sql, args }: { sql: string; args?: unknown[] }) => connection.execute(sql, args);
    const rollback = () => execute({ sql: 'ROLLBACK' });
    const commit = () =>
      execute({ sql: 'COMMIT' }).catch(async (error) => {
        await rollback().catch(() => {});
        throw error;
      });
    // The stock client opens a connection for each transaction and never closes it. The adapter's own lock already
    // keeps other callers off this one.
    const transaction = async () => {
      connection.execute('BEGIN IMMEDIATE');
      return { execute, commit, rollback };
    };
    // These are all that the adapter calls.
    return { execute, transaction, close: () => connection.close() } as unknown as SqliteClient;
  }
}
