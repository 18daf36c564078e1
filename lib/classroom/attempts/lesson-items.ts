// What students have done on a lesson's own page: labs passed, and self-checks answered.

import { findWholeCourse } from '../../content/catalog.ts';
import { database } from '../../db/database.ts';
import { type Answer, pairsOf } from '../../quiz/answer.ts';
import { withCode } from '../../quiz/lab-answer.ts';
import type { DrawnQuestion } from '../../quiz/paper.ts';
import type { Assignment } from '../assignments/schedule.ts';
import type { Snapshot } from '../assignments/snapshots.ts';
import { grouped } from '../grouped.ts';
import { languageSchema } from '../request-fields.ts';
import { parseStored, storedAnswerSchema, storedFilesSchema } from '../stored.ts';

export type LessonItem = NonNullable<ReturnType<Awaited<ReturnType<typeof lessonItems>>>>;

const GRADED = { files: true, language: true, seed: true, grade: true, labVersion: true } as const;

/** An open answer comes with the reader's own mark, which counts for nothing. */
const withoutSelfMark = (question: DrawnQuestion, answer: Answer) =>
  question.type === 'open' ? (pairsOf(answer).text ?? answer) : answer;

/** Resolves to a function that gives an account's first pass of a lab question, or its first answer to another. */
export async function lessonItems({ source, classId }: Assignment, versions: Snapshot[], userIds: string[]) {
  const db = await database();
  // A class that has moved to a copy of its course goes on there with the lessons that were set before.
  const itsClass = await db.class.findMany({ where: { id: classId }, select: { course: true } });
  const courses = [...new Set([...itsClass, ...versions].map(({ course }) => course))];
  const lessonIn = (course: string) => findWholeCourse(course)?.lessons.find(({ id }) => id === source.id);
  const quiz = { in: courses.map((course) => lessonIn(course)?.quiz?.value?.id ?? source.id) };
  const theirs = { userId: { in: userIds }, course: { in: courses } };
  const orderBy = { receivedAt: 'asc' } as const;
  const [passes, answers] = await Promise.all([
    db.submission.findMany({
      where: { ...theirs, lab: { in: versions.flatMap(({ labs }) => Object.keys(labs)) }, passed: true },
      select: { id: true, userId: true, lab: true, receivedAt: true, ...GRADED },
      orderBy,
    }),
    db.practiceAnswer.findMany({ where: { ...theirs, quiz }, orderBy }),
  ]);
  const passesOf = grouped(passes, ({ userId, lab }) => `${userId} ${lab}`);
  const answersOf = grouped(answers, ({ userId, question }) => `${userId} ${question}`);
  return (userId: string, question: DrawnQuestion) => {
    if (question.type === 'lab') {
      const [pass] = passesOf.get(`${userId} ${question.lab}`) ?? [];
      const answer: Answer | undefined =
        pass && withCode({}, languageSchema.parse(pass.language), parseStored(storedFilesSchema, pass.files));
      return pass && answer && { question: question.id, doneAt: pass.receivedAt, answer, pass };
    }
    const [given] = answersOf.get(`${userId} ${question.id}`) ?? [];
    if (!given) return undefined;
    const answer = withoutSelfMark(question, parseStored(storedAnswerSchema, given.answer));
    return { question: question.id, doneAt: given.receivedAt, answer, pass: undefined };
  };
}
