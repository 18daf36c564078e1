import { createHash } from 'node:crypto';
import { PrismaPg } from '@prisma/adapter-pg';
import type { SqlDriverAdapterFactory, SqlQuery, Transaction } from '@prisma/driver-adapter-utils';
import type pg from 'pg';
import { notingFailures } from './recent-failures.ts';

/** A lock belongs to the whole database, so each schema has its own. Every instance must work out the same numbers. */
const lockOf = (schema: string) => `5672, ${createHash('sha256').update(schema).digest().readUInt32BE() >>> 1}`;

export const takeTurn = (schema: string) => `SELECT 1 FROM pg_advisory_xact_lock(${lockOf(schema)})`;
const shareTurn = (schema: string) => `SELECT 1 FROM pg_advisory_xact_lock_shared(${lockOf(schema)})`;

const plain = (sql: string): SqlQuery => ({ sql, args: [], argTypes: [] });

/** Prisma asks for a row's relations all at once, and pg wants one query at a time on a connection. */
function oneQueryAtATime(transaction: Transaction): Transaction {
  let last: Promise<unknown> = Promise.resolve();
  const inLine =
    <Result>(send: (query: SqlQuery) => Promise<Result>) =>
    (query: SqlQuery) => {
      const result = last.then(() => send.call(transaction, query));
      last = result.catch(() => {});
      return result;
    };
  return Object.assign(transaction, {
    queryRaw: inLine(transaction.queryRaw),
    executeRaw: inLine(transaction.executeRaw),
  });
}

/**
 * Transactions take turns across all instances, as they do in SQLite, so that what is safe on one database is safe on
 * the other. Those made `withinOneRow` share a turn with each other, and a backup's, which only reads, needs none.
 */
export class TurnTakingAdapter implements SqlDriverAdapterFactory {
  readonly provider = 'postgres';
  readonly adapterName = '@prisma/adapter-pg';

  constructor(
    private readonly openPool: () => pg.Pool,
    private readonly schema: string,
  ) {}

  /** Prisma connects again if it is used after `$disconnect`, which ends the pool. */
  async connect() {
    const { schema } = this;
    const adapter = await new PrismaPg(this.openPool(), { schema, disposeExternalPool: true }).connect();
    const [take, share] = [plain(takeTurn(schema)), plain(shareTurn(schema))];
    const start = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolationLevel) => {
      const transaction = oneQueryAtATime(await start(isolationLevel));
      if (isolationLevel === 'REPEATABLE READ') return transaction;
      try {
        await transaction.executeRaw(isolationLevel === 'READ COMMITTED' ? share : take);
        return transaction;
      } catch (error) {
        await transaction.executeRaw(plain('ROLLBACK')).catch(() => {});
        await transaction.rollback();
        throw error;
      }
    };
    return notingFailures(adapter);
  }
}
