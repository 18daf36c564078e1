'use client';

// These ask for the attempt's status, and load the page again only when it has news. A whole hall waits at once.
import { useRouter } from 'next/navigation';
import { useEffect, useTransition } from 'react';
import { gradePollMs, REOPENING_POLL_MS } from '../../../classroom/attempts/pace.ts';
import type { AttemptStatus } from '../../../classroom/attempts/records.ts';
import { callApi } from '../../kit/api.ts';
import { wantsCode } from './attempt-api.ts';

/** Staff reopen an attempt while its student is still in the room. */
const GIVE_UP_AFTER_MS = 30 * 60_000;

interface Watch {
  waitMs(timesAsked: number): number;
  isNews(status: AttemptStatus): boolean;
}

const FOR_GRADE: Watch = { waitMs: gradePollMs, isNews: ({ isGrading }) => !isGrading };
const FOR_REOPENING: Watch = { waitMs: () => REOPENING_POLL_MS, isNews: ({ ended }) => !ended };

function useWatch(attemptId: string, { waitMs, isNews }: Watch, forMs = Infinity): void {
  const router = useRouter();
  const [isLoading, startLoading] = useTransition();
  useEffect(() => {
    if (isLoading) return;
    const until = Date.now() + forMs;
    let [timesAsked, isOver] = [0, false];
    const ask = async () => {
      if (isOver || Date.now() > until) return;
      // A browser is asked for the start code only once the attempt is running again.
      const hasNews =
        !document.hidden && (await callApi<AttemptStatus>(`attempts/${attemptId}`).then(isNews, wantsCode));
      if (isOver) return;
      if (hasNews) startLoading(() => router.refresh());
      else setTimeout(ask, waitMs(++timesAsked));
    };
    setTimeout(ask, waitMs(0));
    return () => {
      isOver = true;
    };
  }, [router, attemptId, waitMs, isNews, forMs, isLoading]);
}

/** Shows the score once the attempt's labs are graded. */
export function AwaitGrade({ attemptId }: { attemptId: string }) {
  useWatch(attemptId, FOR_GRADE);
  return null;
}

/** Brings the questions back if staff reopen the attempt, since its minutes run from that moment. */
export function AwaitReopening({ attemptId, endedMsAgo }: { attemptId: string; endedMsAgo: number }) {
  useWatch(attemptId, FOR_REOPENING, GIVE_UP_AFTER_MS - endedMsAgo);
  return null;
}
