'use client';

import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import type { Replay, Submission } from '../../classroom/records.ts';
import type { Grade } from '../../grader/report.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { draftHome } from './draft-homes.ts';
import { DraftSession, type SaveState } from './draft-session.ts';
import type { LabView } from './lab-view.ts';
import { useProgress, useProgressStore } from './progress-provider.tsx';
import { SubmissionLog } from './submission-log.ts';

export type { SaveState, Submission };

export interface LabWork {
  /** False until the draft is known. Until then `files` is the starter, and must not be edited. */
  ready: boolean;
  signedIn: boolean;
  /** Work that was handed in can be run, but not changed. */
  frozen?: boolean;
  /** Can change without `setFiles`: an editor with nothing unsaved follows what was saved elsewhere. */
  files: SourceFiles;
  setFiles(files: SourceFiles): void;
  saveState: SaveState;
  conflict: { theirs: SourceFiles; keepMine(): void; takeTheirs(): void } | null;
  /** For a signed-in student, only once the server has said so. */
  passed: boolean;
  /** Newest first. */
  submissions: Submission[];
  /**
   * Rejects only when the server refuses the source outright, with a message that says why. Absent for assigned
   * work, where a run that passes hands nothing in.
   */
  submit?(files: SourceFiles, browserGrade: Grade, replay?: Replay): Promise<Submission>;
}

/** A student's draft and submissions for one lab. Call it once a lab, under a `key` that changes with the lab. */
export function useLabWork(lab: LabView): LabWork {
  const { language = 'javascript' } = lab;
  const store = useProgressStore();
  const labPath = `${lab.course}/${lab.outline.id}`;
  const [{ session, log }] = useState(() => {
    const path = `${labPath}/${language}`;
    return {
      session: new DraftSession(draftHome(store, path), store.local, path, lab.starter),
      log: new SubmissionLog(store, lab.course, lab.outline.id, language),
    };
  });

  useEffect(() => {
    const stop = new AbortController();
    const catchUp = () => void Promise.all([session.sync(), log.refresh()]);
    const closeSession = session.start();
    void log.refresh();
    for (const event of ['online', 'focus']) addEventListener(event, catchUp, { signal: stop.signal });
    return () => {
      stop.abort();
      log.stop();
      closeSession();
      if (session.current().saveState !== 'saved') void store.sync();
    };
  }, [session, log, store]);

  const { ready, files, saveState, theirs } = useSyncExternalStore(session.subscribe, session.current, session.current);
  const { submissions } = useSyncExternalStore(log.subscribe, log.current, log.current);
  const conflict = useMemo(
    () => theirs && { theirs: theirs.files, keepMine: session.keepMine, takeTheirs: session.takeTheirs },
    [theirs, session],
  );
  const passed = useProgress().passedLabs[labPath] === true;
  const signedIn = store.viewer !== null;
  const { setFiles } = session;
  return { ready, signedIn, files, setFiles, saveState, conflict, passed, submissions, submit: log.submit };
}
