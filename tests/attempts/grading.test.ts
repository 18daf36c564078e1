import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { loadSnapshot } from '@/lib/classroom/assignments/snapshots.ts';
import { saveAnswer, submitAttempt } from '@/lib/classroom/attempts/answers.ts';
import { reopenAttempt } from '@/lib/classroom/attempts/invigilate.ts';
import { gradeLabsUnder } from '@/lib/classroom/attempts/rescore.ts';
import { scoreAttempt } from '@/lib/classroom/attempts/score.ts';
import { startAttempt } from '@/lib/classroom/attempts/start.ts';
import { attemptStatus } from '@/lib/classroom/attempts/status.ts';
import { loadWork } from '@/lib/classroom/attempts/work.ts';
import { overviewFor } from '@/lib/classroom/gradebook/overview.ts';
import { gradingQueue } from '@/lib/classroom/jobs/grader.ts';
import { takeLatestVersion } from '@/lib/classroom/teaching/latest-version.ts';
import { database } from '@/lib/db/database.ts';
import { labCacheDir } from '@/lib/hosts/node/settings.ts';
import { assign, halfOf, LETTER_LAB, MIDTERM, solutionOf } from '../support/assignments.ts';
import { minutesFromNow, option, reread, withExamHall } from './setting.ts';

const hall = withExamHall();
const course = mkdtempSync(join(tmpdir(), 'warren-course-'));
const restore = () => cpSync('tests/fixtures/courses/exam-hall', join(course, 'exam-hall'), { recursive: true });

function edit(path, from, to) {
  const file = join(course, 'exam-hall', path);
  writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
}

beforeAll(() => {
  restore();
  vi.stubEnv('WARREN_CONTENT', course);
});
afterAll(() => {
  gradingQueue().stop();
  rmSync(course, { recursive: true });
});

async function scored(attempt) {
  await expect.poll(async () => (await reread(attempt)).points, { timeout: 60_000 }).not.toBeNull();
  return reread(attempt);
}

async function handIn(source, files) {
  const begun = await hall.begin({}, source);
  await saveAnswer(begun.attempt, 'lab-post-letter', { answer: files, revision: 1 });
  await submitAttempt(begun.attempt);
  return { ...begun, attempt: await scored(begun.attempt) };
}

// First, since no queue is running yet: the server was down when time ended.
test('after a restart with no browser, no content and no cache, what was saved is graded', async () => {
  const longAgo = minutesFromNow(-60);
  const { attempt } = await hall.begin({ rules: { timeLimitMinutes: 10 } }, MIDTERM, longAgo);
  await saveAnswer(attempt, 'router', { answer: option('An exchange'), revision: 1 }, longAgo);
  await saveAnswer(attempt, 'parcel', { answer: halfOf('parcel'), revision: 1 }, longAgo);
  // Another was handed in just before the crash, and never scored.
  const { attempt: cutShort } = await hall.begin();
  await saveAnswer(cutShort, 'password', { answer: 'sealed-key', revision: 1 });
  await (await database()).attempt.update({
    where: { id: cutShort.id },
    data: { state: 'submitted', submittedAt: new Date() },
  });
  for (const dir of [join(course, 'exam-hall'), labCacheDir()]) rmSync(dir, { recursive: true });

  gradingQueue();
  expect(await scored(attempt)).toMatchObject({
    points: 4,
    maxPoints: 12,
    state: 'collected',
    submittedAt: attempt.endsAt,
  });
  expect((await scored(cutShort)).points).toBe(1);
  expect(await (await database()).submission.findMany()).toMatchObject([
    { seed: attempt.seed, runtimeVersion: expect.any(String) },
  ]);
  restore();
});

test('an attempt is pinned to the content that it began with', async () => {
  const { assignment, attempt } = await hall.begin();
  edit('assessments/midterm/quiz.yaml', '[sealed-key]', '[another-key]');
  expect(await takeLatestVersion(hall.class.staff, assignment)).toEqual({ changed: true });
  // This start read the assignment before the change.
  const later = await startAttempt(assignment, hall.bo.seat, { number: 1 });
  for (const each of [attempt, later]) {
    await saveAnswer(each, 'password', { answer: 'sealed-key', revision: 1 });
    await submitAttempt(each);
  }
  expect([(await scored(attempt)).points, (await scored(later)).points]).toEqual([1, 0]);
});

