import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useState } from 'react';
import type { WorkingFile } from '../../../authoring/studio/drafts.ts';
import { type SaveState, worstOf } from '../../saving/save-state.ts';
import { type Saved, type Source, SyncedValue } from '../../saving/synced-value.ts';
import { useSyncedValues } from '../../saving/use-synced.ts';

export interface Drafts {
  saveState: SaveState;
  isUnsaved: boolean;
  /** Known as soon as a save is acknowledged, which is before the page's server half has it. */
  hasSaved: boolean;
  /** Resolves to whether everything is saved. */
  flush(): Promise<boolean>;
  abandon(): Promise<unknown>;
}

/** One synced value for each file. The page's server half, with the preview, is kept at the same revisions. */
export function useDrafts<Value>(
  files: WorkingFile[],
  open: (file: WorkingFile) => [Source<Value, number>, Saved<Value, number>],
) {
  const router = useRouter();
  const [values] = useState(() => files.map((file) => new SyncedValue(...open(file))));
  const states = useSyncedValues(values);

  const [served, known] = [files, values].map((list) => list.map(({ revision }) => revision).join());
  const redraw = useEffectEvent((revisions?: string) => revisions !== served && router.refresh());
  useEffect(() => void redraw(known), [known]);

  // A colleague's publication, which a file with no draft follows.
  const published = files.map((file) => file.published.hash).join();
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is the change that matters
  useEffect(() => void values.map((one) => one.sync()), [values, published]);

  const drafts: Drafts = {
    saveState: worstOf(states.map(({ saveState }) => saveState)),
    isUnsaved: states.some(({ isUnsaved }) => isUnsaved),
    hasSaved: values.some(({ revision }) => Boolean(revision)),
    flush: async () => (await Promise.all(values.map((one) => one.flush()))).every(Boolean),
    abandon: () => Promise.all(values.map((one) => one.abandon())),
  };
  return { ...drafts, states };
}
