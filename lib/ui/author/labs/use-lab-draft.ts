import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useMemo, useState, useTransition } from 'react';
import { BASE, filesOf, type LabDraft, type LabFiles } from '../../../authoring/studio/labs/lab-files.ts';
import { type Edit, edited } from '../../../authoring/studio/labs/yaml-edit.ts';
import { isSame } from '../../../sync/is-same.ts';
import { useProgressStore } from '../../saving/progress-provider.tsx';
import { labSource } from '../../saving/sources.ts';
import { SyncedValue } from '../../saving/synced-value.ts';
import { useSynced } from '../../saving/use-synced.ts';
import type { BuilderView } from './lab-view.ts';

const UNDO_SHOWN_MS = 12_000;

/** An author's draft of a lab, saved as they work. */
export function useLabDraft({ course, id, saved, published }: BuilderView) {
  const router = useRouter();
  const { local } = useProgressStore();
  const [saving, synced] = useSynced(
    () => new SyncedValue(labSource(local, `${course}/${id}`), { value: saved.draft, revision: saved.revision }),
  );
  const draft = saving.value;
  const files = useMemo(() => filesOf(draft), [draft]);
  const [last, setLast] = useState<{ text: string; before: LabDraft; after: LabDraft }>();

  useEffect(() => {
    const timer = last && setTimeout(setLast, UNDO_SHOWN_MS, undefined);
    return () => clearTimeout(timer);
  }, [last]);

  // What is published comes with the page, so the page is asked again when the draft starts from something else.
  const [isRefreshing, startRefresh] = useTransition();
  const refresh = () => startRefresh(() => router.refresh());
  const follow = useEffectEvent((base?: string) => base !== published.hash && refresh());
  useEffect(() => void follow(draft[BASE]), [draft[BASE]]);

  /** With `undoable`, the author is told so, and offered a way back. */
  function change(work: (files: LabFiles) => LabFiles, undoable?: string): void {
    const before = synced.current().value;
    const marks = Object.entries(before).filter(([name]) => !Object.hasOwn(filesOf(before), name));
    const after = { ...work(filesOf(before)), ...Object.fromEntries(marks) };
    if (isSame(before, after)) return;
    saving.set(after);
    setLast(undoable ? { text: undoable, before, after } : undefined);
  }

  return {
    saving,
    synced,
    files,
    change,
    refresh,
    editYaml: (path: string, edit: Edit, undoable?: string) =>
      change((old) => ({ ...old, [path]: edited(old[path] ?? '', edit) }), undoable),
    undo: last?.after === draft ? { text: last.text, act: () => saving.set(last.before) } : undefined,
    isChanged: !isSame(files, published.files),
    /** Someone else has published the lab since this draft began. */
    isOvertaken: !isRefreshing && draft[BASE] !== published.hash && synced.revision !== 0,
    rebase: () => saving.set({ ...draft, [BASE]: published.hash }),
  };
}

export type Drafting = ReturnType<typeof useLabDraft>;
