import type { LabReport, RunLog } from '../../grader/report.ts';
import type { Job, JobResults, LabJob, LabMaterials, ProgramsJob } from '../worker/jobs.ts';
import type { RunOptions, WatchedWorker } from '../worker/watched-worker.ts';
import { JobQueue } from './job-queue.ts';
import { getPythonRunner, type PythonRunner } from './python-runner.ts';
import { sandboxWorker, WALL_CLOCK_MS } from './sandbox-worker.ts';

/** A slow or busy device is allowed this many times what its warm-up took, so that a right answer still fits. */
const WARM_UPS_ALLOWED = 4;
const MOST_PATIENCE_MS = 30_000;

export type PlayListeners = Pick<RunOptions, 'onUsual' | 'onProgress'>;

const needsPython = ({ language, transcript }: LabJob | ProgramsJob) => language === 'python' && !transcript;

/** The page's way to the sandbox: one worker, whose jobs take turns. Aborting a job rejects it with the signal's reason. */
export class Runner {
  private readonly worker: WatchedWorker;
  private readonly queue = new JobQueue();
  private withinMs = WALL_CLOCK_MS;

  constructor(private readonly runnerUrl: string) {
    this.worker = sandboxWorker(runnerUrl);
  }

  /** Loads the sandbox ahead of the first run. It runs none of the student's code, and leaves failures to that run. */
  warmUp(): Promise<void> {
    return this.queue.add(() => this.ensureWarm()).catch(() => {});
  }

  /** The same for both languages. The listeners are called only for a job with `explore`. */
  async runLab(job: LabJob, signal?: AbortSignal, listeners: PlayListeners = {}): Promise<LabReport> {
    if (!needsPython(job)) return this.run({ kind: 'lab', ...job }, signal, listeners);
    // Python's traffic comes only when all its plays are over, so the usual one is played by itself first.
    const usual = job.explore && { ...(await this.runLab({ ...job, explore: undefined }, signal)), plays: 1 };
    if (usual) listeners.onUsual?.(usual);
    if (usual?.limit || usual?.labFault) return usual;
    const transcript = await this.python.record({ kind: 'lab', ...job }, signal, listeners.onProgress);
    return this.run({ kind: 'lab', ...job, transcript }, signal);
  }

  /** Plays a story that has no goals, against a fresh broker. */
  async runPrograms(job: ProgramsJob, signal?: AbortSignal): Promise<RunLog> {
    const play = { kind: 'programs' as const, ...job };
    return this.run(needsPython(job) ? { ...play, transcript: await this.python.record(play, signal) } : play, signal);
  }

  /** What the story gives the programs in one play. */
  labInputs(job: Pick<LabJob, 'moduleUrl' | 'seed' | 'variation'>): Promise<LabMaterials> {
    return this.run({ kind: 'inputs', ...job });
  }

  private get python(): PythonRunner {
    return getPythonRunner(this.runnerUrl);
  }

  private async run<Kind extends Job['kind']>(
    job: Job & { kind: Kind },
    signal?: AbortSignal,
    listeners?: PlayListeners,
  ): Promise<JobResults[Kind]> {
    try {
      return await this.queue.add(async () => {
        await this.ensureWarm(signal);
        return this.worker.run<Kind>(job, { withinMs: this.withinMs, signal, ...listeners });
      });
    } finally {
      if (!this.worker.isAlive) void this.warmUp();
    }
  }

  private async ensureWarm(signal?: AbortSignal): Promise<void> {
    if (this.worker.isAlive) return;
    let startedAt = 0;
    const onStarted = () => {
      startedAt = performance.now();
    };
    await this.worker.run({ kind: 'warm-up' }, { withinMs: MOST_PATIENCE_MS, signal, onStarted });
    const allowedMs = WARM_UPS_ALLOWED * (performance.now() - startedAt);
    this.withinMs = Math.min(MOST_PATIENCE_MS, Math.max(WALL_CLOCK_MS, allowedMs));
  }
}

const runners = new Map<string, Runner>();

export function getRunner(runnerUrl: string): Runner {
  const runner = runners.get(runnerUrl) ?? new Runner(runnerUrl);
  runners.set(runnerUrl, runner);
  return runner;
}
