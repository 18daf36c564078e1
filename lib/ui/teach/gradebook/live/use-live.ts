import { useEffect, useState } from 'react';
import { useRefresh } from '../../../kit/refresh.tsx';

const REFRESH_MS = 4000;

/** Loads the page's data again while it is in view, and gives the server's time, ticking. */
export function useLive(serverNow: number) {
  const [since, setSince] = useState({ serverNow, ms: 0 });
  const { isOffline } = useRefresh(REFRESH_MS);

  useEffect(() => {
    const arrived = performance.now();
    const tick = setInterval(() => setSince({ serverNow, ms: performance.now() - arrived }), 1000);
    return () => clearInterval(tick);
  }, [serverNow]);

  return { now: serverNow + (since.serverNow === serverNow ? since.ms : 0), isOffline };
}
