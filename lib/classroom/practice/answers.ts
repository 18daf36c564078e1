import { z } from 'zod';
import { compileQuestion } from '../../content/compile-quiz.ts';
import type { Course } from '../../content/course.ts';
import { findQuiz } from '../../content/course.ts';
import { renderVerdict } from '../../content/question-text/render.ts';
import type { Quiz } from '../../content/quiz-file.ts';
import { database } from '../../db/database.ts';
import { Prisma } from '../../db/generated/client.ts';
import { MAX_OPEN_CHARACTERS, MAX_TYPED_CHARACTERS, type Verdict } from '../../quiz/answer.ts';
import { shownAnswer, shownVerdict, storedAnswer } from '../../quiz/handles.ts';
import type { DrawnQuestion } from '../../quiz/paper.ts';
import type { Try } from '../../quiz/review-schedule.ts';
import { answerSchema, idSchema, type Question } from '../../quiz/schema.ts';
import { drawSelfCheck, judgeSelfCheck } from '../../quiz/self-check.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { recordPractice } from '../attempts/lesson-work.ts';
import { grouped } from '../grouped.ts';
import { questionFingerprints } from '../keys/fingerprints.ts';
import { heldSelfChecks } from '../keys/keys.ts';
import type { JudgedAnswer } from '../records.ts';
import { browserTimeSchema, requestIdSchema } from '../request-fields.ts';
import { parseStored, storedAnswerSchema } from '../stored.ts';
import { carryToClasses } from './carry-progress.ts';

const selfMarkedSchema = z.strictObject({
  text: z.string().max(MAX_OPEN_CHARACTERS),
  mark: z.enum(['right', 'wrong']),
});

export const answerRequestSchema = z.object({
  id: requestIdSchema,
  question: idSchema,
  answer: z.union([selfMarkedSchema, ...answerSchema.options]),
  time: browserTimeSchema.optional(),
  /** It was given before signing in, and so never replaces a right answer with a wrong one. */
  fromGuest: z.boolean().optional(),
});

export const HELD =
  'This question is part of a graded quiz that is being taken now. Check your answer when that has ended.';

const questionIn = (quiz: Quiz | undefined, id: string) => quiz?.questions.find((question) => question.id === id);

/** Every page judges all that its reader has answered. A question stays the same object until its file changes. */
const drawn = new WeakMap<Question, DrawnQuestion>();

/** Undefined if it is a broken one. */
async function selfCheckQuestion(quiz: Quiz, question: Question) {
  if (!drawn.has(question)) {
    const compiled = await compileQuestion(question, { variants: 1 });
    if ('type' in compiled) drawn.set(question, drawSelfCheck(compiled, quiz.shuffleOptions));
  }
  return drawn.get(question);
}

/** Judges an answer to a self-check, and stores it unless it is a guest's. */
export async function answerQuestion(
  userId: string | undefined,
  course: string,
  quiz: Quiz,
  { id: requestId, question, answer: sent, time, fromGuest }: z.infer<typeof answerRequestSchema>,
): Promise<Verdict> {
  const written = found(questionIn(quiz, question), 'question');
  const isHeld = await heldSelfChecks(userId ? { id: userId } : null);
  // It is not stored either, or the count of right answers would give the verdict.
  if (isHeld(questionFingerprints(written))) throw new Refusal(403, HELD);
  const asked = found(await selfCheckQuestion(quiz, written), 'question');
  if (asked.type !== 'open' && typeof sent === 'string' && sent.length > MAX_TYPED_CHARACTERS) {
    throw new Refusal(400, 'An answer can be at most 1,000 characters long.');
  }
  // Practice keys are no secret, so the author's own ids are taken as well as handles.
  const byHandle = storedAnswer(asked, sent);
  const answer = byHandle ?? sent;
  const judged = judgeSelfCheck(asked, answer);
  if ('malformed' in judged) throw new Refusal(400, judged.malformed);
  const verdict = await renderVerdict(asked, byHandle === undefined ? judged : shownVerdict(asked, judged));
  if (!userId) return verdict;
  const { practiceAnswer } = await database();
  if (fromGuest && !judged.correct) {
    const where = { userId, course, quiz: quiz.id, question };
    const latest = await practiceAnswer.findFirst({ where, orderBy: { answeredAt: 'desc' } });
    const standing = latest && judgeSelfCheck(asked, parseStored(storedAnswerSchema, latest.answer));
    if (standing && 'correct' in standing && standing.correct) return verdict;
  }
  const given = { course, quiz: quiz.id, quizVersion: quiz.version, question, answer: JSON.stringify(answer) };
  await practiceAnswer.upsert({
    where: { userId_requestId: { userId, requestId } },
    create: { userId, requestId, ...given, answeredAt: time ?? new Date() },
    update: {},
  });
  await recordPractice(userId, course, { question });
  await carryToClasses(userId, course, 'answers');
  return verdict;
}

