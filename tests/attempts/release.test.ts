import { beforeEach, expect, test } from 'vitest';
import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { saveAnswer, submitAttempt } from '@/lib/classroom/attempts/answers.ts';
import { startAttempt } from '@/lib/classroom/attempts/start.ts';
import { overviewFor } from '@/lib/classroom/gradebook/overview.ts';
import { reviewOf } from '@/lib/classroom/gradebook/review.ts';
import { gradingQueue } from '@/lib/classroom/jobs/grader.ts';
import { closedForAll } from '@/lib/classroom/keys/release.ts';
import { database } from '@/lib/db/database.ts';
import { visitor } from '../support/api.ts';
import { assign, halfOf, LETTER_LAB, MIDTERM } from '../support/assignments.ts';
import { changeRelease, edit } from '../support/edits.ts';
import { minutesFromNow, option, plus, reread, withExamHall } from './setting.ts';

const hall = withExamHall();
const PRACTICE = 'courses/exam-hall/labs/post-letter';

beforeEach(async () => {
  gradingQueue();
  await (await database()).assignment.deleteMany();
});

const release = async ({ id }, part, when = 'released') =>
  changeRelease(hall.class.staff, await loadAssignment(id), part, when as 'held');

async function handIn(settings, source: object = MIDTERM) {
  const { assignment, attempt } = await hall.begin(settings, source);
  const answers =
    source === MIDTERM
      ? { router: option('A consumer'), why: 'Because.', parcel: halfOf('parcel') }
      : { 'lab-post-letter': halfOf('letter') };
  for (const [question, answer] of Object.entries(answers))
    await saveAnswer(attempt, question, { answer, revision: 1 });
  await submitAttempt(attempt);
  await expect.poll(async () => (await reread(attempt)).points, { timeout: 60_000 }).not.toBeNull();
  const seen = async () => {
    const current = await loadAssignment(assignment.id);
    const overview = await overviewFor(hall.ada.seat, current);
    const items = await reviewOf(current, overview, attempt.id);
    return { overview, items, secrets: [...new Set(JSON.stringify([overview, items]).match(/sealed-[a-z]+/g))].sort() };
  };
  return { assignment, attempt, seen };
}

test('scores, answers and solutions each appear at their own release', async () => {
  const { assignment, attempt, seen } = await handIn({
    rules: { release: { scores: 'held', answers: 'held', solutions: 'held' } },
  });
  const mark = { attemptId: attempt.id, question: 'why', comment: 'Say more.', markerName: 'Marker', revision: 1 };
  await (await database()).mark.create({ data: mark });
  const lab = `assignments/${assignment.id}/versions/${assignment.snapshot}/labs/send-parcel`;
  expect(await seen()).toMatchObject({
    overview: { standing: null, attempts: [{ score: null }] },
    items: [],
    secrets: [],
  });
  expect((await hall.ada('GET', `${lab}/module`)).status).toBe(404);

  await release(assignment, 'scores');
  const withScores = await seen();
  expect(withScores).toMatchObject({ overview: { attempts: [{ score: { points: 2, unmarked: 1 } }] }, secrets: [] });
  const asked = { question: expect.objectContaining({ prompt: 'Why acknowledge a message?' }), answer: 'Because.' };
  expect(withScores.items).toEqual([{ id: 'why', number: 5, comment: 'Say more.', reviewed: asked }]);

  await release(assignment, 'answers');
  expect((await seen()).secrets).toEqual(['sealed-explanation', 'sealed-feedback', 'sealed-goal', 'sealed-key']);
  expect((await hall.ada('GET', `${lab}/solution`)).status).toBe(403);

  await release(assignment, 'solutions');
  expect((await seen()).secrets).toContain('sealed-solution');
  expect((await hall.ada('GET', `${lab}/solution`)).body.files['send.js']).toContain('sealed-solution');
  expect((await hall.bo('GET', `${lab}/solution`)).status).toBe(404);
});

test('keys wait for the last attempt if asked to, and never show beside a running one', async () => {
  const { assignment, seen } = await handIn({
    rules: { attempts: 2, release: { answers: 'finished', solutions: 'submitted' } },
  });
  expect((await seen()).secrets).toEqual(['sealed-solution']);
  const second = await startAttempt(assignment, hall.ada.seat, { number: 2 });
  expect((await seen()).secrets).toEqual([]);
  await submitAttempt(second);
  expect((await seen()).secrets).toContain('sealed-key');
});

