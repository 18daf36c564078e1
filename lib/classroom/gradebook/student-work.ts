// The two steps down from the gradebook: one student, and one attempt.
import { renderReview } from '../../content/question-text/render.ts';
import { database } from '../../db/database.ts';
import { handedIn, languageIn } from '../../quiz/lab-answer.ts';
import { reviewQuestion } from '../../quiz/review.ts';
import { loadAssignment } from '../assignments/schedule.ts';
import { labIn } from '../assignments/snapshots.ts';
import { browserTimes } from '../attempts/browsers.ts';
import type { QuestionScore } from '../attempts/score.ts';
import { type StaffAccess, seatIn } from '../classes/access.ts';
import { shownLab } from '../keys/shown.ts';
import type { Submission } from '../records.ts';
import { columnOf, readBook, readEntry } from './book.ts';
import { categoriesOf } from './categories.ts';
import { columnsOf } from './gradebook.ts';
import { attemptIn, markableOf } from './marks.ts';
import type { ScoredWork } from './scored-work.ts';
import { totalOf } from './total.ts';

export async function studentWork(staff: StaffAccess, seatId: string) {
  const [{ token: _secret, ...student }, columns, categories] = await Promise.all([
    seatIn(staff, seatId),
    columnsOf(staff.class.id),
    categoriesOf(staff.class.id),
  ]);
  const [work = []] = await readBook(columns, [student], (_, entryIn) =>
    columns.map((column) => ({ column, entry: entryIn(column) })),
  );
  const standings = work.map(({ entry }) => entry.standing);
  return { student, work, total: totalOf(standings, columns, categories) };
}

export type StudentWork = Awaited<ReturnType<typeof studentWork>>;

function labOf(work: ScoredWork, { question, answer, labGrading }: QuestionScore) {
  if (question.type !== 'lab' || answer === undefined) return undefined;
  const ungraded = { id: question.id, time: work.savedAt?.getTime() ?? 0, status: 'grading', grade: null } as const;
  const submission: Submission = labGrading ?? { ...ungraded, ...handedIn(answer), seed: work.seed };
  const version = { assignmentId: work.assignmentId, hash: work.gradedSnapshot };
  return { shown: shownLab(version, work.snapshot, question.lab, languageIn(answer)), submission };
}

/** Students draw different drills, and nothing in a drill names its fault. */
function drillOf({ snapshot }: ScoredWork, { question }: QuestionScore) {
  if (question.type !== 'lab') return undefined;
  const { outline, cause } = labIn(snapshot, question.lab);
  return cause && { title: outline.title, cause: cause.name };
}

export async function attemptWork(staff: StaffAccess, attemptId: string) {
  const work = await attemptIn(staff, attemptId);
  const [{ token: _secret, ...student }, column, saves] = await Promise.all([
    seatIn(staff, work.seatId),
    loadAssignment(work.assignmentId).then(columnOf),
    (await database()).attemptAnswer.findMany({ where: { attemptId }, select: { question: true, receivedAt: true } }),
  ]);
  const answers = work.score.questions.map(async (scored) => {
    const { question, answer, points, maxPoints, awaitsMarking, isGrading, isMarked } = scored;
    const review = reviewQuestion(question, question.type === 'lab' ? undefined : answer);
    return {
      ...{ id: question.id, points, maxPoints, awaitsMarking, isGrading, isMarked },
      review: await renderReview(review),
      lab: labOf(work, scored),
      drill: drillOf(work, scored),
      savedAt: saves.find((save) => save.question === question.id)?.receivedAt,
      markable: markableOf(work, scored),
    };
  });
  const { id, number, startedAt, submittedAt, receivedAt, savedAt, state, points, maxPoints, unmarked } = work;
  return {
    attempt: { id, number, startedAt, submittedAt, receivedAt, savedAt, state, points, maxPoints, unmarked },
    browsers: await browserTimes(attemptId),
    isRegraded: work.shownSnapshot !== work.gradedSnapshot,
    student,
    column,
    entry: await readEntry(column, student),
    answers: await Promise.all(answers),
  };
}

export type AttemptWork = Awaited<ReturnType<typeof attemptWork>>;
