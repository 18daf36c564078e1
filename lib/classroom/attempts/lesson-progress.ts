import { database } from '../../db/database.ts';
import { drawPaper } from '../../quiz/paper.ts';
import { type Assignment, countsOnLessonPage } from '../assignments/schedule.ts';
import { labIn, loadSnapshot } from '../assignments/snapshots.ts';
import type { SeatAccess } from '../classes/access.ts';
import { findReadableCourse } from '../courses/access.ts';
import { closedLessons } from '../courses/lesson-rules.ts';
import { inLessonSeed } from './lesson-work.ts';

export type LessonProgress = NonNullable<Awaited<ReturnType<typeof lessonProgressOf>>>;

/** What counts so far of an assigned lesson. Null unless it is done on a page that the student can open. */
export async function lessonProgressOf(
  { viewer, seat, class: { course } }: SeatAccess,
  assignment: Assignment,
  now = new Date(),
) {
  const lesson = assignment.source.id;
  if (!countsOnLessonPage(assignment)) return null;
  if (!(await findReadableCourse(viewer, course))?.lessons.some(({ id }) => id === lesson)) return null;
  if ((await closedLessons(viewer, now)).has(`${course}/${lesson}`)) return null;
  const work = await (await database()).attempt.findFirst({
    where: { assignmentId: assignment.id, seatId: seat.id, state: 'inLesson' },
    include: { answers: { select: { question: true } } },
  });
  const snapshot = await loadSnapshot(work?.gradedSnapshot ?? assignment.snapshot);
  const paper = drawPaper(snapshot.quiz, inLessonSeed(assignment.id, seat.id));
  const isDone = ({ id }: { id: string }) => work?.answers.some(({ question }) => question === id) ?? false;
  const selfChecks = paper.filter(({ type }) => type !== 'lab');
  return {
    href: `/courses/${course}/${lesson}`,
    labs: paper.flatMap((question) =>
      question.type === 'lab'
        ? { id: question.id, title: labIn(snapshot, question.lab).outline.title, isDone: isDone(question) }
        : [],
    ),
    selfChecks: { count: selfChecks.length, done: selfChecks.filter(isDone).length },
  };
}
