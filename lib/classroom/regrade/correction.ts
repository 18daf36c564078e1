// From an instructor's corrections to the snapshot that will grade the attempts.

import { z } from 'zod';
import type { Course } from '../../content/course.ts';
import { correctionFaults, correctQuestion, dropQuestion } from '../../quiz/corrections.ts';
import { poolFaults } from '../../quiz/pools.ts';
import { MAX_QUESTIONS, questionSchema } from '../../quiz/schema.ts';
import { found, Refusal } from '../../words/refusal.ts';
import type { Snapshot } from '../assignments/snapshots.ts';
import { goalsFor } from '../gradebook/scored-work.ts';
import { weightOf } from './changes.ts';
import { mendedLab } from './versions.ts';

const correctionSchema = z.object({
  /** The whole question as it should be. It is checked later, so that a fault can name its question. */
  question: z.looseObject({ id: z.string() }),
  dropped: z.enum(['removed', 'full-credit']).nullable().default(null),
  /** For a lab: the version in the course to move to. */
  labVersion: z.string().optional(),
});

export const versionSchema = z.object({ version: z.string().max(64) });

export const regradeSchema = versionSchema.extend({
  corrections: z.array(correctionSchema).max(MAX_QUESTIONS),
  /** Whether to correct the originals in the instructor's bank too. */
  correctsBank: z.boolean().optional(),
});

export type Correction = z.infer<typeof correctionSchema>;
export type Regrade = z.infer<typeof regradeSchema>;

const FIELD_NAMES: Record<string, string> = {
  answers: 'the list of answers',
  options: 'it',
  mistakes: 'another answer',
};

async function withCorrection(
  snapshot: Snapshot,
  { question: edited, dropped, labVersion }: Correction,
  course?: Course,
) {
  const number = snapshot.quiz.questions.findIndex(({ id }) => id === edited.id) + 1;
  found(number || null, 'question');
  const { data: question, error } = questionSchema.safeParse(edited);
  if (!question) {
    const [{ path = [], message = '' } = {}] = error.issues;
    const field = String(path[0] ?? 'it');
    throw new Refusal(400, `Question ${number}: ${FIELD_NAMES[field] ?? field} ${message.replaceAll('`', '')}.`);
  }
  const quiz = dropQuestion(correctQuestion(snapshot.quiz, question), question.id, dropped ?? undefined);
  if (question.type !== 'lab' || !labVersion || labVersion === snapshot.labs[question.lab]?.version) {
    return { ...snapshot, quiz };
  }
  const lab = await mendedLab(snapshot, question.lab, course);
  if (lab?.version !== labVersion) throw new Refusal(409, 'The lab in the course has changed again. Reload the page.');
  return { ...snapshot, quiz, labs: { ...snapshot.labs, [question.lab]: lab } };
}

export async function corrected(before: Snapshot, corrections: Correction[], course?: Course): Promise<Snapshot> {
  let after = before;
  for (const correction of corrections) after = await withCorrection(after, correction, course);
  const [fault] = correctionFaults(before.quiz, after.quiz);
  if (fault) throw new Refusal(400, fault);
  if (poolFaults(after.quiz).length > 0) {
    throw new Refusal(400, 'The questions of a pool must all be worth the same, so that every student’s draw is.');
  }
  for (const [index, question] of after.quiz.questions.entries()) {
    if (question.type !== 'lab' || goalsFor(after, question).some(({ id }) => weightOf(question, id) > 0)) continue;
    throw new Refusal(400, `Question ${index + 1}: at least one goal must count. Drop the whole question instead.`);
  }
  return after;
}
