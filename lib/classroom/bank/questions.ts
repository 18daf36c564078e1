// An instructor's own questions.
import { z } from 'zod';
import { compileQuestion } from '../../content/compile-quiz.ts';
import { database } from '../../db/database.ts';
import { uniqueId } from '../../quiz/ids.ts';
import { idSchema, type Question, questionSchema } from '../../quiz/schema.ts';
import type { SaveReply } from '../../sync/conflict-rule.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { findTeachableCourse } from '../courses/access.ts';
import type { Viewer } from '../records.ts';
import { revisionSchema, saveRevision } from '../revisions.ts';
import { isDuplicate } from '../transaction.ts';
import { copyImages } from './images.ts';
import { listQuizzes } from './quizzes.ts';
import type { BankEntry } from './records.ts';
import { bankToEdit, colleagueUsing } from './sharing.ts';
import { courseEntries, entriesIn, entryReader, sharedEntries, wordingOf } from './sources.ts';

const MAX_BANK_QUESTIONS = 2000;
const MAX_QUESTION_CHARACTERS = 50_000;
const TRIES = 5;

export const newQuestionSchema = z.object({
  question: questionSchema,
  copyOf: z.object({ course: idSchema, quiz: idSchema, question: idSchema }).optional(),
});

export const questionSaveSchema = z.object({
  question: questionSchema,
  revision: revisionSchema,
  /** The colleague in whose bank it is. */
  owner: z.string().optional(),
});

/** Pools belong to quizzes. */
function stored({ pool: _, ...question }: Question): string {
  const text = JSON.stringify(question);
  if (text.length <= MAX_QUESTION_CHARACTERS) return text;
  throw new Refusal(413, `The question "${question.id}" has over 50,000 characters, which is the most for one.`);
}

export async function compiledOrRefused(question: Question) {
  const compiled = await compileQuestion(question, { triesAll: true });
  if ('type' in compiled) return compiled;
  throw new Refusal(400, compiled.message);
}

export async function listQuestions(ownerId: string): Promise<BankEntry[]> {
  const orderBy = [{ updatedAt: 'desc' as const }, { id: 'asc' as const }];
  return entriesIn(await (await database()).bankQuestion.findMany({ where: { ownerId }, orderBy }));
}

/** Adds all or none, and replaces nothing: a question whose id is taken gets a number after it. */
export async function addQuestions(ownerId: string, questions: Question[], copiedFrom: string | null = null) {
  const { bankQuestion } = await database();
  for (let tries = 1; ; tries++) {
    const taken = new Set(
      (await bankQuestion.findMany({ where: { ownerId }, select: { id: true } })).map(({ id }) => id),
    );
    if (taken.size + questions.length > MAX_BANK_QUESTIONS) {
      throw new Refusal(413, `A bank holds at most 2,000 questions, and yours has ${taken.size}.`);
    }
    const data = questions.map((question) => {
      const id = uniqueId(question.id, taken);
      return { ownerId, id, question: stored({ ...question, id }), copiedFrom, revision: 0 };
    });
    try {
      await bankQuestion.createMany({ data });
      return await entriesIn(data);
    } catch (error) {
      if (!isDuplicate(error) || tries === TRIES) throw error;
    }
  }
}

export async function addQuestion(viewer: Viewer, { question, copyOf }: z.infer<typeof newQuestionSchema>) {
  const course = copyOf && (await findTeachableCourse(viewer, copyOf.course));
  const original = (course ? courseEntries(course) : []).find(
    (entry) => entry.quiz === copyOf?.quiz && entry.question.id === copyOf.question,
  );
  await compiledOrRefused(question);
  await copyImages(viewer, viewer.id, question);
  const [entry] = await addQuestions(viewer.id, [question], original?.isPublic ? wordingOf(original.question) : null);
  return entry;
}

export async function saveQuestion(
  viewer: Viewer,
  id: string,
  { question, revision, owner }: z.infer<typeof questionSaveSchema>,
): Promise<SaveReply<BankEntry>> {
  const ownerId = await bankToEdit(viewer, owner);
  // The reply to a save that conflicts holds the question, which may be held from this colleague.
  if (ownerId !== viewer.id) found((await sharedEntries(viewer.id, { AND: { ownerId, id } }))[0], 'shared question');
  const text = stored({ ...question, id });
  await compiledOrRefused(question);
  await copyImages(viewer, ownerId, question);
  const where = { ownerId_id: { ownerId, id } };
  const save = { base: revision, content: JSON.parse(text) };
  const entryOf = entryReader();
  const { reply } = await saveRevision<BankEntry>(save, {
    read: async (tx) => entryOf(found(await tx.bankQuestion.findUnique({ where }), 'question in your bank')),
    contentOf: (entry) => entry.question,
    write: (tx, revision) => tx.bankQuestion.update({ where, data: { question: text, revision } }),
  });
  return reply;
}

export async function deleteQuestion(ownerId: string, id: string): Promise<void> {
  const users = (await listQuizzes(ownerId)).filter(({ plan }) =>
    plan.items.some(({ quiz, owner, question }) => !quiz && !owner && question === id),
  );
  if (users.length > 0) {
    throw new Refusal(409, `First remove this question from ${users.map(({ title }) => `"${title}"`).join(', ')}.`);
  }
  const colleague = await colleagueUsing(ownerId, id);
  if (colleague) {
    throw new Refusal(
      409,
      `${colleague} has this question in a quiz. Ask them to copy or remove it, or stop sharing first.`,
    );
  }
  const { count } = await (await database()).bankQuestion.deleteMany({ where: { ownerId, id } });
  if (count === 0) throw new Refusal(404, 'There is no such question in your bank.');
}
