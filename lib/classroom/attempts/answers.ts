import { z } from 'zod';
import { database } from '../../db/database.ts';
import type { Attempt } from '../../db/generated/client.ts';
import { withinOneRow } from '../../db/options.ts';
import type { Answer } from '../../quiz/answer.ts';
import { shownAnswer, storedAnswer } from '../../quiz/handles.ts';
import { type DrawnQuestion, drawPaper } from '../../quiz/paper.ts';
import { answerSchema } from '../../quiz/schema.ts';
import { sourceFilesSchema } from '../../sandbox/source.ts';
import { replyWithoutWriting, type SaveReply } from '../../sync/conflict-rule.ts';
import { loadSnapshot } from '../assignments/snapshots.ts';
import { GRACE_MS, later, noLaterThan } from '../assignments/terms.ts';
import { requestIdSchema } from '../practice/request-fields.ts';
import { found, Refusal } from '../refusal.ts';
import { revisionSchema } from '../revisions.ts';
import type { Transaction } from '../transaction.ts';
import { endOverdue, isOverdue } from './clock.ts';
import type { AnswerSave, SavedAnswer } from './records.ts';
import { rescore } from './rescore.ts';

export const saveSchema = z
  .object({
    answer: z.unknown(),
    revision: revisionSchema.min(1),
    writer: requestIdSchema.optional(),
    base: revisionSchema.optional(),
  })
  .refine(({ revision, base = 0 }) => revision > base, 'A revision must be higher than its base.');

export const paperOf = async ({ shownSnapshot, seed }: Pick<Attempt, 'shownSnapshot' | 'seed'>) =>
  drawPaper((await loadSnapshot(shownSnapshot)).quiz, seed);

/** What a browser sent, in the form in which it is stored and judged. */
export function answerToStore(question: DrawnQuestion, sent: unknown): Answer {
  const { data, error } = (question.type === 'lab' ? sourceFilesSchema : answerSchema).safeParse(sent);
  const stored = data === undefined || question.type === 'lab' ? data : storedAnswer(question, data);
  if (stored !== undefined) return stored;
  const message = error?.issues[0]?.message;
  throw new Refusal(400, message?.endsWith('.') ? message : 'That answer does not fit this question.');
}

function toSaved(question: DrawnQuestion, row: { answer: string; revision: number }): SavedAnswer {
  const stored: Answer = JSON.parse(row.answer);
  return { answer: question.type === 'lab' ? stored : (shownAnswer(question, stored) ?? ''), revision: row.revision };
}

/** By question. */
export async function savedAnswers(attempt: Attempt): Promise<Record<string, SavedAnswer>> {
  const rows = await (await database()).attemptAnswer.findMany({ where: { attemptId: attempt.id } });
  const saved = (await paperOf(attempt)).flatMap((question) =>
    rows.filter((row) => row.question === question.id).map((row) => [question.id, toSaved(question, row)]),
  );
  return Object.fromEntries(saved);
}

/** `overtaken`: the save arrived in time, but the clock ended the attempt while it waited for the database. */
type Lock = 'running' | 'overtaken' | 'ended';

/** Takes the attempt's lock, so that its saves take turns, and none slips in after Submit. */
async function lockForSaving({ attempt }: Transaction, id: string, receivedAt: Date): Promise<Lock> {
  const data = { points: null };
  if ((await attempt.updateMany({ where: { id, submittedAt: null }, data })).count) return 'running';
  const inTime = { id, endedByClock: true, endsAt: { gte: later(receivedAt, -GRACE_MS) } };
  return (await attempt.updateMany({ where: inTime, data })).count ? 'overtaken' : 'ended';
}

/** How the conflict rule reads an answer. A page numbers its own revisions, each above the one that it began from. */
const versionOf = ({ answer, revision, writer }: { answer: string; revision: number; writer: string }) => ({
  content: JSON.parse(answer),
  revision,
  author: { writer, count: revision },
});

/** Saves by the conflict rule, unless the attempt has ended. */
export async function saveAnswer(
  attempt: Attempt,
  questionId: string,
  { answer: sent, revision, writer = '', base = 0 }: Omit<AnswerSave, 'answer'> & { answer: unknown },
  now = new Date(),
): Promise<SaveReply<SavedAnswer>> {
  const asked = (await paperOf(attempt)).find(({ id }) => id === questionId);
  const question = found(asked, 'question');
  const answer = JSON.stringify(answerToStore(question, sent));
  if (isOverdue(attempt, now)) await endOverdue({ id: attempt.id }, now);
  const key = { attemptId: attempt.id, question: questionId };
  const where = { attemptId_question: key };
  const store = async (tx: Transaction, lock: Lock): Promise<SaveReply<SavedAnswer>> => {
    const stored = await tx.attemptAnswer.findUnique({ where });
    if (lock === 'ended') {
      if (stored?.answer === answer) return { saved: true, revision: stored.revision };
      throw new Refusal(409, 'This attempt has ended, so that change was not saved.');
    }
    const update = { answer, revision, writer, receivedAt: now };
    const reply = replyWithoutWriting(stored, versionOf, { ...versionOf(update), base });
    if (reply) return reply.saved ? reply : { saved: false, theirs: toSaved(question, reply.theirs) };
    await tx.attemptAnswer.upsert({ where, create: { ...key, ...update }, update, select: { revision: true } });
    const movesReceipt = lock === 'overtaken' && !attempt.reopenedUntil;
    const receivedAt = movesReceipt ? noLaterThan(attempt.endsAt, now) : undefined;
    await tx.attempt.updateMany({ where: { id: attempt.id }, data: { savedAt: now, receivedAt } });
    // Only a reopened attempt has marks, and they were for the answer before.
    if (attempt.reopenedUntil) {
      await tx.mark.updateMany({ where: key, data: { credit: null, revision: { increment: 1 } } });
    }
    return { saved: true, revision };
  };
  const { lock, outcome } = await (await database()).$transaction(async (tx) => {
    const lock = await lockForSaving(tx, attempt.id, now);
    return { lock, outcome: await store(tx, lock) };
  }, withinOneRow());
  if (lock === 'overtaken') await rescore([attempt.id]);
  return outcome;
}

/** Hands in what is saved. Sending it again, or after the clock has ended the attempt, changes nothing. */
export async function submitAttempt(attempt: Attempt, now = new Date()): Promise<void> {
  const { id, endsAt } = attempt;
  if (isOverdue(attempt, now)) await endOverdue({ id }, now);
  const inGrace = endsAt !== null && now > endsAt && !isOverdue(attempt, now);
  const submittedAt = inGrace ? endsAt : now;
  const data = { submittedAt, receivedAt: attempt.receivedAt ?? submittedAt };
  const { count } = await (await database()).attempt.updateMany({ where: { id, submittedAt: null }, data });
  if (count === 1) await rescore([id]);
}
