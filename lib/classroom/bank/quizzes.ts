// The quizzes that an instructor builds. Assigning takes a snapshot, so editing or deleting one touches no attempt.

import { z } from 'zod';
import { database } from '../../db/database.ts';
import { planSchema } from '../../quiz/plan-schema.ts';
import { idSchema } from '../../quiz/schema.ts';
import type { SaveReply } from '../../sync/conflict-rule.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { line } from '../classes/fields.ts';
import { revisionSchema, saveRevision } from '../revisions.ts';
import { parseStored } from '../stored.ts';
import type { SavedQuiz } from './records.ts';

const MAX_QUIZZES = 500;

const title = line('A title', 120).min(1, 'A quiz needs a title.');

export const newQuizSchema = z.object({ course: idSchema, title, plan: planSchema.prefault({}) });
export const quizSaveSchema = z.object({ title, plan: planSchema, revision: revisionSchema });

function savedQuiz({ id, course, title, plan, revision }: Omit<SavedQuiz, 'plan'> & { plan: string }): SavedQuiz {
  return { id, course, title, plan: parseStored(planSchema, plan), revision };
}

export async function listQuizzes(ownerId: string, course?: string): Promise<SavedQuiz[]> {
  const rows = await (await database()).bankQuiz.findMany({
    where: { ownerId, course },
    orderBy: { updatedAt: 'desc' },
  });
  return rows.map(savedQuiz);
}

export async function ownQuiz(ownerId: string, id: string): Promise<SavedQuiz> {
  return savedQuiz(found(await (await database()).bankQuiz.findFirst({ where: { ownerId, id } }), 'quiz'));
}

export async function createQuiz(ownerId: string, quiz: z.input<typeof newQuizSchema>): Promise<SavedQuiz> {
  const { course, title, plan } = newQuizSchema.parse(quiz);
  const { bankQuiz } = await database();
  if ((await bankQuiz.count({ where: { ownerId } })) >= MAX_QUIZZES) {
    throw new Refusal(413, `A bank holds at most ${MAX_QUIZZES} quizzes. Delete one first.`);
  }
  return savedQuiz(await bankQuiz.create({ data: { ownerId, course, title, plan: JSON.stringify(plan) } }));
}

export async function saveQuiz(
  ownerId: string,
  id: string,
  { title, plan, revision }: z.infer<typeof quizSaveSchema>,
): Promise<SaveReply<SavedQuiz>> {
  const save = { base: revision, content: { title, plan } };
  const { reply } = await saveRevision<SavedQuiz>(save, {
    read: async (tx) => savedQuiz(found(await tx.bankQuiz.findFirst({ where: { ownerId, id } }), 'quiz')),
    contentOf: ({ title, plan }) => ({ title, plan }),
    write: (tx, revision) =>
      tx.bankQuiz.update({ where: { id }, data: { title, plan: JSON.stringify(plan), revision } }),
  });
  return reply;
}

export async function deleteQuiz(ownerId: string, id: string): Promise<void> {
  const { count } = await (await database()).bankQuiz.deleteMany({ where: { ownerId, id } });
  if (count === 0) throw new Refusal(404, 'There is no such quiz.');
}
