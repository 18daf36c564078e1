// Keeps the points in an attempt's row equal to what its answers, marks and snapshot give.

import { database } from '../../db/database.ts';
import type { Prisma } from '../../db/generated/client.ts';
import { withinOneRow } from '../../db/options.ts';
import { inBatches } from '../../hosts/node/give-way.ts';
import { languageIn } from '../../quiz/lab-answer.ts';
import { hashOf, labIn, loadSnapshot, type Snapshot } from '../assignments/snapshots.ts';
import { PRIORITY } from '../grading/leases.ts';
import { wakeGrading } from '../grading/wake.ts';
import type { Transaction } from '../transaction.ts';
import { type AttemptScore, scoreAttempt } from './score.ts';
import { loadWork, type Work } from './work.ts';

/** Attempts in one transaction: few enough that a student's save never waits long. */
const BATCH = 20;
/** A submission for each lab answer that this version of its lab has not graded. Its id makes it once only. */
function missingGradings(work: Work, score: AttemptScore, hash: string, snapshot: Snapshot, priority: number) {
  if (work.state === 'inLesson') return [];
  return score.questions.flatMap(({ question, answer, labGrading }): Prisma.SubmissionCreateManyInput[] => {
    if (question.type !== 'lab' || answer === undefined || labGrading) return [];
    const [files, labVersion] = [JSON.stringify(answer), labIn(snapshot, question.lab).version];
    const id = hashOf([work.id, question.id, labVersion, files].join(' '));
    const lab = { course: snapshot.course, lab: question.lab, labVersion, snapshot: hash };
    const answered = {
      attemptId: work.id,
      question: question.id,
      language: languageIn(answer),
      files,
      seed: work.seed,
    };
    return [{ id, requestId: id, ...lab, ...answered, priority, receivedAt: work.submittedAt ?? undefined }];
  });
}

/** Takes the rows' locks before it reads, so that of two who score an attempt at once, the later sees all. */
async function lockedWork(tx: Transaction, ids: string[]): Promise<Work[]> {
  // Running ones too, since one may be handed in between these two statements.
  await tx.attempt.updateMany({ where: { id: { in: ids } }, data: { unmarked: { increment: 0 } } });
  return loadWork({ id: { in: ids }, submittedAt: { not: null } }, tx);
}

/** Resolves to those that a regrade moved meanwhile, which it has left. */
async function rescoreBatch(ids: string[]): Promise<string[]> {
  const db = await database();
  const used = await db.attempt.groupBy({ by: ['gradedSnapshot'], where: { id: { in: ids } } });
  const snapshots = new Map<string, Snapshot>();
  for (const { gradedSnapshot } of used) snapshots.set(gradedSnapshot, await loadSnapshot(gradedSnapshot));
  const regradedMeanwhile: string[] = [];
  const toGrade: Prisma.SubmissionCreateManyInput[] = [];
  const scoreAll = async (tx: Transaction) => {
    for (const work of await lockedWork(tx, ids)) {
      const snapshot = snapshots.get(work.gradedSnapshot);
      if (!snapshot) {
        regradedMeanwhile.push(work.id);
        continue;
      }
      const score = scoreAttempt(work, snapshot);
      const priority = work.labGradings.length > 0 ? PRIORITY.regrade : PRIORITY.live;
      toGrade.push(...missingGradings(work, score, work.gradedSnapshot, snapshot, priority));
      const { points, maxPoints, unmarked } = score;
      if (points === work.points && maxPoints === work.maxPoints && unmarked === work.unmarked) continue;
      await tx.attempt.update({ where: { id: work.id }, data: { points, maxPoints, unmarked }, select: { id: true } });
    }
    if (toGrade.length > 0) await tx.submission.createMany({ data: toGrade });
  };
  await db.$transaction(scoreAll, ids.length === 1 ? withinOneRow() : {});
  if (toGrade.length > 0) wakeGrading();
  return regradedMeanwhile;
}

/**
 * Scores those of the attempts that are handed in, and queues their labs if need be. Call it after the transaction
 * that changes a mark or `gradedSnapshot`. If that also sets `points` to null, the sweep covers a crash in between.
 */
export async function rescore(attemptIds: string[]): Promise<void> {
  for (let left = attemptIds; left.length > 0; ) left = await inBatches(left, BATCH, rescoreBatch);
}

/** Scores those that are handed in and have no points. Several callers at once share the work. */
export async function scoreUnscored(which: Prisma.AttemptWhereInput): Promise<void> {
  const db = await database();
  const unscored = async (where: Prisma.AttemptWhereInput) => {
    const rows = await db.attempt.findMany({ where: { ...where, points: null }, select: { id: true } });
    return rows.map(({ id }) => id);
  };
  await inBatches(await unscored({ ...which, submittedAt: { not: null } }), BATCH, async (batch) => {
    await rescore(await unscored({ id: { in: batch } }));
    return [];
  });
}

/** What a regrade has yet to reach, or a crash left. An attempt with a lab in the queue is scored after that. */
export const catchUpScores = (which: Prisma.AttemptWhereInput = {}) =>
  scoreUnscored({ ...which, submissions: { none: { status: 'grading' } } });

/**
 * Grades the attempts' lab answers under a snapshot that need not be theirs yet, behind students' own work, and moves
 * no score. Resolves to how many are still waiting, so it can be called until that is 0. With `retryFaults`, those
 * that the lab or the server failed on are tried again, and their attempts scored when that is done.
 */
export async function gradeLabsUnder(attemptIds: string[], hash: string, { retryFaults = false } = {}) {
  const db = await database();
  const snapshot = await loadSnapshot(hash);
  const labVersion = { in: Object.values(snapshot.labs).map(({ version }) => version) };
  const { length: waiting } = await inBatches(attemptIds, BATCH, (batch) => {
    const theirs = { attemptId: { in: batch }, labVersion };
    return db.$transaction(async (tx) => {
      const data = (await lockedWork(tx, batch)).flatMap((work) =>
        missingGradings(work, scoreAttempt(work, snapshot), hash, snapshot, PRIORITY.regrade),
      );
      await tx.submission.createMany({ data });
      const again = {
        status: 'grading',
        leases: 0,
        leasedUntil: new Date(),
        grade: null,
        priority: PRIORITY.regrade,
      } as const;
      if (retryFaults) await tx.submission.updateMany({ where: { ...theirs, status: 'faulted' }, data: again });
      return tx.submission.findMany({ where: { ...theirs, status: 'grading' }, select: { id: true } });
    });
  });
  if (waiting > 0) wakeGrading();
  return waiting;
}
