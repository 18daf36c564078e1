'use client';

import { useRouter } from 'next/navigation';
import { useCallback, useState } from 'react';
import type { AttemptStatus, SavedAnswer } from '../../../classroom/attempts/records.ts';
import { useProgressStore } from '../../saving/progress-provider.tsx';
import { attemptOnServer } from './attempt-api.ts';
import { AttemptPaper, type PaperProps } from './attempt-paper.tsx';
import { AttemptSession } from './attempt-session.ts';
import { Receipt } from './receipt.tsx';

interface TakingProps extends PaperProps {
  id: string;
  assignmentId: string;
  saved: Record<string, SavedAnswer>;
  status: AttemptStatus;
}

function Open({ id, assignmentId: _, saved, status, onHandedIn, ...props }: TakingProps & { onHandedIn(): void }) {
  const router = useRouter();
  const { local } = useProgressStore();
  const [session] = useState(
    () => new AttemptSession({ id, paper: props.paper, saved, status }, attemptOnServer(id, local.owner), local),
  );
  const leave = useCallback(() => {
    const isWhole = [...session.answers.values()].every((answer) => !answer.current().isUnsaved);
    if (isWhole && !session.current().status.lapsed) onHandedIn();
    else router.refresh();
    scrollTo(0, 0);
  }, [session, onHandedIn, router]);
  return <AttemptPaper {...props} session={session} onEnded={leave} />;
}

/** A student's own attempt. When it ends, the same address shows a receipt and then its review. */
export function Taking(props: TakingProps) {
  const { id, assignmentId, title, number, paper, status } = props;
  // The server sends a new status only with the attempt running, as it is once staff have reopened it.
  const [handedInFrom, setHandedInFrom] = useState<AttemptStatus>();
  const onHandedIn = useCallback(() => setHandedInFrom(status), [status]);
  if (handedInFrom !== status) return <Open {...props} onHandedIn={onHandedIn} />;
  return <Receipt {...{ assignmentId, title, number }} attemptId={id} hasLab={Object.keys(paper.labs).length > 0} />;
}
