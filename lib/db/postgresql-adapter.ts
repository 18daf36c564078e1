import { PrismaPg } from '@prisma/adapter-pg';
import type { SqlQuery, Transaction } from '@prisma/driver-adapter-utils';

/** Any number will do, so long as every instance uses it. */
export const TAKE_TURN = 'SELECT 1 FROM pg_advisory_xact_lock(5672)';
const SHARE_TURN = 'SELECT 1 FROM pg_advisory_xact_lock_shared(5672)';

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
export class TurnTakingAdapter extends PrismaPg {
  override async connect() {
    const adapter = await super.connect();
    const start = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolationLevel) => {
      const transaction = oneQueryAtATime(await start(isolationLevel));
      if (isolationLevel === 'REPEATABLE READ') return transaction;
      try {
        await transaction.executeRaw(plain(isolationLevel === 'READ COMMITTED' ? SHARE_TURN : TAKE_TURN));
        return transaction;
      } catch (error) {
        await transaction.executeRaw(plain('ROLLBACK')).catch(() => {});
        await transaction.rollback();
        throw error;
      }
    };
    return adapter;
  }
}
