'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { REOPENING_POLL_MS } from '../../../classroom/attempts/pace.ts';
import { counted } from '../../../words/counted.ts';
import { Note } from '../../kit/status.tsx';
import { useProgressStore } from '../../saving/progress-provider.tsx';
import { statusOf } from '../../saving/save-state.ts';
import { attemptOnServer, wantsCode } from './attempt-api.ts';
import { sendLeftovers } from './send-leftovers.ts';

/** Tells a student that this browser holds answers to an ended attempt, and sends them if it is reopened. */
export function UnsentAnswers({ id, number }: { id: string; number: number }) {
  const router = useRouter();
  const { local } = useProgressStore();
  const [unsent, setUnsent] = useState({ count: 0, isKept: true, isKnown: true });

  useEffect(() => {
    const api = attemptOnServer(id, local.owner);
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOpen = true;
    /** `isKnown` once the server has said that it lacks them. */
    async function look(isKnown: boolean) {
      const isReopened = isKnown && (await api.status().then(({ ended }) => !ended, wantsCode));
      let isKnownNow = isKnown;
      if (!isKnown || isReopened) {
        const left = await sendLeftovers(local, id, api);
        if (!isOpen) return;
        isKnownNow = left.every(({ failure }) => !failure || statusOf(failure) === 409);
        setUnsent({ count: left.length, isKept: left.every(({ isKept }) => isKept), isKnown: isKnownNow });
        if (isReopened) router.refresh();
        if (left.length === 0) return;
      }
      if (isOpen) timer = setTimeout(look, REOPENING_POLL_MS, isKnownNow);
    }
    void look(false);
    return () => {
      isOpen = false;
      clearTimeout(timer);
    };
  }, [router, local, id]);

  if (unsent.count === 0) return null;
  return (
    <Note tone="warn" role="alert">
      <strong>
        Your last change to {counted(unsent.count, 'answer')} in attempt {number}{' '}
        {unsent.isKnown ? 'never reached' : 'may not have reached'} the server.
      </strong>{' '}
      {unsent.isKept ? 'It is kept in this browser.' : 'It is only on this page, so do not close or reload it.'} Tell
      your instructor. If they reopen the attempt, this page sends it.
    </Note>
  );
}
