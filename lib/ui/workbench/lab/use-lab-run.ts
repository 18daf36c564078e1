import { useEffect, useRef, useState } from 'react';
import type { Release } from '../../../broker/release-names.ts';
import { keyOf } from '../../../grader/explore/counterexamples.ts';
import type { Counterexample, Grade, LabReport } from '../../../grader/report.ts';
import { runEveryPlay } from '../../../hosts/browser/every-play.ts';
import { getRunner } from '../../../hosts/browser/runner.ts';
import type { LabJob } from '../../../hosts/worker/jobs.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';
import { messageOfError } from '../../kit/message-of-error.ts';
import type { LabView } from '../../saving/lab-view.ts';
import type { LabWork, Submission } from '../../saving/use-lab-work.ts';
import { sameFiles } from './draft-files.ts';
import { PlayCount } from './play-progress.tsx';
import { type ShownPlay, shownPlayOf } from './shown-play.ts';
import { storedTranscript } from './transcripts.ts';
import { useLabMaterials } from './use-lab-materials.ts';

export interface LabRun {
  files: SourceFiles;
  grade: Grade;
  shown: ShownPlay;
  /** The other plays of this run that have been on show. */
  earlier?: ShownPlay[];
  /** Only the usual play has been judged, so it has not passed. */
  isPartial?: boolean;
  /** The submission that this run plays again, if it is not a run of the draft. */
  reopened?: Submission;
  /** It was made by `warren lab`, and opened from a file. */
  isSaved?: boolean;
}

/** While `exploring`, the usual play is on show and the others are being judged. */
export type RunStatus = { phase: 'idle' | 'running' | 'exploring' | 'stopped' } | { phase: 'failed'; message: string };

/** A hidden goal's event may belong to a story that only the server has. */
function gradeToShow(grade: Grade): Grade {
  return { ...grade, goals: grade.goals.map((goal) => (goal.hidden ? { ...goal, event: undefined } : goal)) };
}

function unlessRefused(report: LabReport): LabReport {
  if (report.refusal) throw new Error(report.refusal);
  return report;
}

