'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useRef } from 'react';
import { useProgress } from '../../saving/progress-provider.tsx';

/** Loads a page's data again when the account gains a pass: in another tab, or from a guest's work. */
export function FollowPasses() {
  const router = useRouter();
  const { passedLabs, passedTests } = useProgress();
  const passes = Object.keys(passedLabs).length + Object.keys(passedTests).length;
  const shown = useRef(passes);
  useEffect(() => {
    if (shown.current !== passes) router.refresh();
    shown.current = passes;
  }, [router, passes]);
  return null;
}
