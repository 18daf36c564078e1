import { setTimeout as sleep } from 'node:timers/promises';

const PAUSE_MS = 1000;
/** Each request that waits takes memory. Beyond this it is an outage, for which staff give the time back. */
const GIVE_UP_AFTER_MS = 180_000;

const UNAVAILABLE = new RegExp(
  [
    // Prisma: unreachable, timed out, closed, no free connection, or a transaction that could not start or finish.
    /\bP(1001|1002|1008|1017|2024|2028|2034|2037)\b/,
    // pg, and PostgreSQL as it stops or starts.
    /ECONNREFUSED|ECONNRESET|ETIMEDOUT|EPIPE|timeout exceeded when trying to connect|Connection terminated/,
    /connection error and is not queryable|\b57P0[123]\b|terminating connection|database system is/,
    /SQLITE_BUSY/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

export function isUnavailable(error: unknown): boolean {
  const { code, message, cause } = (error ?? {}) as NodeJS.ErrnoException;
  return UNAVAILABLE.test(`${code} ${message}`) || (cause !== undefined && isUnavailable(cause));
}

/** Tries again while the database is paused, restarting or out of reach. `work` must be safe to repeat. */
export async function untilDatabaseAnswers<Result>(work: () => Promise<Result>): Promise<Result> {
  const deadline = performance.now() + GIVE_UP_AFTER_MS;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!isUnavailable(error) || performance.now() > deadline) throw error;
      await sleep(PAUSE_MS);
    }
  }
}
