// One question's answers from the whole class, to be marked in one go.

import type { z } from 'zod';
import { renderAnswer, renderReview } from '../../content/question-text/render.ts';
import { giveWay, inBatches } from '../../hosts/node/give-way.ts';
import { answerText } from '../../quiz/answer-text.ts';
import { drawExample } from '../../quiz/paper.ts';
import { valuesText } from '../../quiz/parameters.ts';
import { keyOf, reviewQuestion } from '../../quiz/review.ts';
import { summaryOf, type Text } from '../../quiz/text.ts';
import type { Assignment } from '../assignments/schedule.ts';
import type { QuestionScore } from '../attempts/score.ts';
import { grouped } from '../grouped.ts';
import { studentsOf } from './book.ts';
import { listingSchema, matching, pageOf, queryText, sectionsOf } from './listing.ts';
import { markableOf } from './marks.ts';
import { handedIn, questionsOf } from './scored-work.ts';

const ANSWERS_ON_A_PAGE = 20;
const ATTEMPTS_AT_ONCE = 500;

export const markingQuerySchema = listingSchema.extend({ question: queryText, names: queryText });

export type MarkingQuery = z.infer<typeof markingQuerySchema>;

export async function markingOf(assignment: Assignment, query: MarkingQuery) {
  const [work, enrolled] = await Promise.all([handedIn(assignment), studentsOf(assignment.classId)]);
  const students = new Map(matching(enrolled, query).map((student) => [student.id, student]));
  const answers = await inBatches(work, ATTEMPTS_AT_ONCE, (batch) =>
    batch.flatMap((attempt) => {
      const student = students.get(attempt.seatId);
      return student ? attempt.score.questions.map((scored) => ({ attempt, student, scored })) : [];
    }),
  );
  const byQuestion = grouped(answers, ({ scored }) => scored.question.id);
  await giveWay();
  const questions = (await questionsOf(assignment, work)).map(({ number, question }) => {
    const given = byQuestion.get(question.id) ?? [];
    return { number, question, given, waiting: given.filter(({ scored }) => scored.awaitsMarking) };
  });
  const chosen =
    questions.find(({ question }) => question.id === query.question) ??
    questions.find(({ waiting }) => waiting.length > 0) ??
    questions.find(({ question }) => question.type === 'open') ??
    questions[0];
  if (!chosen || work.length === 0) return null;

  const show =
    query.show === 'all' || query.show === 'waiting' ? query.show : chosen.waiting.length > 0 ? 'waiting' : 'all';
  const page = pageOf(show === 'all' ? chosen.given : chosen.waiting, query.page, ANSWERS_ON_A_PAGE);
  const review = reviewQuestion(drawExample(chosen.question), undefined);
  const rows = page.rows.map(async ({ attempt, student, scored }) => ({
    student,
    number: attempt.number,
    markable: markableOf(attempt, scored),
    version: ownVersion(scored),
    ...(await answerSummary(scored)),
  }));
  return {
    ...page,
    show,
    sections: sectionsOf(enrolled),
    questions: questions.map(({ number, question, waiting }) => ({
      id: question.id,
      number,
      prompt: summaryOf(drawExample(question)),
      waiting: waiting.length,
    })),
    number: chosen.number,
    waiting: chosen.waiting.length,
    review: await renderReview(review),
    rows: await Promise.all(rows),
  };
}

/** The question beside the answers has one student's values, and this student may have had others. */
function ownVersion({ question }: QuestionScore): string | undefined {
  if (!('values' in question) || !valuesText(question.values)) return undefined;
  return `With ${valuesText(question.values)}, the key is ${answerText(question, keyOf(question))}.`;
}

async function answerSummary({ question, answer, labGrading }: QuestionScore): Promise<{ text: Text; fault?: string }> {
  if (question.type === 'open') return { text: String(answer ?? '').trim() };
  if (question.type !== 'lab') return { text: await renderAnswer(question, answer) };
  const grade = labGrading?.grade;
  if (grade?.labFault) return { text: 'The lab failed, through no fault of the student’s.', fault: grade.labFault };
  if (!grade) return { text: answer === undefined ? '' : 'Being graded.' };
  return { text: `Met ${grade.goals.filter(({ met }) => met).length} of ${grade.goals.length} goals.` };
}

export type Marking = NonNullable<Awaited<ReturnType<typeof markingOf>>>;
