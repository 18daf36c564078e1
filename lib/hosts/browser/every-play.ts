import type { LabReport } from '../../grader/report.ts';
import type { LabJob } from '../worker/jobs.ts';
import type { PlayListeners, Runner } from './runner.ts';

/** About what it costs to replace each language's worker. */
const FINISH_WITHIN_MS = { javascript: 500, python: 3000 };

/**
 * Grades a lab in every play. An abort rejects at once and silences the listeners. A worker that is past the usual play
 * is then given a little time to finish, so that the next run finds it warm.
 */
export function runEveryPlay(
  runner: Pick<Runner, 'runLab'>,
  job: LabJob,
  signal: AbortSignal,
  { onUsual, onProgress }: Required<PlayListeners>,
): Promise<LabReport> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const kill = new AbortController();
    let graceMs = 0;
    signal.addEventListener('abort', () => {
      reject(signal.reason);
      setTimeout(() => kill.abort(), graceMs);
    });
    const listeners: PlayListeners = {
      onUsual(report) {
        graceMs = FINISH_WITHIN_MS[job.language ?? 'javascript'];
        if (!signal.aborted) onUsual(report);
      },
      onProgress: (progress) => signal.aborted || onProgress(progress),
    };
    runner.runLab({ ...job, explore: { until: 'all', other: 'tell' } }, kill.signal, listeners).then(resolve, reject);
  });
}
