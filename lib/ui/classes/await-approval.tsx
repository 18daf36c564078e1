'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

const EVERY_MS = 15_000;

/** Reloads the page's data now and then, so that a student sees their approval without asking. */
export function AwaitApproval() {
  const router = useRouter();
  useEffect(() => {
    const timer = setInterval(() => !document.hidden && navigator.onLine && router.refresh(), EVERY_MS);
    return () => clearInterval(timer);
  }, [router]);
  return null;
}