interface Which {
  quiz?: string;
  skip?(question: Question): boolean;
  /** Whether the feedback is for a page. */
  renders?: boolean;
}

const latestSchema = z.array(
  z.object({ course: z.string(), quiz: z.string(), question: z.string(), answer: z.string() }),
);

/** In SQL, because the client's `distinct` loads every answer that was ever given. */
async function latestAnswers(userId: string, quiz?: string) {
  const rows = await (await database()).$queryRaw`
    SELECT "course", "quiz", "question", "answer" FROM (
      SELECT "course", "quiz", "question", "answer", row_number() OVER (
        PARTITION BY "course", "quiz", "question" ORDER BY "answeredAt" DESC, "receivedAt" DESC
      ) AS "place"
      FROM "PracticeAnswer" WHERE "userId" = ${userId} ${quiz === undefined ? Prisma.empty : Prisma.sql`AND "quiz" = ${quiz}`}
    ) AS answers WHERE "place" = 1`;
  return latestSchema.parse(rows);
}

/** The latest answer to each question, judged by today's key. One that no longer fits its question is left out. */
export async function judgedAnswers(userId: string, courses: Course[], { quiz, skip, renders }: Which = {}) {
  const rows = await latestAnswers(userId, quiz);
  const judged = rows.map(async (row): Promise<(JudgedAnswer & { path: string })[]> => {
    const course = courses.find(({ id }) => id === row.course);
    const quiz = course && findQuiz(course, row.quiz);
    const written = questionIn(quiz, row.question);
    const question = quiz && written && !skip?.(written) && (await selfCheckQuestion(quiz, written));
    if (!question) return [];
    const stored = parseStored(storedAnswerSchema, row.answer);
    const verdict = judgeSelfCheck(question, stored);
    if ('malformed' in verdict) return [];
    const answer = shownAnswer(question, stored) ?? stored;
    const shown = shownVerdict(question, verdict);
    const path = `${row.course}/${row.quiz}/${row.question}`;
    return [{ path, answer, verdict: renders ? await renderVerdict(question, shown) : shown }];
  });
  return (await Promise.all(judged)).flat();
}

/** Every answer that still fits its question, judged by today's key. `path` is `quiz/question`. */
export async function selfCheckTries(userId: string, course: Course): Promise<(Try & { path: string })[]> {
  const rows = await (await database()).practiceAnswer.findMany({
    where: { userId, course: course.id },
    select: { quiz: true, question: true, answer: true, answeredAt: true },
  });
  const tries = [...grouped(rows, (row) => `${row.quiz}/${row.question}`)].map(async ([path, given]) => {
    const [quizId = '', id = ''] = path.split('/');
    const quiz = findQuiz(course, quizId);
    const written = questionIn(quiz, id);
    const question = quiz && written && (await selfCheckQuestion(quiz, written));
    if (!question) return [];
    return given.flatMap(({ answer, answeredAt }) => {
      const verdict = judgeSelfCheck(question, parseStored(storedAnswerSchema, answer));
      return 'malformed' in verdict || verdict.awaitsMarking ? [] : { path, at: +answeredAt, correct: verdict.correct };
    });
  });
  return (await Promise.all(tries)).flat();
}

/** For a lesson's page, which shows each answer with its verdict. */
export async function answersToShow(userId: string, course: Course, quiz: string) {
  const isHeld = await heldSelfChecks({ id: userId });
  return judgedAnswers(userId, [course], {
    quiz,
    renders: true,
    skip: (question) => isHeld(questionFingerprints(question)),
  });
}
