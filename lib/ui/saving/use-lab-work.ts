'use client';

import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Submission } from '../../classroom/records.ts';
import type { Grade } from '../../grader/report.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import type { LabView } from './lab-view.ts';
import { useProgress, useProgressStore } from './progress-provider.tsx';
import type { SaveState, Saving } from './save-state.ts';
import { draftSource } from './sources.ts';
import { SubmissionLog } from './submission-log.ts';
import { SyncedValue } from './synced-value.ts';
import { useSynced } from './use-synced.ts';

export type { SaveState, Submission };

export interface LabWork {
  /** False until the draft is known. Until then `files` is the starter, and must not be edited. */
  ready: boolean;
  signedIn: boolean;
  /** Work that was handed in can be run, but not changed. */
  frozen?: boolean;
  /** It is one of the lab's own answers, in the hands of its author. */
  isAuthors?: boolean;
  /** Can change without `setFiles`: an editor with nothing unsaved follows what was saved elsewhere. */
  files: SourceFiles;
  setFiles(files: SourceFiles): void;
  saveState: SaveState;
  conflict: { theirs: SourceFiles; keepMine(): void; takeTheirs(): void } | null;
  /** All that `SaveNotice` needs. Absent for work that is only shown. */
  saving?: Saving<SourceFiles>;
  /** A pass that is not on the server would go with the page, since the browser's storage is full. */
  isPassUnkept?: boolean;
  /** For a signed-in student, only once the server has said so. */
  passed: boolean;
  /** Newest first. */
  submissions: Submission[];
  /**
   * Rejects only when the server refuses the source outright, with a message that says why. Absent for assigned
   * work, where a run that passes hands nothing in.
   */
  submit?(files: SourceFiles, browserGrade: Grade): Promise<Submission>;
}

/** The part of `LabWork` that follows from how its files are saved. */
export function savedWork(saving: Saving<SourceFiles>) {
  const { ready, value: files, set, saveState, theirs, keepMine, takeTheirs } = saving;
  const conflict = theirs ? { theirs, keepMine, takeTheirs } : null;
  return { ready, files, setFiles: (next: SourceFiles) => set(next), saveState, conflict, saving };
}

/** A student's draft and submissions for one lab. Call it once a lab, under a `key` that changes with the lab. */
export function useLabWork(lab: LabView): LabWork {
  const { language = 'javascript' } = lab;
  const store = useProgressStore();
  const labPath = `${lab.course}/${lab.outline.id}`;
  const [saving, draft] = useSynced(
    () => new SyncedValue(draftSource(store.local, `${labPath}/${language}`), { value: lab.starter }),
  );
  const [log] = useState(() => new SubmissionLog(store, lab.course, lab.outline.id, language));
  const { passedLabs, adoptions, isFull, isSignedOut } = useProgress();

  useEffect(() => {
    const stop = new AbortController();
    if (adoptions > 0) void draft.resume().sync();
    void log.refresh();
    for (const event of ['online', 'focus']) addEventListener(event, () => void log.refresh(), { signal: stop.signal });
    return () => {
      stop.abort();
      log.stop();
    };
  }, [draft, log, adoptions]);

  // A submission may be the first to find out, and it is the draft's notice that offers to sign in.
  useEffect(() => void (isSignedOut && draft.sync()), [draft, isSignedOut]);

  const { submissions } = useSyncExternalStore(log.subscribe, log.current, log.current);
  return {
    ...savedWork(saving),
    signedIn: store.viewer !== null,
    passed: passedLabs[labPath] === true,
    isPassUnkept: isFull && store.local.wouldLose('submission', labPath),
    submissions,
    submit: log.submit,
  };
}
