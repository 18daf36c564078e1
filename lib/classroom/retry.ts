import { setTimeout as sleep } from 'node:timers/promises';
import { failureIn } from '../hosts/node/failures.ts';

const PAUSE_MS = 1000;
/** Each request that waits takes memory. Beyond this it is an outage, for which staff give the time back. */
const GIVE_UP_AFTER_MS = 180_000;

/** A full disk or a read-only database waits for a person, so the student is told at once. */
const mayPass = (error: unknown) => ['unreachable', 'busy'].includes(failureIn(error)?.kind ?? '');

/** Tries again while the database is paused, restarting or out of reach. `work` must be safe to repeat. */
export async function untilDatabaseAnswers<Result>(work: () => Promise<Result>): Promise<Result> {
  const deadline = performance.now() + GIVE_UP_AFTER_MS;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!mayPass(error) || performance.now() > deadline) throw error;
      await sleep(PAUSE_MS);
    }
  }
}
