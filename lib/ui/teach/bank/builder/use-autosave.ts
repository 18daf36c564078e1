import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useState } from 'react';
import type { QuizDraft, SavedQuiz } from '../../../../classroom/bank/records.ts';
import type { SaveReply } from '../../../../sync/conflict-rule.ts';
import { type ApiError, callApi } from '../../../kit/api.ts';
import { useLeaveGuard } from '../../../kit/use-leave-guard.ts';

const PAUSE_MS = 300;
const RETRY_MS = 4000;

interface State {
  draft: QuizDraft;
  /** The draft that the server has, and as which revision. */
  saved: QuizDraft;
  revision: number;
  isSending?: boolean;
  failure?: { error: ApiError; of: QuizDraft };
  /** Saved elsewhere since this tab's edits began. */
  theirs?: SavedQuiz;
}

const holding = ({ title, plan, revision }: SavedQuiz): State => {
  const draft = { title, plan };
  return { draft, saved: draft, revision };
};

/** Saves each change, one request at a time, and stops rather than overwrite a change made elsewhere. */
export function useAutosave(served: SavedQuiz) {
  const router = useRouter();
  const [state, setState] = useState(() => holding(served));
  const { draft, saved, revision, isSending, failure, theirs } = state;
  const isUnsaved = draft !== saved;
  if (!isUnsaved && served.revision > revision) setState(holding(served));
  useLeaveGuard(isUnsaved);

  const send = useEffectEvent(async () => {
    // The reply to an earlier save may have been lost. Sending that one again tells it from a change made elsewhere.
    const sent = failure?.error.offline ? failure.of : draft;
    setState((now) => ({ ...now, isSending: true }));
    const call = { method: 'PUT' as const, body: { ...sent, revision } };
    const outcome = await callApi<SaveReply<SavedQuiz>>(`bank/quizzes/${served.id}`, call).then(
      (reply) => (reply.saved ? { saved: sent, revision: reply.revision } : { theirs: reply.theirs }),
      (error: ApiError) => ({ failure: { error, of: sent } }),
    );
    setState((now) => ({ ...now, isSending: false, failure: undefined, ...outcome }));
  });

  useEffect(() => {
    if (draft === saved || isSending || theirs || (failure?.error.permanent && failure.of === draft)) return;
    const timer = setTimeout(send, failure?.of === draft ? RETRY_MS : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, saved, isSending, theirs, failure]);

  // Back cannot be asked about, so a change that is still waiting goes now. The router's kept pages are then out of date.
  const leave = useEffectEvent(async () => {
    if (isUnsaved && !theirs && !isSending) await send();
    router.refresh();
  });
  useEffect(() => () => void leave(), []);

  return {
    draft,
    isUnsaved,
    theirs,
    error: failure?.error,
    change: (edit: (draft: QuizDraft) => QuizDraft) => setState((now) => ({ ...now, draft: edit(now.draft) })),
    keepMine: () => theirs && setState({ ...state, revision: theirs.revision, theirs: undefined }),
    takeTheirs: () => theirs && setState(holding(theirs)),
  };
}
