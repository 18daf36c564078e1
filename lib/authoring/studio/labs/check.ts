// The check of `warren check`, as a job that a page asks after until it is done.
import { relative, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { giveWay } from '../../../hosts/node/give-way.ts';
import { processWide } from '../../../hosts/node/process-wide.ts';
import { graderPool } from '../../../hosts/pool/grader-pool.ts';
import { Refusal } from '../../../words/refusal.ts';
import { checkLab, type LabContext } from '../../check-lab.ts';
import { checkPythonLab } from '../../check-python.ts';
import type { Remark } from '../../remark.ts';
import { MOST_RUNS, withCatches } from './catches.ts';
import type { LabPlace } from './folders.ts';
import type { LabFiles } from './lab-files.ts';
import { fingerprintOf, withStagedLab } from './stage.ts';

const SEEDS = [1, 2, 3];
const MAX_RUNS = 600;
const ANSWERS_WITHIN_MS = 400;
const ABANDONED_MS = 20_000;
const KEPT_MS = 30 * 60_000;

export interface CheckProgress {
  stage: 'answers' | 'mutants' | 'python';
  done: number;
  total: number;
}

/** Each remark's file is named from the lab's folder. */
export type CheckState = { progress: CheckProgress } | { remarks: Remark[] };

class LabCheck {
  progress: CheckProgress = { stage: 'answers', done: 0, total: 0 };
  askedAt = Date.now();
  isStopped = false;
  readonly result: Promise<Remark[]>;
  private runs = 0;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    readonly fingerprint: string,
    stage: (use: (dir: string, cacheDir: string) => Promise<Remark[]>) => Promise<Remark[]>,
  ) {
    this.result = stage((dir, cacheDir) => this.check(dir, cacheDir));
    // Nobody may be asking when it fails.
    this.result.catch(() => {});
  }

  stop(): void {
    this.isStopped = true;
  }

  private async check(dir: string, cacheDir: string): Promise<Remark[]> {
    const behind = { isBackground: true };
    const pool: LabContext['pool'] = {
      runLab: (request) =>
        this.inTurn(request.language ? 'python' : 'answers', () => graderPool().runLab(request, behind)),
      grade: (request) => this.inTurn('mutants', () => graderPool().grade(request, behind)),
    };
    const context = { pool, cacheDir, seeds: SEEDS, withMutants: true, onlyInPool: true };
    const found = [...(await checkLab(dir, context)), ...(await checkPythonLab(dir, context))];
    const remarks = this.runs + MOST_RUNS > MAX_RUNS ? found : await withCatches(dir, found, context);
    return remarks.map(({ file, message, ...remark }) => ({
      ...remark,
      file: relative(dir, file).split(sep).join('/'),
      message: message.replaceAll(dir + sep, '').replaceAll(dir, '.'),
    }));
  }

  /** One run at a time, so that a check never has more than one thread, and several authors take turns. */
  private inTurn<Result>(stage: CheckProgress['stage'], run: () => Promise<Result>): Promise<Result> {
    if (stage !== this.progress.stage) this.progress = { stage, done: 0, total: 0 };
    this.progress.total++;
    this.runs++;
    const turn = this.last.then(async () => {
      await giveWay();
      if (this.runs > MAX_RUNS) {
        const why = `Checking this lab takes more than ${MAX_RUNS} runs. Shorten its solution, or keep fewer answers.`;
        throw new Refusal(400, why);
      }
      if (Date.now() - this.askedAt > ABANDONED_MS) this.stop();
      if (this.isStopped)
        throw new Refusal(409, 'The check was stopped, as the lab changed or nobody was waiting for it.');
      const result = await run();
      this.progress.done++;
      return result;
    });
    this.last = turn;
    return turn;
  }
}

/** Starts the check of these files, unless it is under way or done, and says how far it has come. */
export async function checkState(userId: string, lab: LabPlace, files: LabFiles): Promise<CheckState> {
  const checks = processWide('labChecks', () => new Map<string, LabCheck>());
  for (const [key, { askedAt }] of checks) if (Date.now() - askedAt > KEPT_MS) checks.delete(key);
  const [key, fingerprint] = [JSON.stringify([userId, lab.course.dir, lab.id]), fingerprintOf(lab, files)];
  let check = checks.get(key);
  if (check?.fingerprint !== fingerprint || check.isStopped) {
    check?.stop();
    check = new LabCheck(fingerprint, (use) => withStagedLab(userId, lab, files, use));
    checks.set(key, check);
  }
  check.askedAt = Date.now();
  // A failure is reported once and not kept, since a busy machine may have caused it.
  const forget = () => checks.get(key) === check && checks.delete(key);
  const remarks = await Promise.race([check.result, sleep(ANSWERS_WITHIN_MS)]).catch((error) => {
    forget();
    throw error;
  });
  if (remarks?.some(({ severity }) => severity === 'error')) forget();
  return remarks ? { remarks } : { progress: check.progress };
}
