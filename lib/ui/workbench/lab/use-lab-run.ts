import { useEffect, useRef, useState } from 'react';
import { findProblems, type Problem } from '../../../grader/explain/problems.ts';
import type { Grade, LabReport } from '../../../grader/report.ts';
import { getRunner } from '../../../hosts/browser/runner.ts';
import type { LabMaterials } from '../../../hosts/worker/jobs.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';
import { messageOfError } from '../../kit/message-of-error.ts';
import type { LabView } from '../../saving/lab-view.ts';
import type { LabWork, Submission } from '../../saving/use-lab-work.ts';
import { type Replay, replayOf } from '../replay.ts';
import { sameFiles } from './draft-files.ts';
import { storedTranscript } from './transcripts.ts';

export interface LabRun {
  files: SourceFiles;
  grade: Grade;
  replay: Replay;
  problems: Problem[];
  /** The submission that this run plays again, if it is not a run of the draft. */
  reopened?: Submission;
  /** It was made by `warren lab`, and opened from a file. */
  isSaved?: boolean;
}

export type RunStatus = { phase: 'idle' | 'running' | 'stopped' } | { phase: 'failed'; message: string };

/** A hidden goal's event belongs to a story that only the server has. */
function gradeToShow(grade: Grade): Grade {
  return { ...grade, goals: grade.goals.map((goal) => (goal.hidden ? { ...goal, event: undefined } : goal)) };
}

/** Runs the draft when asked, and submits it when it passes. Only the latest run is kept. */
export function useLabRun(lab: LabView, work: LabWork) {
  const { runnerUrl, moduleUrl, language } = lab;
  // One seed for the visit, so that the data stays the same while the student changes the code.
  const [ownSeed] = useState(() => Math.floor(Math.random() * 2 ** 31));
  const [run, setRun] = useState<LabRun>();
  const [status, setStatus] = useState<RunStatus>({ phase: 'idle' });
  const [refusal, setRefusal] = useState<string>();
  const [materials, setMaterials] = useState<LabMaterials>({ inputs: {} });
  const running = useRef<AbortController>(null);
  const seed = run?.grade.seed ?? ownSeed;

  useEffect(() => {
    void getRunner(runnerUrl).warmUp();
    return () => running.current?.abort();
  }, [runnerUrl]);

  useEffect(() => {
    let wanted = true;
    // A lab that cannot give its inputs cannot run either, and says so then.
    const show = (found: LabMaterials) => wanted && setMaterials(found);
    getRunner(runnerUrl)
      .labInputs({ moduleUrl, seed })
      .then(show, () => show({ inputs: {} }));
    return () => {
      wanted = false;
    };
  }, [runnerUrl, moduleUrl, seed]);

  async function play(files: SourceFiles, reopened?: Submission) {
    if (running.current) return;
    running.current = new AbortController();
    const { signal } = running.current;
    setStatus({ phase: 'running' });
    setRefusal(undefined);
    try {
      const job = { moduleUrl, language, files, seed: reopened?.seed ?? ownSeed };
      const runner = getRunner(runnerUrl);
      const transcript = reopened && (await storedTranscript(lab, reopened));
      const recorded = transcript && (await runner.runLab({ ...job, transcript }, signal));
      // Stored traffic no longer fits a lab that has changed, and then the source is run.
      const { log, ...played } = recorded && !recorded.refusal ? recorded : await runner.runLab(job, signal);
      if (played.refusal) throw new Error(played.refusal);
      const grade = gradeToShow(reopened?.grade ?? played);
      const replay = replayOf(log);
      // In a run that passes, a refused declare or an unrouted message may well be the point.
      const problems = findProblems(log, replay.history, files).filter(({ kind }) => !grade.passed || kind === 'error');
      setRun({ files, grade, replay, problems, reopened });
      setStatus({ phase: 'idle' });
      return grade;
    } catch (error) {
      setStatus(signal.aborted ? { phase: 'stopped' } : { phase: 'failed', message: messageOfError(error) });
      return undefined;
    } finally {
      running.current = null;
    }
  }

  async function start(files: SourceFiles): Promise<void> {
    const grade = await play(files);
    const [latest] = work.submissions;
    const alreadyStands =
      latest && sameFiles(latest.files, files) && (latest.grade?.passed || latest.status === 'grading');
    if (!grade?.passed || alreadyStands) return;
    await work.submit?.(files, grade).catch((error) => setRefusal(messageOfError(error)));
  }

  function showSaved({ log, ...grade }: LabReport): void {
    const replay = replayOf(log);
    const problems = grade.passed ? [] : findProblems(log, replay.history, {});
    setRun({ files: {}, grade: gradeToShow(grade), replay, problems, isSaved: true });
    setStatus({ phase: 'idle' });
  }

  return {
    showSaved,
    run,
    status,
    /** Why the server would not take the source at all. */
    refusal,
    ...materials,
    start: (files: SourceFiles) => void start(files),
    reopen: (submission: Submission) => void play(submission.files, submission),
    stop: () => running.current?.abort(),
  };
}
