import { randomUUID } from 'node:crypto';
import { afterEach, expect, test, vi } from 'vitest';
import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { lessonProgressOf } from '@/lib/classroom/attempts/lesson-progress.ts';
import { seatOf } from '@/lib/classroom/classes/access.ts';
import { linkSeat } from '@/lib/classroom/enrolment/seat-links.ts';
import { setRemoved } from '@/lib/classroom/enrolment/seats.ts';
import { overviewFor } from '@/lib/classroom/gradebook/overview.ts';
import { attemptWork } from '@/lib/classroom/gradebook/student-work.ts';
import { gradingQueue } from '@/lib/classroom/jobs/grader.ts';
import { tallyOf } from '@/lib/classroom/teaching/tally.ts';
import { database } from '@/lib/db/database.ts';
import { withFreshSite } from '../support/api.ts';
import { assign, halfOf, solutionOf } from '../support/assignments.ts';
import { sit } from '../support/attempts.ts';
import { emptySeat, makeClass, person } from '../support/classes.ts';
import { changeSettings, extend } from '../support/edits.ts';
import { cellOf, minutesFromNow, plus } from './setting.ts';

withFreshSite();
afterEach(() => vi.useRealTimers());

/** 6 points: 5 for its lab, and 1 for its self-check. */
const LESSON = { kind: 'lesson', id: 'letters' };
const DUE = minutesFromNow(60);
const due = (more = {}) => ({ dueAt: DUE.toISOString(), ...more });

const runLab = (who, files = solutionOf('letter')) =>
  who('POST', 'courses/exam-hall/labs/post-letter/submissions', { id: randomUUID(), files });
const answerWrongly = (who) =>
  who('POST', 'courses/exam-hall/quizzes/letters/answers', { id: randomUUID(), question: 'holds', answer: false });

async function assigned(settings = due()) {
  const room = await makeClass({ course: 'exam-hall', students: ['Ada'] });
  return { room, ada: room.students[0], lesson: await assign(room, LESSON, settings) };
}

test('a lab passed and a self-check answered on the lesson’s own page are the grade', async () => {
  const { room, ada, lesson } = await assigned();
  expect((await ada('GET', 'courses/exam-hall/labs/post-letter/assignments')).body).toMatchObject([{ counts: true }]);
  expect((await runLab(ada, halfOf('letter'))).body.grade.passed).toBe(false);
  expect(await cellOf(lesson, ada, DUE)).toBe('Missing');

  await runLab(ada);
  expect([await cellOf(lesson, ada), await cellOf(lesson, ada, DUE)]).toEqual(['In progress', '5 / 6']);
  expect(await lessonProgressOf(await seatOf(ada.viewer, room.id), lesson)).toMatchObject({
    labs: [{ isDone: true }],
    selfChecks: { count: 1, done: 0 },
  });
  const replies = await Promise.all([answerWrongly(ada), answerWrongly(ada)]);
  expect(replies.map(({ status }) => status)).toEqual([200, 200]);
  expect(await cellOf(lesson, ada)).toBe('6 / 6');

  const { attempts, attemptsLeft, released } = await overviewFor(ada.seat, lesson);
  expect([attempts.length, attemptsLeft, released.solutions]).toEqual([1, 1, false]);
  const { answers } = await attemptWork(room.staff, attempts[0].id);
  expect(answers[0].lab.submission).toMatchObject({ status: 'graded', files: solutionOf('letter') });
  expect((await tallyOf(lesson)).handedIn).toBe(1);
  await sit(lesson, ada);
  expect([await cellOf(lesson, ada), (await tallyOf(lesson)).handedIn]).toEqual(['6 / 6', 1]);
});

test('what was done before it was assigned, or before the seat was taken, counts', async () => {
  const room = await makeClass({ course: 'exam-hall', students: ['Ada'] });
  const [ada, bo, seat] = [room.students[0], await person('Bo'), await emptySeat(room.id, { name: 'Bo' })];
  await Promise.all([ada, bo].map(answerWrongly));
  const lesson = await assign(room, LESSON, due());
  await linkSeat(room.staff, seat.id, bo.viewer.login);
  expect([await cellOf(lesson, ada, DUE), await cellOf(lesson, { seat }, DUE)]).toEqual(['1 / 6', '1 / 6']);
});

test('what a student did while off the roster counts when they are put back', async () => {
  const { room, ada, lesson } = await assigned();
  await setRemoved(room.staff, ada.seat.id, true);
  await answerWrongly(ada);
  await setRemoved(room.staff, ada.seat.id, false);
  expect(await cellOf(lesson, ada, DUE)).toBe('1 / 6');
});

test('a pass that the server failed to copy into the lesson is taken up again', async () => {
  const { ada, lesson } = await assigned();
  const db = await database();
  const where = { userId: ada.viewer.id };
  const lessonWork = await import('@/lib/classroom/attempts/lesson-work.ts');
  vi.spyOn(lessonWork, 'recordPractice').mockRejectedValueOnce(new Error('The server died here.'));
  expect((await runLab(ada)).body.status).toBe('grading');
  expect(await cellOf(lesson, ada, DUE)).toBe('Missing');

  await db.submission.updateMany({ where, data: { leasedUntil: new Date() } });
  gradingQueue().wake();
  await expect.poll(() => db.submission.count({ where: { ...where, status: 'graded' } }), { timeout: 30_000 }).toBe(1);
  expect(await cellOf(lesson, ada, DUE)).toBe('5 / 6');
});

test('late work never lowers the score, and work after closing waits for an extension', async () => {
  const { room, ada, lesson } = await assigned(due({ rules: { latePenalty: { percent: 50, per: 'once' } } }));
  const closed = await assign(room, LESSON, { closesAt: DUE.toISOString() });
  await runLab(ada);
  vi.useFakeTimers({ toFake: ['Date'], now: plus(DUE, 60) });
  await answerWrongly(ada);
  expect([await cellOf(lesson, ada), await cellOf(closed, ada)]).toEqual(['5 / 6', '5 / 6']);
  for (const each of [lesson, closed]) await extend(room.staff, each, ada.seat, { dueAt: plus(DUE, 3600) });
  expect([await cellOf(lesson, ada), await cellOf(closed, ada)]).toEqual(['6 / 6', '6 / 6']);
});

test('with a time limit, the lesson’s page is practice', async () => {
  const { room, ada, lesson } = await assigned();
  await answerWrongly(ada);
  await changeSettings(room.staff, lesson, { timeLimitMinutes: 10 });
  expect(await cellOf(lesson, ada, DUE)).toBe('Missing');
  expect(await lessonProgressOf(await seatOf(ada.viewer, room.id), await loadAssignment(lesson.id))).toBeNull();
});

test('practice changes nothing in a class that is archived', async () => {
  const { room, ada, lesson } = await assigned();
  await (await database()).class.update({ where: { id: room.id }, data: { archivedAt: new Date() } });
  await answerWrongly(ada);
  expect(await cellOf(lesson, ada, DUE)).toBe('Missing');
});
