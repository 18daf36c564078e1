import type { AnswerSave, AttemptStatus, SavedAnswer } from '../../../classroom/attempts/records.ts';
import type { SaveReply } from '../../../sync/conflict-rule.ts';
import { type Call, callApi } from '../../kit/api.ts';

/** The other end of an attempt: the server, or for "view as student" the page itself. */
export interface AttemptApi {
  save(question: string, save: AnswerSave, isLeaving: boolean): Promise<SaveReply<SavedAnswer>>;
  answers(): Promise<Record<string, SavedAnswer>>;
  status(): Promise<AttemptStatus>;
  submit(): Promise<unknown>;
}

/** Short, since a request that hangs holds up the retry that would get through. */
const TIMEOUT_MS = 12_000;
/** Browsers refuse to keep larger requests alive. */
const KEEPALIVE_CHARACTERS = 20_000;

export function serverLine(attemptId: string, userId: string): AttemptApi {
  const call = <Reply>(path: string, more?: Call) =>
    callApi<Reply>(`attempts/${attemptId}${path}`, { userId, timeoutMs: TIMEOUT_MS, ...more });
  return {
    save(question, body, isLeaving) {
      const keepalive = isLeaving && JSON.stringify(body).length < KEEPALIVE_CHARACTERS;
      return call(`/answers/${question}`, { method: 'PUT', body, keepalive });
    },
    answers: () => call('/answers'),
    status: () => call(''),
    submit: () => call('/submit', { method: 'POST' }),
  };
}
