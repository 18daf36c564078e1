'use client';

import { useEffect, useState } from 'react';
import { Button } from '../kit/button.tsx';
import { type GuestRecord, guestRecords, isWork, undecidedRecords } from './guest-work.ts';
import { IsThisYours, RejectedPasses } from './guest-work-dialog.tsx';
import { useProgress, useProgressStore } from './progress-provider.tsx';

/** On every page of someone who is signed in. */
export function GuestWorkPrompts() {
  const { local } = useProgressStore();
  const { rejections } = useProgress();
  const [records, setRecords] = useState(() => undecidedRecords(local));
  if (records.some(isWork)) return <IsThisYours records={records} onClose={() => setRecords([])} />;
  return rejections.length > 0 && <RejectedPasses />;
}

/** For someone who said "No" by mistake. */
export function ReviewGuestWork() {
  const { adoptions } = useProgress();
  const [records, setRecords] = useState<GuestRecord[]>([]);
  const [isOpen, setOpen] = useState(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: an adoption changes what is in storage
  useEffect(() => setRecords(guestRecords()), [adoptions]);
  if (!records.some(isWork)) return null;
  return (
    <>
      <Button size="large" onClick={() => setOpen(true)}>
        Review a guest’s work in this browser
      </Button>
      {isOpen && <IsThisYours records={records} onClose={() => setOpen(false)} />}
    </>
  );
}
