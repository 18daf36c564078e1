import { useEffect, useState, useSyncExternalStore } from 'react';
import type { AttemptSession } from './attempt-session.ts';

/** Runs the session while the page is open, and saves at once when it is hidden, closed or back online. */
export function useAttemptSession(session: AttemptSession) {
  useEffect(() => {
    const stop = session.start();
    const listening = new AbortController();
    const { signal } = listening;
    const warnIfStranded = (event: Event) => {
      const { answers, status } = session.current();
      const isStranded = Object.values(answers).some(
        ({ saveState }) => saveState !== 'saved' && saveState !== 'saving',
      );
      if (isStranded && !status.ended) event.preventDefault();
    };
    addEventListener('online', session.catchUp, { signal });
    addEventListener('pagehide', session.leave, { signal });
    addEventListener('beforeunload', warnIfStranded, { signal });
    document.addEventListener('visibilitychange', () => (document.hidden ? session.leave() : session.catchUp()), {
      signal,
    });
    return () => {
      listening.abort();
      stop();
    };
  }, [session]);
  return useSyncExternalStore(session.subscribe, session.current, session.current);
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
