// An attempt's saves and its Submit take turns. Those of a hall that arrive together share one transaction.
import { database } from '../../db/database.ts';
import type { Attempt, AttemptAnswer } from '../../db/generated/client.ts';
import { withinOneRow } from '../../db/options.ts';
import { afterPromises, batched } from '../../hosts/node/batched.ts';
import { found } from '../../words/refusal.ts';
import type { Transaction } from '../transaction.ts';
import { endOverdue } from './clock.ts';
import { isOverdue, isRunning } from './states.ts';

/** Gets the attempt, and its answer to the question, as they are under the lock. It may be run again after a rollback. */
export type Work<Result> = (tx: Transaction, current: Attempt, stored: AttemptAnswer | null) => Promise<Result>;

interface Job {
  id: string;
  question: string;
  work: Work<unknown>;
}

async function lock(tx: Transaction, jobs: Job[]) {
  const ids = { in: jobs.map(({ id }) => id) };
  const attempts = await tx.attempt.updateManyAndReturn({ where: { id: ids }, data: { unmarked: { increment: 0 } } });
  const question = { in: [...new Set(jobs.map((job) => job.question))] };
  return { attempts, answers: await tx.attemptAnswer.findMany({ where: { attemptId: ids, question } }) };
}

async function workThrough(tx: Transaction, jobs: Job[]): Promise<unknown[]> {
  const atFirst = await lock(tx, jobs);
  const results = [];
  for (const [place, job] of jobs.entries()) {
    const isChanged = jobs.findIndex(({ id }) => id === job.id) < place;
    const { attempts, answers } = isChanged ? await lock(tx, [job]) : atFirst;
    const current = attempts.find(({ id }) => id === job.id);
    const stored = answers.find(({ attemptId, question }) => attemptId === job.id && question === job.question);
    results.push(await job.work(tx, found(current, 'attempt'), stored ?? null));
  }
  return results;
}

const inTurn = batched(
  async (jobs: Job[]) => (await database()).$transaction((tx) => workThrough(tx, jobs), withinOneRow()),
  afterPromises,
);

export async function withLocked<Result>(attempt: Attempt, now: Date, work: Work<Result>, question = '') {
  const { id } = attempt;
  if (isRunning(attempt) && isOverdue(attempt, now)) await endOverdue({ id }, now);
  return (await inTurn({ id, question, work })) as Result;
}
