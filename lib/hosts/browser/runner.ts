import type { LabReport, RunLog } from '../../grader/report.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import type { Job, JobResults, LabJob, ProgramsJob } from '../worker/jobs.ts';
import type { WatchedWorker } from '../worker/watched-worker.ts';
import { sandboxWorker, WALL_CLOCK_MS } from './sandbox-worker.ts';

/** The page's way to the sandbox: one worker, whose jobs take turns. Aborting a job rejects it with the signal's reason. */
export class Runner {
  private readonly worker: WatchedWorker;
  private queue: Promise<unknown> = Promise.resolve();
  private warming: Promise<void> | null = null;

  constructor(runnerUrl: string) {
    this.worker = sandboxWorker(runnerUrl);
  }

  /** Loads the sandbox ahead of the first run. It runs none of the student's code, and leaves failures to that run. */
  warmUp(): Promise<void> {
    this.warming ??= this.enqueue({ kind: 'warm-up' }).then(
      () => {},
      () => {
        this.warming = null;
      },
    );
    return this.warming;
  }

  runLab(job: LabJob, signal?: AbortSignal): Promise<LabReport> {
    return this.enqueue({ kind: 'lab', ...job }, signal);
  }

  /** Plays a story that has no goals, against a fresh broker. */
  runPrograms(job: ProgramsJob, signal?: AbortSignal): Promise<RunLog> {
    return this.enqueue({ kind: 'programs', ...job }, signal);
  }

  /** The files that the story puts beside the programs under this seed. */
  labInputs(job: Pick<LabJob, 'moduleUrl' | 'seed'>): Promise<SourceFiles> {
    return this.enqueue({ kind: 'inputs', ...job });
  }

  private enqueue<Kind extends Job['kind']>(
    job: Job & { kind: Kind },
    signal?: AbortSignal,
  ): Promise<JobResults[Kind]> {
    const result = this.queue.then(() => this.worker.run<Kind>(job, { withinMs: WALL_CLOCK_MS, signal }));
    this.queue = result
      .catch(() => {})
      .then(() => {
        if (this.worker.isAlive || job.kind === 'warm-up') return;
        this.warming = null;
        void this.warmUp();
      });
    return result;
  }
}

const runners = new Map<string, Runner>();

export function getRunner(runnerUrl: string): Runner {
  const runner = runners.get(runnerUrl) ?? new Runner(runnerUrl);
  runners.set(runnerUrl, runner);
  return runner;
}
