import type { Question } from '../../../quiz/schema.ts';
import { callRoute } from '../../kit/routes.ts';
import type { LocalStore } from '../../saving/local-store.ts';
import { useProgressStore } from '../../saving/progress-provider.tsx';
import { replyAs } from '../../saving/sources.ts';
import { type Remote, type Source, SyncedValue } from '../../saving/synced-value.ts';
import { useSyncedForm } from '../../saving/use-synced.ts';

/** A question never merges, since a key fits only the wording that it was written for. */
export function questionSource(local: LocalStore, id: string, owner?: string): Source<Question, number> {
  const remote: Remote<Question, number> = {
    save({ value: question, base }) {
      const call = { body: { question, revision: base ?? 0, owner }, userId: local.owner };
      const sent = callRoute('PUT bank/questions/[question]', { question: id }, call);
      return replyAs(sent, ({ question: value, revision }) => ({ value, revision }));
    },
  };
  return { local, kind: 'form', path: owner ? `shared-question/${owner}/${id}` : `question/${id}`, remote };
}

export function useSavedQuestion(value: Question, revision: number, owner?: string) {
  const { local } = useProgressStore();
  return useSyncedForm(() => new SyncedValue(questionSource(local, value.id, owner), { value, revision }));
}
