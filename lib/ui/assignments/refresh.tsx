'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

const LONGEST_MS = 3_600_000;

/** Loads the page's data again at this interval, for as long as it is on the page. */
export function Refresh({ everyMs }: { everyMs: number }) {
  const router = useRouter();
  useEffect(() => {
    const timer = setInterval(() => navigator.onLine && router.refresh(), Math.min(everyMs, LONGEST_MS));
    return () => clearInterval(timer);
  }, [router, everyMs]);
  return null;
}