/** Runs the draft when asked, tells `onRun`, and submits it when it passes in every play. Only the latest run is kept. */
export function useLabRun(lab: LabView, work: LabWork, onRun: (files: SourceFiles, grade: Grade) => void) {
  const { runnerUrl, moduleUrl, language } = lab;
  // One seed for the visit, so that the data stays the same while the student changes the code.
  const [ownSeed] = useState(() => Math.floor(Math.random() * 2 ** 31));
  const [progress] = useState(() => new PlayCount());
  const [run, setRun] = useState<LabRun>();
  const [status, setStatus] = useState<RunStatus>({ phase: 'idle' });
  const [refusal, setRefusal] = useState<string>();
  const task = useRef<AbortController>(null);
  const materials = useLabMaterials(lab, run?.grade.seed ?? ownSeed, run?.shown.play?.variation);

  useEffect(() => {
    void getRunner(runnerUrl).warmUp();
    return () => task.current?.abort();
  }, [runnerUrl]);

  function cancel(phase: 'idle' | 'running' | 'stopped') {
    task.current?.abort();
    task.current = null;
    setStatus({ phase });
  }

  /** Takes the place of whatever is under way. Gives undefined if it fails or is cancelled. */
  async function perform<Result>(steps: (signal: AbortSignal) => Promise<Result>) {
    cancel('running');
    task.current = new AbortController();
    const { signal } = task.current;
    try {
      const result = await steps(signal);
      setStatus({ phase: 'idle' });
      return result;
    } catch (error) {
      if (!signal.aborted) setStatus({ phase: 'failed', message: messageOfError(error) });
      return undefined;
    } finally {
      if (!signal.aborted) task.current = null;
    }
  }

  async function playOnce(job: LabJob, signal: AbortSignal, reopened?: Submission): Promise<LabReport> {
    const runner = getRunner(runnerUrl);
    const transcript = reopened && !job.variation && (await storedTranscript(lab, reopened));
    const recorded = transcript && (await runner.runLab({ ...job, transcript }, signal));
    // Stored traffic no longer fits a lab that has changed, and then the source is run.
    const report = recorded && !recorded.refusal ? recorded : await runner.runLab(job, signal);
    signal.throwIfAborted();
    return unlessRefused(report);
  }

  async function judge(
    files: SourceFiles,
    signal: AbortSignal,
    release?: Release,
    reopened?: Submission,
  ): Promise<Grade> {
    const job = { moduleUrl, language, files, release, seed: reopened?.seed ?? ownSeed };
    let usual: ShownPlay | undefined;
    let isTold = reopened !== undefined;
    function tell(grade: Grade) {
      if (!isTold) onRun(files, grade);
      isTold = true;
    }
    function onUsual({ log, ...grade }: LabReport) {
      usual = shownPlayOf(log, files, grade);
      progress.set({ done: 1, total: 1 });
      setRun({ files, grade: { ...grade, passed: false }, shown: usual, isPartial: true, reopened });
      setStatus({ phase: 'exploring' });
      // It has failed already, and the student may well change the code before the other plays are done.
      if (!grade.passed) tell(grade);
    }
    const { log, ...played } =
      reopened?.grade || !lab.outline.varies
        ? await playOnce({ ...job, variation: reopened?.grade?.play?.variation }, signal, reopened)
        : unlessRefused(await runEveryPlay(getRunner(runnerUrl), job, signal, { onUsual, onProgress: progress.set }));
    const grade = gradeToShow(reopened?.grade ?? played);
    // The picture of the usual play goes on undisturbed, unless another play has more to show.
    const shown = usual && !grade.play ? usual : shownPlayOf(log, files, grade, grade.play);
    setRun({ files, grade, shown, earlier: usual && [usual], reopened });
    tell(grade);
    return grade;
  }

  function play(files: SourceFiles, release?: Release, reopened?: Submission) {
    if (status.phase === 'running') return undefined;
    setRefusal(undefined);
    return perform((signal) => judge(files, signal, release, reopened));
  }

  async function start(files: SourceFiles, release: Release): Promise<void> {
    const grade = await play(files, release);
    const [latest] = work.submissions;
    const alreadyStands =
      latest && sameFiles(latest.files, files) && (latest.grade?.passed || latest.status === 'grading');
    if (!grade?.passed || alreadyStands) return;
    await work.submit?.(files, grade).catch((error) => setRefusal(messageOfError(error)));
  }

  /** Turns to another play of the same run. */
  function showPlay(wanted: Counterexample | undefined): void {
    if (!run || task.current) return;
    const { files, grade, earlier = [] } = run;
    const show = (shown: ShownPlay) => setRun({ ...run, shown, earlier: [...new Set([...earlier, run.shown])] });
    const known = earlier.find((each) => keyOf(each.play) === keyOf(wanted));
    const job = { moduleUrl, language, files, seed: grade.seed, release: grade.release, variation: wanted?.variation };
    if (known) show(known);
    else void perform(async (signal) => show(shownPlayOf((await playOnce(job, signal)).log, files, grade, wanted)));
  }

  function showSaved({ log, ...grade }: LabReport): void {
    cancel('idle');
    const shown = { ...shownPlayOf(log, {}, grade), ...(grade.passed && { problems: [] }) };
    setRun({ files: {}, grade: gradeToShow(grade), shown, isSaved: true });
  }

  return {
    showSaved,
    showPlay,
    run,
    status,
    progress,
    /** Why the server would not take the source at all. */
    refusal,
    ...materials,
    start: (files: SourceFiles, release: Release) => void start(files, release),
    reopen: (submission: Submission) => void play(submission.files, submission.grade?.release, submission),
    stop: () => cancel('stopped'),
    /** Gives up the further plays, as the code has changed. */
    abandon: () => cancel('idle'),
  };
}
