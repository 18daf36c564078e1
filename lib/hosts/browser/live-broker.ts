import { type LiveCommand, REAL_TIME, type Recording } from '../../grader/live/commands.ts';
import type { LiveSetting } from '../../grader/live/experiment.ts';
import type { Sessions } from '../../grader/live/experiment-runner.ts';
import type { RunLog } from '../../grader/report.ts';
import { applyUpdate, emptyLog, endAtWallClock } from '../../grader/run-log.ts';
import { limitNamed } from '../../sandbox/limits.ts';
import type { Job, JobResults } from '../worker/jobs.ts';
import type { WatchedWorker } from '../worker/watched-worker.ts';
import { sandboxWorker } from './sandbox-worker.ts';

type LiveJob = Extract<Job, { kind: 'open-live' | 'live' | 'record-live' }>;

/** A turn may begin just as a slice ends. */
const withinMs = ({ sliceMs, turnMs }: { sliceMs: number; turnMs: number }) => sliceMs + turnMs;

/** A broker that stays up in a worker of its own, so that a lab which is stopped cannot take it down. */
export class LiveBroker implements Sessions {
  readonly log: RunLog = emptyLog();
  private readonly worker: WatchedWorker;
  private readonly closing = new AbortController();
  private opening: Promise<unknown> | undefined;
  private python: Promise<WatchedWorker> | undefined;

  constructor(
    private readonly runnerUrl: string,
    private readonly setting: LiveSetting,
    /** Of the drill whose system this is. */
    private readonly moduleUrl?: string,
  ) {
    this.worker = this.owned(sandboxWorker(runnerUrl));
  }

  async show(command: LiveCommand, recording?: Recording) {
    this.opening ??= this.send(this.worker, { kind: 'open-live', setting: this.setting, moduleUrl: this.moduleUrl });
    await this.opening;
    return this.send(this.worker, { kind: 'live', command, recording });
  }

  /** Downloads Python and starts it, beside the broker. After a failure it can be tried again. */
  loadPython(onProgress: (share: number) => void = () => {}): Promise<WatchedWorker> {
    this.python ??= (async () => {
      const { livePythonWorker } = await import('./live-python.ts');
      const worker = this.owned(await livePythonWorker(this.runnerUrl, onProgress));
      await this.send(worker, { kind: 'open-live', setting: this.setting });
      return worker;
    })().catch((error) => {
      this.python = undefined;
      throw error;
    });
    return this.python;
  }

  async openRecorder() {
    const worker = await this.loadPython();
    return (command: LiveCommand) => this.send(worker, { kind: 'record-live', command });
  }

  close(): void {
    this.closing.abort();
  }

  private owned(worker: WatchedWorker): WatchedWorker {
    this.closing.signal.addEventListener('abort', () => worker.terminate());
    return worker;
  }

  private async send<Kind extends LiveJob['kind']>(
    worker: WatchedWorker,
    job: LiveJob & { kind: Kind },
  ): Promise<JobResults[Kind]> {
    const result = await worker.run<Kind>(job, {
      withinMs: withinMs(this.python ? REAL_TIME.python : REAL_TIME.javascript),
      signal: this.closing.signal,
      onUpdate: (update) => applyUpdate(this.log, update),
    });
    if (worker.isAlive) return result;
    Object.assign(this.log, endAtWallClock(this.log));
    throw new Error(limitNamed('wall-clock').message);
  }
}