test('it has closed for everyone only after extra time, extensions and running attempts', async () => {
  const closesAt = minutesFromNow(30);
  const { assignment, attempt } = await hall.begin({
    closesAt: closesAt.toISOString(),
    rules: { timeLimitMinutes: 20 },
  });
  const isClosedAfter = async (minutes) => (await closedForAll([assignment], plus(closesAt, minutes * 60))).size === 1;
  expect(await isClosedAfter(10)).toBe(false);
  await submitAttempt(attempt);
  expect([await isClosedAfter(9), await isClosedAfter(10)]).toEqual([false, true]);
  const path = `classes/${hall.class.id}/assignments/${assignment.id}/extensions/${hall.ada.seat.id}`;
  await edit(hall.class.assistant, path, { dueAt: plus(closesAt, 3600).toISOString() });
  expect([await isClosedAfter(59), await isClosedAfter(60)]).toEqual([false, true]);
});

test('a practice solution is withheld from students until every assignment of it in their class is released', async () => {
  const { instructor, assistant } = hall.class;
  const statuses = () =>
    Promise.all(
      [visitor(), hall.ada, assistant, instructor].map(
        async (who) => (await who('GET', `${PRACTICE}/solution`)).status,
      ),
    );
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  const lab = await assign(hall.class, LETTER_LAB);
  const lesson = await assign(
    hall.class,
    { kind: 'lesson', id: 'letters' },
    { opensAt: minutesFromNow(60).toISOString() },
  );
  expect(await statuses()).toEqual([403, 403, 200, 200]);
  expect((await visitor()('GET', `${PRACTICE}/solution`)).body.message).toContain('set as graded work');
  expect((await hall.ada('GET', `${PRACTICE}/assignments`)).body).toEqual([
    { id: lab.id, title: 'Work', counts: false },
  ]);
  await release(lab, 'solutions');
  expect(await statuses()).toEqual([200, 403, 200, 200]);
  await release(lesson, 'solutions');
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  await assign(hall.class, LETTER_LAB, { closesAt: minutesFromNow(-1).toISOString() });
  expect(await statuses()).toEqual([200, 200, 200, 200]);
});

test('one assignment’s release does not give away another’s lab', async () => {
  const { assignment, seen } = await handIn(
    { rules: { release: { answers: 'submitted', solutions: 'submitted' } } },
    LETTER_LAB,
  );
  const solution = () =>
    hall.ada('GET', `assignments/${assignment.id}/versions/${assignment.snapshot}/labs/post-letter/solution`);
  expect([(await seen()).secrets, (await solution()).status]).toEqual([['sealed-goal'], 200]);
  await assign(hall.class, LETTER_LAB);
  expect([(await seen()).secrets, (await solution()).status]).toEqual([[], 403]);
});

test('practice neither shows nor tries the hidden goals of an assigned lab', async () => {
  const practise = async (id) => {
    await hall.bo('POST', `${PRACTICE}/submissions`, { id, files: halfOf('letter') });
    const all = async () => (await hall.bo('GET', `${PRACTICE}/submissions`)).body;
    await expect.poll(async () => (await all())[0].status, { timeout: 60_000 }).toBe('graded');
    return all();
  };
  expect(await practise('before')).toMatchObject([{ grade: { passed: false, goals: [{}, { id: 'sealed-goal' }] } }]);
  await assign(hall.class, LETTER_LAB);
  const publicOnly = { grade: { passed: true, goals: [{ id: 'sent' }] } };
  expect(await practise('during')).toMatchObject([publicOnly, publicOnly]);
  expect((await hall.bo('GET', 'progress')).body.passedLabs).toEqual({ 'exam-hall/post-letter': true });
});

test('two parts released at once both stay released', async () => {
  const assignment = await assign(hall.class, MIDTERM);
  await Promise.all(
    ['answers', 'solutions'].map((part) => changeRelease(hall.class.staff, assignment, part, 'released')),
  );
  expect((await loadAssignment(assignment.id)).rules.release).toMatchObject({
    answers: 'released',
    solutions: 'released',
  });
});
