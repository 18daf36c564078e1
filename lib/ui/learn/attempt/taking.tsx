'use client';

import { useRouter } from 'next/navigation';
import { useCallback, useState } from 'react';
import type { AttemptStatus, SavedAnswer } from '../../../classroom/attempts/records.ts';
import { useProgressStore } from '../../saving/progress-provider.tsx';
import { attemptOnServer } from './attempt-api.ts';
import { AttemptPaper, type PaperProps } from './attempt-paper.tsx';
import { AttemptSession } from './attempt-session.ts';

interface TakingProps extends PaperProps {
  id: string;
  saved: Record<string, SavedAnswer>;
  status: AttemptStatus;
}

/** A student's own attempt. When it ends, the same address shows its review. */
export function Taking({ id, saved, status, ...props }: TakingProps) {
  const router = useRouter();
  const { local } = useProgressStore();
  const [session] = useState(
    () => new AttemptSession({ id, paper: props.paper, saved, status }, attemptOnServer(id, local.owner), local),
  );
  const showReview = useCallback(() => {
    router.refresh();
    scrollTo(0, 0);
  }, [router]);
  return <AttemptPaper {...props} session={session} onEnded={showReview} />;
}
