import 'server-only';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { Grade, LabReport, RunLog } from '../../grader/report.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { InputError } from '../node/input-error.ts';
import { processWide } from '../node/process-wide.ts';
import { withPika } from '../python/with-pika.ts';
import type { Job, JobResults, LabJob, ProgramsJob } from '../worker/jobs.ts';
import { WatchedWorker } from '../worker/watched-worker.ts';
import { startStopwatch } from './stopwatch.ts';
import { spawnThread } from './thread.ts';

export { runtimeVersion } from '../node/runtime.ts';

export interface GradeRequest extends Pick<LabJob, 'explore' | 'variation' | 'language'> {
  lab: { serverModulePath: string; starter: SourceFiles; python?: { starter: SourceFiles } };
  files: SourceFiles;
  seed: number;
}

export interface PoolOptions {
  size?: number;
  /** Real time for a first try, beside other work. */
  withinMs?: number;
  /** Real time for the retry, alone. With 0 there is none. */
  aloneWithinMs?: number;
}

export function labJob({ lab, ...rest }: GradeRequest) {
  const { starter } = (rest.language === 'python' ? lab.python : lab) ?? {};
  if (!starter) throw new InputError('This lab has no Python version.');
  return { kind: 'lab' as const, moduleUrl: pathToFileURL(lab.serverModulePath).href, starter, ...rest };
}

interface Turn {
  isAlone: boolean;
  begin(worker: WatchedWorker): void;
}

/** Runs untrusted code in threads, so that the process which asks stays responsive. */
export class GraderPool {
  private readonly workers: WatchedWorker[];
  private readonly free: WatchedWorker[];
  private readonly waiting: Turn[] = [];
  private readonly withinMs: number;
  private readonly aloneWithinMs: number;
  private isHeldAlone = false;

  constructor({
    size = Math.min(4, Math.max(1, availableParallelism() - 1)),
    withinMs = 3_000,
    aloneWithinMs = 10_000,
  }: PoolOptions = {}) {
    this.workers = Array.from({ length: size }, () => new WatchedWorker(spawnThread, startStopwatch));
    this.free = [...this.workers];
    this.withinMs = withinMs;
    this.aloneWithinMs = aloneWithinMs;
  }

  async grade(request: GradeRequest): Promise<Grade> {
    const { log: _, ...grade } = await this.runLab({ explore: { until: 'all' }, ...request });
    return grade;
  }

  async runLab(request: GradeRequest): Promise<LabReport> {
    return this.runPatiently<'lab'>(labJob(request));
  }

  runPrograms(job: ProgramsJob): Promise<RunLog> {
    return this.runPatiently({ kind: 'programs', ...job });
  }

  close(): void {
    for (const worker of this.workers) worker.terminate();
  }

  /** Load must never fail a right answer, so a run that real time cut short is tried again with the pool to itself. */
  private async runPatiently<Kind extends 'lab' | 'programs'>(asked: Job & { kind: Kind }): Promise<JobResults[Kind]> {
    const job = await withPika(asked);
    const result = await this.run<Kind>(job, false);
    return result.limit?.name === 'wall-clock' && this.aloneWithinMs > 0 ? this.run<Kind>(job, true) : result;
  }

  private async run<Kind extends Job['kind']>(job: Job & { kind: Kind }, isAlone: boolean): Promise<JobResults[Kind]> {
    const worker = await new Promise<WatchedWorker>((begin) => {
      this.waiting.push({ isAlone, begin });
      this.dispatch();
    });
    try {
      return await worker.run<Kind>(job, { withinMs: isAlone ? this.aloneWithinMs : this.withinMs });
    } finally {
      this.isHeldAlone = false;
      this.free.push(worker);
      this.dispatch();
    }
  }

  private dispatch(): void {
    for (let turn = this.waiting[0]; turn && !this.isHeldAlone; turn = this.waiting[0]) {
      const worker = turn.isAlone && this.free.length < this.workers.length ? undefined : this.free.pop();
      if (!worker) return;
      this.waiting.shift();
      this.isHeldAlone = turn.isAlone;
      turn.begin(worker);
    }
  }
}

export const graderPool = () => processWide('graderPool', () => new GraderPool());
