import type { SavedAnswer } from '../../../classroom/attempts/records.ts';
import type { Answer } from '../../../quiz/answer.ts';
import { callRoute, type ReplyOf } from '../../kit/routes.ts';
import { statusOf } from '../../saving/save-state.ts';
import { replyAs } from '../../saving/sources.ts';
import type { Remote } from '../../saving/synced-value.ts';

/** The other end of an attempt: the server, or for "view as student" the page itself. */
export interface AttemptApi {
  remote(question: string): Remote<Answer, number>;
  answers(): Promise<ReplyOf<'GET attempts/[attempt]/answers'>>;
  status(): Promise<ReplyOf<'GET attempts/[attempt]'>>;
  submit(): Promise<unknown>;
}

/** Short, since a request that hangs holds up the retry that would get through. */
const TIMEOUT_MS = 12_000;

/** The attempt is running, and this browser has yet to give its start code. */
export const wantsCode = (failure: unknown) => statusOf(failure) === 423;

export const readAnswer = ({ answer, revision }: SavedAnswer) => ({ value: answer, revision });

export function attemptOnServer(attempt: string, userId: string): AttemptApi {
  const call = { userId, timeoutMs: TIMEOUT_MS };
  return {
    remote: (question) => ({
      save({ value, writer, count, base }, keepalive) {
        const body = { answer: value, revision: count, writer, base: base ?? 0 };
        const route = 'PUT attempts/[attempt]/answers/[question]';
        return replyAs(callRoute(route, { attempt, question }, { ...call, body, keepalive }), readAnswer);
      },
    }),
    answers: () => callRoute('GET attempts/[attempt]/answers', { attempt }, call),
    status: () => callRoute('GET attempts/[attempt]', { attempt }, call),
    submit: () => callRoute('POST attempts/[attempt]/submit', { attempt }, call),
  };
}
