import type { PlayProgress } from '../../grader/explore/explore-lab.ts';
import type { LabReport } from '../../grader/report.ts';
import { applyUpdate, emptyLog, type LogUpdate } from '../../grader/run-log.ts';
import {
  type Job,
  type JobRequest,
  type JobResults,
  killedResult,
  type StartStopwatch,
  type WorkerMessage,
} from './jobs.ts';

/** The little that a browser's worker and Node's have in common. */
export interface WorkerPort {
  post(request: JobRequest): void;
  terminate(): void;
}

export type SpawnWorker = (onMessage: (message: WorkerMessage) => void) => WorkerPort;

export interface RunOptions {
  withinMs: number;
  signal?: AbortSignal;
  onStarted?: () => void;
  /** While a lab is explored: the report on its usual play, and then how far the others have come. */
  onUsual?: (report: LabReport) => void;
  onProgress?: (progress: PlayProgress) => void;
  /** For a caller that keeps the log itself. */
  onUpdate?: (update: LogUpdate) => void;
}

/** A run stops itself on time unless it is stuck inside a built-in. After this much longer, its worker is killed. */
const GRACE_MS = 400;
const WATCH_EVERY_MS = 100;

/** Runs one job at a time in a worker, which it replaces whenever it has to kill it. */
export class WatchedWorker {
  private port: WorkerPort | null = null;
  private listener: ((message: WorkerMessage) => void) | null = null;

  constructor(
    private readonly spawn: SpawnWorker,
    private readonly startStopwatch: StartStopwatch,
  ) {}

  get isAlive(): boolean {
    return this.port !== null;
  }

  run<Kind extends Job['kind']>(
    job: Job & { kind: Kind },
    { withinMs, signal, onStarted, onUpdate, onUsual, onProgress }: RunOptions,
  ): Promise<JobResults[Kind]> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const log = emptyLog();
      let watchdog: ReturnType<typeof setInterval> | undefined;
      const settle = (keepsWorker: boolean) => {
        clearInterval(watchdog);
        signal?.removeEventListener('abort', abort);
        this.listener = null;
        if (!keepsWorker) this.terminate();
      };
      const finish = (keepsWorker: boolean, result: unknown) => {
        settle(keepsWorker);
        resolve(result as JobResults[Kind]);
      };
      const fail = (error: unknown) => {
        settle(false);
        reject(error);
      };
      const abort = () => fail(signal?.reason);
      const watch = (hasUsed: (limitMs: number) => boolean) => {
        clearInterval(watchdog);
        watchdog = setInterval(
          () => hasUsed(withinMs + GRACE_MS) && finish(false, killedResult(job, log)),
          WATCH_EVERY_MS,
        );
      };
      signal?.addEventListener('abort', abort);
      this.listener = (message) => {
        if (message.type === 'started') {
          if (watchdog) return;
          onStarted?.();
          watch(this.startStopwatch());
        } else if (message.type === 'progress') {
          watch(this.startStopwatch());
          onProgress?.(message.progress);
        } else if (message.type === 'usual') onUsual?.(message.report);
        else if (message.type === 'update') (onUpdate ?? ((update) => applyUpdate(log, update)))(message.update);
        else if (message.type === 'done') finish(true, message.result);
        else fail(new Error(message.message));
      };
      this.ensurePort().post({ job, withinMs });
    });
  }

  terminate(): void {
    this.port?.terminate();
    this.port = null;
  }

  private ensurePort(): WorkerPort {
    if (this.port) return this.port;
    const port = this.spawn((message) => {
      // A killed worker's last words must not reach the next job.
      if (this.port !== port) return;
      if (this.listener) this.listener(message);
      else if (message.type === 'failed') this.terminate();
    });
    this.port = port;
    return port;
  }
}
