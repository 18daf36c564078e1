import { useEffect, useState } from 'react';

/** It varies, so that a hall does not come back all at once. */
const pauseMs = () => 3000 + Math.random() * 4000;

/** Why the database is failing, if it is. A page is not told why it failed, so this asks. It reloads the page when that is over. */
export function useOutage(): string | undefined {
  const [reason, setReason] = useState<string>();
  useEffect(() => {
    const left = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    async function ask(wasDown: boolean): Promise<void> {
      const health: { database?: string; reason?: string } | undefined = await fetch('/api/health', {
        signal: left.signal,
      })
        .then((reply) => reply.json())
        .catch(() => undefined);
      if (left.signal.aborted) return;
      if (health?.database === 'ok') return wasDown ? location.reload() : undefined;
      if (health?.reason) setReason(health.reason);
      timer = setTimeout(ask, pauseMs(), wasDown || health?.database === 'failing');
    }
    void ask(false);
    return () => {
      left.abort();
      clearTimeout(timer);
    };
  }, []);
  return reason;
}