test.each([
  [{}, 5],
  [{ weights: { sent: 3 } }, 7.5],
  [{ scoring: 'all-or-nothing' }, 0],
  [{ scoring: 'all-or-nothing', weights: { 'sealed-goal': 0 } }, 10],
])('a lab with %j, whose hidden goal is missed, earns %d', async (scoring, points) => {
  expect((await handIn({ ...LETTER_LAB, ...scoring }, halfOf('letter'))).attempt.points).toBe(points);
});

test('weights must fit the lab', async () => {
  await expect(assign(hall.class, { ...LETTER_LAB, weights: { snet: 2 } })).rejects.toThrow('no goal called "snet"');
  await expect(assign(hall.class, { ...LETTER_LAB, weights: { sent: 0, 'sealed-goal': 0 } })).rejects.toThrow(
    'more than 0',
  );
});

test('code changed in a reopened attempt is graded again', async () => {
  const { assignment, attempt } = await handIn(LETTER_LAB, halfOf('letter'));
  await reopenAttempt(hall.class.staff, assignment, attempt.id, 5);
  await saveAnswer(await reread(attempt), 'lab-post-letter', { answer: solutionOf('letter'), revision: 2 });
  await submitAttempt(await reread(attempt));
  expect((await scored(attempt)).points).toBe(10);
});

test('a lesson scores its lab, any answer to its self-check, and never the click that completes it', async () => {
  const { assignment, attempt } = await hall.begin({}, { kind: 'lesson', id: 'letters' });
  await hall.ada('PATCH', 'courses/exam-hall/lessons/letters/progress', { completed: true });
  expect((await overviewFor(hall.ada.seat, assignment)).standing.status).toBe('in-progress');
  await saveAnswer(attempt, 'lab-post-letter', { answer: solutionOf('letter'), revision: 1 });
  await saveAnswer(attempt, 'holds', { answer: false, revision: 1 });
  await submitAttempt(attempt);
  expect(await scored(attempt)).toMatchObject({ points: 6, maxPoints: 6 });
});

test('viewing as a student grades everything and records nothing', async () => {
  const assignment = await assign(hall.class, MIDTERM);
  const db = await database();
  const rows = () =>
    Promise.all([db.attempt.count(), db.attemptAnswer.count(), db.submission.count(), db.auditEntry.count()]);
  const before = await rows();
  const answers = { router: option('An exchange'), why: 'Because.', parcel: solutionOf('parcel') };
  const path = `classes/${hall.class.id}/assignments/${assignment.id}/preview`;
  const { body } = await hall.class.assistant('POST', path, { version: assignment.snapshot, seed: 5, answers });
  expect(body.score).toEqual({ points: 6, maxPoints: 12, unmarked: 1 });
  expect(await rows()).toEqual(before);
});

test('a fault in the lab is no zero, and a mended lab can be tried before any score moves', async () => {
  const hidden = 'letters/labs/post-letter/hidden.ts';
  edit(hidden, "queue('letters')", "queue('letters').broken()");
  const { assignment, attempt } = await handIn(LETTER_LAB, solutionOf('letter'));
  expect((await overviewFor(hall.ada.seat, assignment)).standing).toMatchObject({ status: 'marking', points: null });

  edit(hidden, '.broken()', '');
  await takeLatestVersion(hall.class.staff, assignment);
  const mended = (await loadAssignment(assignment.id)).snapshot;
  await expect.poll(() => gradeLabsUnder([attempt.id], mended), { timeout: 60_000 }).toBe(0);
  const [work] = await loadWork({ id: attempt.id });
  expect(scoreAttempt(work, await loadSnapshot(mended))).toMatchObject({ points: 10, unmarked: 0 });
  expect(work).toMatchObject({ points: 0, unmarked: 1 });
});

test('the status of a handed-in attempt says whether a grade is still to come', async () => {
  const { attempt } = await handIn(LETTER_LAB, solutionOf('letter'));
  expect(await attemptStatus(attempt)).toMatchObject({ ended: true, isGrading: false });
  expect(await attemptStatus({ ...attempt, points: null })).toMatchObject({ ended: true, isGrading: true });
  // Staff have marked the lab by hand, and another instance is still grading it.
  const held = { status: 'grading', leasedUntil: minutesFromNow(60) };
  await (await database()).submission.updateMany({ where: { attemptId: attempt.id }, data: held });
  expect(await attemptStatus(attempt)).toMatchObject({ ended: true, isGrading: true });
});
