'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useState, useTransition } from 'react';
import { isSiteUp } from './is-site-up.ts';

const LONGEST_MS = 3_600_000;
const RETRY_MS = 2000;

/**
 * Loads the page's data again, this long after the last time. A turn that is missed, as the page is hidden or the site
 * is down, is made up as soon as it can be.
 */
export function useRefresh(everyMs: number): { isOffline: boolean } {
  const router = useRouter();
  const [isOffline, setOffline] = useState(false);
  const [isLoading, startLoading] = useTransition();

  useEffect(() => {
    if (isLoading) return;
    let isWanted = true;
    let timer = setTimeout(refresh, Math.min(everyMs, LONGEST_MS));
    async function refresh() {
      if (!document.hidden) {
        const isUp = await isSiteUp();
        if (!isWanted) return;
        setOffline(!isUp);
        if (isUp) startLoading(() => router.refresh());
      }
      timer = setTimeout(refresh, RETRY_MS);
    }
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [router, everyMs, isLoading]);

  return { isOffline };
}

/** The same, for a page that is drawn on the server. */
export function Refresh({ everyMs }: { everyMs: number }) {
  useRefresh(everyMs);
  return null;
}
