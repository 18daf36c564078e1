import { useEffect, useState, useSyncExternalStore } from 'react';
import { useLeaveGuard } from '../../kit/use-leave-guard.ts';
import { useSyncedValues } from '../../saving/use-synced.ts';
import type { AttemptSession } from './attempt-session.ts';

/** Runs the session while the page is open, and asks before it is left with an answer that could not be sent. */
export function useAttemptSession(session: AttemptSession) {
  const answers = useSyncedValues([...session.answers.values()]);
  useEffect(() => {
    const stop = session.start();
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('online', session.catchUp, { signal });
    document.addEventListener('visibilitychange', () => document.hidden || session.catchUp(), { signal });
    return () => {
      listening.abort();
      stop();
    };
  }, [session]);
  const state = useSyncExternalStore(session.subscribe, session.current, session.current);
  useLeaveGuard(!state.status.ended && answers.some(({ isUnsaved, saveState }) => isUnsaved && saveState !== 'saving'));
  return { state, answers };
}

/** Whole seconds until the end, by the server's clock, or null if there is no end. */
export function useSecondsLeft(session: AttemptSession): number | null {
  const { status } = useSyncExternalStore(session.subscribe, session.current, session.current);
  const [now, setNow] = useState(status.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(session.now()), 250);
    return () => clearInterval(timer);
  }, [session]);
  return status.endsAt === null ? null : Math.max(0, Math.ceil((status.endsAt - now) / 1000));
}

/** Turns true when the countdown reaches zero, and false again if staff add minutes. */
export function useTimeIsUp(session: AttemptSession, endsAt: number | null): boolean {
  const [passed, setPassed] = useState<number | null>(null);
  useEffect(() => {
    if (endsAt === null) return;
    const timer = setInterval(() => {
      if (session.now() < endsAt) return;
      clearInterval(timer);
      setPassed(endsAt);
      session.catchUp();
    }, 250);
    return () => clearInterval(timer);
  }, [session, endsAt]);
  return endsAt !== null && passed === endsAt;
}
