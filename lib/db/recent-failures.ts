// What lately went wrong with the database, for those who do not get to see the error itself.
import type { SqlDriverAdapter, SqlQueryable } from '@prisma/driver-adapter-utils';
import { type Failure, failureIn } from '../hosts/node/failures.ts';
import { processWide } from '../hosts/node/process-wide.ts';

const JUST_NOW_MS = 1000;

interface Recent {
  last?: Failure & { at: number };
  /** From when the disk refuses a write until the health check has seen it take a large one. */
  lacksRoom?: boolean;
}

export const recentFailures = () => processWide('recentFailures', (): Recent => ({}));

export function failureJustNow(): Failure | undefined {
  const { last } = recentFailures();
  return last && performance.now() - last.at < JUST_NOW_MS ? last : undefined;
}

function note(error: unknown): never {
  const failure = failureIn(error);
  if (failure) recentFailures().last = { ...failure, at: performance.now() };
  if (failure?.kind === 'disk') recentFailures().lacksRoom = true;
  throw error;
}

const noting =
  <Args extends unknown[], Result>(owner: object, call: (...args: Args) => Promise<Result>) =>
  (...args: Args) =>
    call.apply(owner, args).catch(note);

const queriesOf = (owner: SqlQueryable) => ({
  queryRaw: noting(owner, owner.queryRaw),
  executeRaw: noting(owner, owner.executeRaw),
});

export function notingFailures<Adapter extends SqlDriverAdapter>(adapter: Adapter): Adapter {
  const start = noting(adapter, adapter.startTransaction);
  adapter.startTransaction = async (isolationLevel) => {
    const transaction = await start(isolationLevel);
    return Object.assign(transaction, queriesOf(transaction), { commit: noting(transaction, transaction.commit) });
  };
  return Object.assign(adapter, queriesOf(adapter));
}
