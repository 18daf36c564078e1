'use client';

import { createContext, type ReactNode, use, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import type { CourseCopy, Progress, Viewer } from '../../classroom/records.ts';
import { carryWork } from './carry-work.ts';
import { NO_PROGRESS, type ProgressState, ProgressStore } from './progress-store.ts';

const Context = createContext<{ store: ProgressStore; rendered: ProgressState } | null>(null);

interface Props {
  viewer: Viewer | null;
  progress: Progress | null;
  copies: CourseCopy[];
  children: ReactNode;
}

export function ProgressProvider(props: Props) {
  const [context] = useState(() => {
    const store = new ProgressStore(props.viewer, props.progress ?? NO_PROGRESS);
    return { store, rendered: store.current() };
  });
  useLayoutEffect(() => carryWork(context.store.local, props.copies), [context, props.copies]);
  // A layout effect, so that a guest's progress shows in the first paint after hydration.
  useLayoutEffect(() => context.store.start(), [context]);
  return <Context value={context}>{props.children}</Context>;
}

function useProvided() {
  const context = use(Context);
  if (!context) throw new Error('Progress is only available inside <ProgressProvider>');
  return context;
}

export function useProgressStore(): ProgressStore {
  return useProvided().store;
}

export function useProgress(): ProgressState {
  const { store, rendered } = useProvided();
  return useSyncExternalStore(store.subscribe, store.current, () => rendered);
}
