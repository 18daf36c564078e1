import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { callApi } from '../../progress/api.ts';

const REFRESH_MS = 4000;

/** Loads the page's data again while it is in view, and gives the server's time, ticking. */
export function useLive(serverNow: number) {
  const router = useRouter();
  const [since, setSince] = useState({ serverNow, ms: 0 });
  const [isOffline, setOffline] = useState(false);

  useEffect(() => {
    const arrived = performance.now();
    const tick = setInterval(() => setSince({ serverNow, ms: performance.now() - arrived }), 1000);
    return () => clearInterval(tick);
  }, [serverNow]);

  useEffect(() => {
    let isWanted = true;
    const refresh = setInterval(async () => {
      if (document.hidden) return;
      // A refresh that fails would leave the page for the browser's error screen.
      const isUp = await callApi('health').then(Boolean, () => false);
      if (!isWanted) return;
      setOffline(!isUp);
      if (isUp) router.refresh();
    }, REFRESH_MS);
    return () => {
      isWanted = false;
      clearInterval(refresh);
    };
  }, [router]);

  return { now: serverNow + (since.serverNow === serverNow ? since.ms : 0), isOffline };
}
