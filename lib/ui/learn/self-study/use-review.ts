import { useCallback, useEffect, useRef, useState } from 'react';
import type { Review } from '../../../classroom/self-study/records.ts';
import { useProgress, useProgressStore } from '../../saving/progress-provider.tsx';
import { fetchReview } from './fetch-review.ts';

/** How the review stands. It looks again when the tab gets the focus, since time passes and other devices answer. */
export function useReview(course: string) {
  const store = useProgressStore();
  const { adoptions } = useProgress();
  const [state, setState] = useState<{ review?: Review; error?: string }>({});
  const asked = useRef(0);

  const load = useCallback(async () => {
    const turn = ++asked.current;
    const next = await fetchReview(store, course).then(
      (review) => ({ review }),
      (error: Error) => ({ error: error.message }),
    );
    if (turn === asked.current) setState(next);
  }, [store, course]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a guest's misses are counted once they are added
  useEffect(() => {
    void load();
    addEventListener('focus', load);
    return () => removeEventListener('focus', load);
  }, [load, adoptions]);

  return { ...state, load };
}
