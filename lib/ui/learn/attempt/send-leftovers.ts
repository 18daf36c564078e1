import { type Answer, pairsOf } from '../../../quiz/answer.ts';
import type { LocalStore } from '../../saving/local-store.ts';
import { isInParts, SyncedValue } from '../../saving/synced-value.ts';
import type { AttemptApi } from './attempt-api.ts';

/**
 * Tries the answers that an attempt's pages left in this browser, and resolves to those that are still unsaved. Even
 * after the end, the server confirms one that it already has.
 */
export async function sendLeftovers(local: LocalStore, attemptId: string, api: AttemptApi) {
  const questions = new Set(local.list('attempt', attemptId).map(({ path }) => path.split('/')[1] ?? ''));
  const sends = [...questions].map(async (question) => {
    const path = `${attemptId}/${question}`;
    // A lab's change is noted file by file. Merged as a whole, it would look like no change, and be dropped.
    const partsOf = local.list('attempt', path).some(({ value }) => isInParts(value)) ? pairsOf : undefined;
    const source = { local, kind: 'attempt', path, remote: api.remote(question), partsOf } as const;
    const answer = new SyncedValue<Answer>(source, { value: '' }).resume();
    await answer.flush();
    return answer.current();
  });
  return (await Promise.all(sends)).filter(({ isUnsaved }) => isUnsaved);
}
