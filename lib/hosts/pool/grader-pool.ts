import 'server-only';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { Grade, LabReport, RunLog } from '../../grader/report.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { Refusal } from '../../words/refusal.ts';
import { processWide } from '../node/process-wide.ts';
import { withPika } from '../python/with-pika.ts';
import type { Job, JobResults, LabJob, ProgramsJob } from '../worker/jobs.ts';
import type { WatchedWorker } from '../worker/watched-worker.ts';
import { graderThread } from './thread.ts';
import { type Need, Turns } from './turns.ts';

export { runtimeVersion } from '../node/runtime.ts';

export interface GradeRequest extends Pick<LabJob, 'explore' | 'variation' | 'language' | 'release'> {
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

type Priority = Partial<Pick<Need, 'isUrgent' | 'isBackground'>>;

export function labJob({ lab, ...rest }: GradeRequest) {
  const { starter } = (rest.language === 'python' ? lab.python : lab) ?? {};
  if (!starter) throw new Refusal('This lab has no Python version.');
  return { kind: 'lab' as const, moduleUrl: pathToFileURL(lab.serverModulePath).href, starter, ...rest };
}

/** Runs untrusted code in threads, so that the process which asks stays responsive. */
export class GraderPool {
  private readonly workers: WatchedWorker[];
  private readonly turns: Turns<WatchedWorker>;
  private readonly withinMs: number;
  private readonly aloneWithinMs: number;

  constructor({
    size = Math.min(4, availableParallelism()),
    withinMs = 3_000,
    aloneWithinMs = 10_000,
  }: PoolOptions = {}) {
    this.workers = Array.from({ length: size }, graderThread);
    this.turns = new Turns(this.workers);
    this.withinMs = withinMs;
    this.aloneWithinMs = aloneWithinMs;
  }

  /** The log stays in the thread, since a large one would stall this one. Urgent work goes before all other. */
  async grade(request: GradeRequest, priority: Priority = {}): Promise<Grade> {
    const job = { ...labJob({ explore: { until: 'all', other: 'accept' }, ...request }), withoutLog: true };
    const { log: _, ...grade } = await this.runPatiently<'lab'>(job, priority);
    return grade;
  }

  async runLab(request: GradeRequest, priority: Priority = {}): Promise<LabReport> {
    return this.runPatiently<'lab'>(labJob(request), priority);
  }

  runPrograms(job: ProgramsJob): Promise<RunLog> {
    return this.runPatiently({ kind: 'programs', ...job });
  }

  close(): void {
    for (const worker of this.workers) worker.terminate();
  }

  /** Load must never fail a right answer, so a run that real time cut short is tried again with the pool to itself. */
  private async runPatiently<Kind extends 'lab' | 'programs'>(
    asked: Job & { kind: Kind },
    { isUrgent = false, isBackground }: Priority = {},
  ): Promise<JobResults[Kind]> {
    const job = await withPika(asked);
    const result = await this.run<Kind>(job, { isUrgent, isBackground, isAlone: false });
    const isCutShort =
      result.limit?.name === 'wall-clock' || ('otherRelease' in result && result.otherRelease?.passed === null);
    return isCutShort && this.aloneWithinMs > 0
      ? this.run<Kind>(job, { isUrgent, isBackground, isAlone: true })
      : result;
  }

  private run<Kind extends Job['kind']>(job: Job & { kind: Kind }, need: Need): Promise<JobResults[Kind]> {
    const withinMs = need.isAlone ? this.aloneWithinMs : this.withinMs;
    return this.turns.take(need, (worker, signal) => worker.run<Kind>(job, { withinMs, signal }));
  }
}

export const graderPool = () => processWide('graderPool', () => new GraderPool());
