import { z } from 'zod';
import type { Course } from '../../content/course.ts';
import { findQuiz } from '../../content/course.ts';
import type { Quiz } from '../../content/quiz-file.ts';
import { database } from '../../db/database.ts';
import type { Answer, Verdict } from '../../quiz/answer.ts';
import { judge } from '../../quiz/judge.ts';
import { answerSchema, idSchema } from '../../quiz/schema.ts';
import type { JudgedAnswer } from '../records.ts';
import { found, Refusal } from '../refusal.ts';
import { browserTimeSchema, requestIdSchema } from './request-fields.ts';

export const answerRequestSchema = z.object({
  id: requestIdSchema,
  question: idSchema,
  answer: answerSchema,
  time: browserTimeSchema.optional(),
});

/** Judges an answer to a self-check, and stores it unless it is a guest's. */
export async function answerQuestion(
  userId: string | undefined,
  course: string,
  quiz: Quiz,
  { id: requestId, question, answer, time }: z.infer<typeof answerRequestSchema>,
): Promise<Verdict> {
  const asked = quiz.questions.find(({ id }) => id === question);
  const verdict = judge(found(asked, 'question'), answer);
  if ('malformed' in verdict) throw new Refusal(400, verdict.malformed);
  if (!userId) return verdict;
  const given = { course, quiz: quiz.id, quizVersion: quiz.version, question, answer: JSON.stringify(answer) };
  await (await database()).practiceAnswer.upsert({
    where: { userId_requestId: { userId, requestId } },
    create: { userId, requestId, ...given, answeredAt: time ?? new Date() },
    update: {},
  });
  return verdict;
}

/** The latest answer to each question, judged by today's key. One that no longer fits its question is left out. */
export async function judgedAnswers(userId: string, courses: Course[], quiz?: string) {
  const rows = await (await database()).practiceAnswer.findMany({
    where: { userId, course: { in: courses.map(({ id }) => id) }, quiz },
    orderBy: { answeredAt: 'desc' },
    distinct: ['course', 'quiz', 'question'],
    select: { course: true, quiz: true, question: true, answer: true },
  });
  return rows.flatMap((row): (JudgedAnswer & { path: string })[] => {
    const course = courses.find(({ id }) => id === row.course);
    const question = course && findQuiz(course, row.quiz)?.questions.find(({ id }) => id === row.question);
    const answer: Answer = JSON.parse(row.answer);
    const verdict = question && judge(question, answer);
    if (!verdict || 'malformed' in verdict) return [];
    return [{ path: `${row.course}/${row.quiz}/${row.question}`, answer, verdict }];
  });
}
