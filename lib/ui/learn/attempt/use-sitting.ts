import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Sitting } from './sitting.ts';

/** Runs the sitting while the page is open, and saves at once when it is hidden, closed or back online. */
export function useSitting(sitting: Sitting) {
  useEffect(() => {
    const stop = sitting.start();
    const listening = new AbortController();
    const { signal } = listening;
    const warnIfStranded = (event: Event) => {
      const { answers, pulse } = sitting.current();
      const isStranded = Object.values(answers).some(
        ({ saveState }) => saveState !== 'saved' && saveState !== 'saving',
      );
      if (isStranded && !pulse.ended) event.preventDefault();
    };
    addEventListener('online', sitting.catchUp, { signal });
    addEventListener('pagehide', sitting.leave, { signal });
    addEventListener('beforeunload', warnIfStranded, { signal });
    document.addEventListener('visibilitychange', () => (document.hidden ? sitting.leave() : sitting.catchUp()), {
      signal,
    });
    return () => {
      listening.abort();
      stop();
    };
  }, [sitting]);
  return useSyncExternalStore(sitting.subscribe, sitting.current, sitting.current);
}

/** Whole seconds until the end, by the server's clock, or null if there is no end. */
export function useSecondsLeft(sitting: Sitting): number | null {
  const { pulse } = useSyncExternalStore(sitting.subscribe, sitting.current, sitting.current);
  const [now, setNow] = useState(pulse.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(sitting.now()), 250);
    return () => clearInterval(timer);
  }, [sitting]);
  return pulse.endsAt === null ? null : Math.max(0, Math.ceil((pulse.endsAt - now) / 1000));
}

/** Turns true when the countdown reaches zero, and false again if staff add minutes. */
export function useTimeIsUp(sitting: Sitting, endsAt: number | null): boolean {
  const [passed, setPassed] = useState<number | null>(null);
  useEffect(() => {
    if (endsAt === null) return;
    const timer = setInterval(() => {
      if (sitting.now() < endsAt) return;
      clearInterval(timer);
      setPassed(endsAt);
      sitting.catchUp();
    }, 250);
    return () => clearInterval(timer);
  }, [sitting, endsAt]);
  return endsAt !== null && passed === endsAt;
}
