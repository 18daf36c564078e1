import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { findCourse } from '../../content/catalog.ts';
import { database } from '../../db/database.ts';
import { found } from '../../words/refusal.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { sweep } from '../attempts/clock.ts';
import { postNotice } from '../attempts/invigilate.ts';
import type { StaffAccess } from '../classes/access.ts';
import { markableOf, setMark } from '../gradebook/marks.ts';
import { setOverride } from '../gradebook/overrides.ts';
import { handedIn } from '../gradebook/scored-work.ts';
import { gradingQueue } from '../jobs/grader.ts';
import { commentOnLab } from '../progress/student-progress.ts';
import { castClass, VISITOR } from './cast.ts';
import { storeDemo } from './demo.ts';
import { practise, runAssignedAnswers } from './practice.ts';
import { GOOD_ESSAYS, OPEN_QUESTION } from './questions.ts';
import { sampleLab } from './sample-attempts.ts';
import { comingLesson, pastLab, pastQuiz, runningQuiz } from './term.ts';

const LEFT_TO_MARK = 4;

async function markMost(assistant: StaffAccess, quiz: Assignment): Promise<void> {
  for (const work of (await handedIn(quiz)).slice(LEFT_TO_MARK)) {
    const scored = found(
      work.score.questions.find(({ question }) => question.id === OPEN_QUESTION),
      'question',
    );
    const isGood = GOOD_ESSAYS.includes(String(scored.answer));
    const mark = isGood
      ? { points: 3, comment: '' }
      : { points: 1, comment: 'What would tell the publisher that it is safe?' };
    await setMark(assistant, work.id, OPEN_QUESTION, { ...mark, revision: 0, seen: markableOf(work, scored).seen });
  }
}

/** The queue starts only now, since its sweep would end the back-dated attempts while they were being answered. */
async function gradeLabs(): Promise<void> {
  const { submission } = await database();
  gradingQueue().wake();
  while ((await submission.count({ where: { status: 'grading' } })) > 0) await sleep(50);
  await sweep();
}

/** Fills an empty database with the sample class. Every score in it comes from the real grader. */
export async function seedDemo(): Promise<void> {
  const course = found(findCourse('rabbitmq'), 'course');
  const password = randomUUID();
  const [{ instructor, assistant, learners }, firstLab, secondLab] = await Promise.all([
    castClass(course.id, password),
    sampleLab(course, 'persistence'),
    sampleLab(course, 'message-ttl'),
  ]);
  const named = (name: string) =>
    found(
      learners.find(({ seat }) => seat.name.endsWith(name)),
      'student',
    );
  const without = (...names: string[]) => learners.filter((learner) => !names.map(named).includes(learner));

  const lab = await pastLab(instructor, without('Dormouse'), firstLab, 'Lab 1', -16);
  const quiz = await pastQuiz(instructor, without('Gopher'));
  const laterLab = await pastLab(instructor, without('Dormouse', 'Hare', 'Gopher'), secondLab, 'Lab 2', -3);
  const live = await runningQuiz(instructor, without('Dormouse'));
  await comingLesson(instructor, 'queue-types');
  const [stuckOn] = await Promise.all([
    practise(course, learners, [named('Dormouse')]),
    gradeLabs(),
    markMost(assistant, quiz),
  ]);
  await runAssignedAnswers(learners);
  const comment = {
    id: 'sample',
    text: 'You are close. Watch the replay up to the first goal that you miss: what did the broker do there?',
  };
  await commentOnLab(assistant, course, { seat: named(VISITOR).seat.id, lab: stuckOn }, comment);

  const override = (assignment: Assignment, name: string, points: number | null, comment: string) =>
    setOverride(instructor, assignment, named(name).seat.id, {
      points,
      excused: points === null,
      comment,
      revision: 0,
    });
  await override(quiz, 'Gopher', null, 'Excused, as agreed.');
  await override(quiz, 'Otter', 11, 'Set after an oral exam, since the connection failed.');
  await postNotice(assistant, live, 'In question 5, every replica starts out healthy.');

  const missed = (await handedIn(laterLab)).find(({ points, maxPoints }) => points && points < maxPoints);
  const attempt = missed?.id ?? found((await handedIn(lab))[0], 'attempt').id;
  await storeDemo({ password, classId: instructor.class.id, quiz: quiz.id, live: live.id, lab: laterLab.id, attempt });
}
