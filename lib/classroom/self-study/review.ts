// Brings back the questions that a reader missed in a self-check, a module's test or the review itself.
import { z } from 'zod';
import type { Course } from '../../content/course.ts';
import { database } from '../../db/database.ts';
import type { Verdict } from '../../quiz/answer.ts';
import { storedAnswer } from '../../quiz/handles.ts';
import { hash } from '../../quiz/hash.ts';
import { cardAfter, dueAt, INTERVAL_DAYS, type ReviewCard, type Try, triesOn } from '../../quiz/review-schedule.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { grouped } from '../grouped.ts';
import { answerRequestSchema, HELD, selfCheckTries } from '../practice/answers.ts';
import type { Viewer } from '../records.ts';
import { browserTimeSchema } from '../request-fields.ts';
import { asAsked, drawPractice, heldFrom, type PracticeQuestion, practiceQuestions, verdictOn } from './questions.ts';
import type { Review, ReviewItem } from './records.ts';
import { takenTests } from './results.ts';
import type { Syllabus } from './syllabus.ts';

const ROUND_LENGTH = 10;

const pathSchema = z.string().max(129);
const timeSchema = browserTimeSchema.transform(Number);
const cardSchema = z.object({ missedAt: timeSchema, rightAt: z.array(timeSchema).max(INTERVAL_DAYS.length) });

export const reviewRequestSchema = z.object({
  /** Which questions to send. Without it, they are only counted. */
  round: z.enum(['due', 'early']).optional(),
  /** A guest's, by `quiz/question`. An account's are on the server. */
  cards: z.record(pathSchema, cardSchema).default({}),
});

export const reviewAnswerSchema = z.object({
  path: pathSchema,
  seed: z.int(),
  version: z.string().max(16),
  answer: answerRequestSchema.shape.answer,
});

export const guestCardSchema = z.object({ path: pathSchema, card: cardSchema });

const openQuestions = ({ course, closed }: Syllabus) =>
  practiceQuestions(course.lessons.filter((lesson) => !closed(lesson)));

function questionAt(questions: PracticeQuestion[], path: string): PracticeQuestion {
  return found(
    questions.find((question) => question.path === path),
    'question',
  );
}

/** By `quiz/question`. */
async function cardsOf(userId: string, { course }: Syllabus): Promise<Map<string, ReviewCard | undefined>> {
  const [inLessons, tests, inReviews] = await Promise.all([
    selfCheckTries(userId, course),
    takenTests(userId, course.id),
    (await database()).reviewAnswer.findMany({ where: { userId, course: course.id } }),
  ]);
  const tries = [
    ...inLessons,
    ...tests.flatMap(({ answers, judgedAt }) => answers.map(({ path, correct }) => ({ path, correct, at: +judgedAt }))),
    ...inReviews.map((row) => ({ path: `${row.quiz}/${row.question}`, correct: row.correct, at: +row.answeredAt })),
  ];
  return new Map([...grouped(tries, ({ path }) => path)].map(([path, own]) => [path, cardAfter(own)]));
}

async function itemsFor(waiting: { question: PracticeQuestion; card: ReviewCard }[]): Promise<ReviewItem[]> {
  const items: ReviewItem[] = [];
  for (const { question, card } of waiting) {
    if (items.length === ROUND_LENGTH) break;
    // Other values each time that it comes back, and the same ones in every tab.
    const seed = hash(JSON.stringify(card));
    const drawn = await drawPractice(question, seed);
    if (drawn) items.push({ ...(await asAsked(drawn)), seed, card });
  }
  return items;
}

/** A held question is not even counted, since being in the review tells that an answer to it was wrong. */
export async function reviewFor(
  viewer: Viewer | null,
  syllabus: Syllabus,
  { round, cards: sent }: z.infer<typeof reviewRequestSchema>,
): Promise<Review> {
  const [now, isHeld] = [Date.now(), await heldFrom(viewer)];
  const cards = viewer ? await cardsOf(viewer.id, syllabus) : new Map(Object.entries(sent));
  const missed = openQuestions(syllabus).flatMap((question) => {
    const card = cards.get(question.path);
    return card && !isHeld(question) ? { question, card, at: dueAt(card) ?? Infinity } : [];
  });
  const waiting = missed.filter(({ at }) => at < Infinity).sort((a, b) => a.at - b.at);
  const [due, later] = [waiting.filter(({ at }) => at <= now), waiting.filter(({ at }) => at > now)];
  return {
    due: due.length,
    later: later.map(({ at }) => at),
    learned: missed.length - waiting.length,
    items: round ? await itemsFor({ due, early: later }[round]) : [],
  };
}

async function storeTries(userId: string, course: string, { quiz, written }: PracticeQuestion, tries: Try[]) {
  await (await database()).$transaction(async ({ reviewAnswer }) => {
    for (const { at, correct } of tries) {
      const key = { userId, course, quiz, question: written.id, answeredAt: new Date(at) };
      const where = { userId_course_quiz_question_answeredAt: key };
      await reviewAnswer.upsert({ where, create: { ...key, correct }, update: {} });
    }
  });
}

/** Judges an answer, and stores how it went unless it is a guest's. `at` is for the guest's browser to store. */
export async function answerInReview(
  viewer: Viewer | null,
  syllabus: Syllabus,
  { path, seed, version, answer }: z.infer<typeof reviewAnswerSchema>,
): Promise<{ verdict: Verdict; at: number }> {
  const question = questionAt(openQuestions(syllabus), path);
  if ((await heldFrom(viewer))(question)) throw new Refusal(403, HELD);
  const asked = await drawPractice(question, seed);
  if (asked?.version !== version) {
    throw new Refusal(409, 'The author has just changed this question. Skip it, and it comes back in its new form.');
  }
  // An open answer with the reader's own mark has no handles to replace.
  const verdict = await verdictOn(asked, storedAnswer(asked.drawn, answer) ?? answer);
  if ('malformed' in verdict) throw new Refusal(400, verdict.malformed);
  const at = Date.now();
  if (viewer && !verdict.awaitsMarking) {
    await storeTries(viewer.id, syllabus.course.id, question, [{ at, correct: verdict.correct }]);
  }
  return { verdict, at };
}

/** Joins what a guest's browser knows of a question with the account's own answers. */
export async function adoptCard(userId: string, course: Course, { path, card }: z.infer<typeof guestCardSchema>) {
  await storeTries(userId, course.id, questionAt(practiceQuestions(course.lessons), path), triesOn(card));
}
