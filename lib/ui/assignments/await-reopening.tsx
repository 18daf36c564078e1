'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import type { Pulse } from '../../classroom/attempts/records.ts';
import { callApi } from '../progress/api.ts';

const ASK_EVERY_MS = 10_000;
/** Staff reopen an attempt while its student is still in the room. */
const GIVE_UP_AFTER_MS = 30 * 60_000;

/** Brings the questions back if staff reopen the attempt, since its minutes run from that moment. */
export function AwaitReopening({ attemptId, endedMsAgo }: { attemptId: string; endedMsAgo: number }) {
  const router = useRouter();
  useEffect(() => {
    const until = Date.now() + GIVE_UP_AFTER_MS - endedMsAgo;
    const timer = setInterval(async () => {
      if (Date.now() > until) return clearInterval(timer);
      if (document.hidden) return;
      const pulse = await callApi<Pulse>(`attempts/${attemptId}`).catch(() => undefined);
      if (pulse && !pulse.ended) router.refresh();
    }, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [router, attemptId, endedMsAgo]);
  return null;
}
