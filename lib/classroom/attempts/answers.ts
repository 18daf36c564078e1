import { z } from 'zod';
import { database } from '../../db/database.ts';
import type { Attempt } from '../../db/generated/client.ts';
import { afterPromises, batched } from '../../hosts/node/batched.ts';
import type { Answer } from '../../quiz/answer.ts';
import { shownAnswer, storedAnswer } from '../../quiz/handles.ts';
import { labAnswerSchema, languageIn } from '../../quiz/lab-answer.ts';
import { type DrawnQuestion, drawPaper } from '../../quiz/paper.ts';
import { answerSchema } from '../../quiz/schema.ts';
import { replyWithoutWriting, type SaveReply } from '../../sync/conflict-rule.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { labIn, loadSnapshot, type Snapshot } from '../assignments/snapshots.ts';
import { requestIdSchema } from '../request-fields.ts';
import { revisionSchema } from '../revisions.ts';
import { parseStored, storedAnswerSchema } from '../stored.ts';
import { type Work, withLocked } from './lock.ts';
import type { AnswerSave, SavedAnswer } from './records.ts';
import { rescore } from './rescore.ts';
import { arrivedInTime, isRunning, noteSave, submit } from './states.ts';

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
export function answerToStore(question: DrawnQuestion, sent: unknown, snapshot: Snapshot): Answer {
  const { data, error } = (question.type === 'lab' ? labAnswerSchema : answerSchema).safeParse(sent);
  const stored = data === undefined || question.type === 'lab' ? data : storedAnswer(question, data);
  if (question.type === 'lab' && languageIn(stored) === 'python' && !labIn(snapshot, question.lab).python) {
    throw new Refusal(400, 'This lab was assigned in JavaScript only.');
  }
  if (stored !== undefined) return stored;
  const message = error?.issues[0]?.message;
  throw new Refusal(400, message?.endsWith('.') ? message : 'That answer does not fit this question.');
}

function toSaved(question: DrawnQuestion, row: { answer: string; revision: number }): SavedAnswer {
  const stored = parseStored(storedAnswerSchema, row.answer);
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

/** How the conflict rule reads an answer. A page numbers its own revisions, each above the one that it began from. */
const versionOf = ({ answer, revision, writer }: { answer: string; revision: number; writer: string }) => ({
  content: parseStored(storedAnswerSchema, answer),
  revision,
  author: { writer, count: revision },
});

/** Saves by the conflict rule, unless the attempt had ended at `now`, which is when the answer arrived. */
export async function saveAnswer(
  attempt: Attempt,
  questionId: string,
  { answer: sent, revision, writer = '', base = 0 }: Omit<AnswerSave, 'answer'> & { answer: unknown },
  now = new Date(),
): Promise<SaveReply<SavedAnswer>> {
  const asked = (await paperOf(attempt)).find(({ id }) => id === questionId);
  const question = found(asked, 'question');
  const answer = JSON.stringify(answerToStore(question, sent, await loadSnapshot(attempt.shownSnapshot)));
  const key = { attemptId: attempt.id, question: questionId };
  const where = { attemptId_question: key };
  let changesScore = false;
  const save: Work<SaveReply<SavedAnswer> | 'too late'> = async (tx, current, stored) => {
    if (!arrivedInTime(current, now)) {
      return stored?.answer === answer ? { saved: true, revision: stored.revision } : 'too late';
    }
    const update = { answer, revision, writer, receivedAt: now };
    const reply = replyWithoutWriting(stored, versionOf, { ...versionOf(update), base });
    if (reply) return reply.saved ? reply : { saved: false, theirs: toSaved(question, reply.theirs) };
    await tx.attemptAnswer.upsert({ where, create: { ...key, ...update }, update, select: { revision: true } });
    await noteSave(tx, current, now);
    changesScore = !isRunning(current);
    // Only an attempt that has been handed in has marks, and they were for the answer before.
    if (current.receivedAt)
      await tx.mark.updateMany({ where: key, data: { credit: null, revision: { increment: 1 } } });
    return { saved: true, revision };
  };
  const outcome = await withLocked(attempt, now, save, questionId);
  if (outcome === 'too late') throw new Refusal(409, 'This attempt has ended, so that change was not saved.');
  if (changesScore) await rescore([attempt.id]);
  return outcome;
}

const scoreHandedIn = batched((ids: string[]) => rescore(ids).then(() => ids), afterPromises);

/** Hands in what is saved. Sending it again, or after the attempt's end, changes nothing. */
export async function submitAttempt(attempt: Attempt, now = new Date()): Promise<void> {
  const isSubmitted = await withLocked(
    attempt,
    now,
    async (tx, current) => arrivedInTime(current, now) && (await submit(tx, current, now)).count === 1,
  );
  if (isSubmitted) await scoreHandedIn(attempt.id);
}
