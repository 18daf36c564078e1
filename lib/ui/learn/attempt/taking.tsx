'use client';

import { useRouter } from 'next/navigation';
import { useCallback, useState } from 'react';
import type { Pulse, SavedAnswer } from '../../../classroom/attempts/records.ts';
import { useProgressStore } from '../../saving/progress-provider.tsx';
import { serverLine } from './attempt-line.ts';
import { AttemptPaper, type PaperProps } from './attempt-paper.tsx';
import { Sitting } from './sitting.ts';

interface TakingProps extends PaperProps {
  id: string;
  saved: Record<string, SavedAnswer>;
  pulse: Pulse;
}

/** A student's own attempt. When it ends, the same address shows its review. */
export function Taking({ id, saved, pulse, ...props }: TakingProps) {
  const router = useRouter();
  const { shelf } = useProgressStore();
  const [sitting] = useState(() => {
    const questions = props.paper.questions.map((question) => question.id);
    return new Sitting({ id, questions, saved, pulse }, serverLine(id, shelf.owner), shelf);
  });
  const showReview = useCallback(() => {
    router.refresh();
    scrollTo(0, 0);
  }, [router]);
  return <AttemptPaper {...props} sitting={sitting} onEnded={showReview} />;
}
