// One question's answers from the whole class, to be marked in one go.

import type { z } from 'zod';
import { highlighted } from '../../content/compile-quiz.ts';
import { answerText } from '../../quiz/answer-text.ts';
import { drawQuestion } from '../../quiz/paper.ts';
import { reviewQuestion } from '../../quiz/review.ts';
import type { Assignment } from '../assignments/schedule.ts';
import type { QuestionScore } from '../attempts/score.ts';
import { studentsOf } from './book.ts';
import { listingSchema, matching, pageOf, queryText, sectionsOf } from './listing.ts';
import { markableOf } from './marks.ts';
import { handedIn, questionsOf } from './scored-work.ts';

const ANSWERS_ON_A_PAGE = 20;

export const markingQuerySchema = listingSchema.extend({ question: queryText, names: queryText });

export type MarkingQuery = z.infer<typeof markingQuerySchema>;

export async function markingOf(assignment: Assignment, query: MarkingQuery) {
  const [work, enrolled] = await Promise.all([handedIn(assignment), studentsOf(assignment.classId)]);
  const students = new Map(matching(enrolled, query).map((student) => [student.id, student]));
  const answers = work.flatMap((attempt) => {
    const student = students.get(attempt.seatId);
    return student ? attempt.score.questions.map((scored) => ({ attempt, student, scored })) : [];
  });
  const questions = (await questionsOf(assignment, work)).map(({ number, question }) => {
    const given = answers.filter(({ scored }) => scored.question.id === question.id);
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
  const review = reviewQuestion(drawQuestion(chosen.question, 0, false), undefined);
  return {
    ...page,
    show,
    sections: sectionsOf(enrolled),
    questions: questions.map(({ number, question: { id, prompt }, waiting }) => ({
      id,
      number,
      prompt,
      waiting: waiting.length,
    })),
    number: chosen.number,
    waiting: chosen.waiting.length,
    review: { ...review, question: await highlighted(review.question) },
    rows: page.rows.map(({ attempt, student, scored }) => ({
      student,
      number: attempt.number,
      markable: markableOf(attempt, scored),
      ...answerSummary(scored),
    })),
  };
}

function answerSummary({ question, answer, labGrading }: QuestionScore): { text: string; fault?: string } {
  if (question.type === 'open') return { text: String(answer ?? '').trim() };
  if (question.type !== 'lab') return { text: answerText(question, answer) };
  const grade = labGrading?.grade;
  if (grade?.labFault) return { text: 'The lab failed, through no fault of the student’s.', fault: grade.labFault };
  if (!grade) return { text: answer === undefined ? '' : 'Being graded.' };
  return { text: `Met ${grade.goals.filter(({ met }) => met).length} of ${grade.goals.length} goals.` };
}

export type Marking = NonNullable<Awaited<ReturnType<typeof markingOf>>>;
