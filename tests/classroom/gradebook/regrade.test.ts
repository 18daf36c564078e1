import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { analysisOf } from '@/lib/classroom/analysis/analysis.ts';
import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { auditTrail } from '@/lib/classroom/gradebook/audit-trail.ts';
import { resultsOf } from '@/lib/classroom/gradebook/results.ts';
import { attemptWork } from '@/lib/classroom/gradebook/student-work.ts';
import { standingText } from '@/lib/classroom/gradebook/words.ts';
import { gradingQueue } from '@/lib/classroom/jobs/grader.ts';
import { regradeForm } from '@/lib/classroom/regrade/versions.ts';
import { takeLatestVersion } from '@/lib/classroom/teaching/latest-version.ts';
import { findCourse } from '@/lib/content/catalog.ts';
import { database } from '@/lib/db/database.ts';
import { withFreshSite } from '../../support/api.ts';
import { assign, halfOf, LETTER_LAB, solutionOf } from '../../support/assignments.ts';
import { markBody, sit } from '../../support/attempts.ts';
import { makeClass } from '../../support/classes.ts';

withFreshSite();

const PATIENTLY = { timeout: 60_000 };
const courses = mkdtempSync(join(tmpdir(), 'warren-courses-'));

function rewrite(path, from, to) {
  const file = join(courses, 'exam-hall', path);
  writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
}

let room: Awaited<ReturnType<typeof makeClass>>;
beforeAll(async () => {
  cpSync('tests/fixtures/courses/exam-hall', join(courses, 'exam-hall'), { recursive: true });
  vi.stubEnv('WARREN_CONTENT', courses);
  room = await makeClass({ course: 'exam-hall', students: ['Ada', 'Ben', 'Cleo', 'Dev'] });
  gradingQueue();
});
afterAll(() => {
  gradingQueue().stop();
  rmSync(courses, { recursive: true });
});

const formOf = async ({ id }, version?) => regradeForm(await loadAssignment(id), version, findCourse('exam-hall'));
const post = ({ id }, route, body) => room.instructor('POST', `classes/${room.id}/assignments/${id}/${route}`, body);
const scores = async ({ id }) =>
  (await resultsOf(await loadAssignment(id), { page: 1 })).rows.map(({ entry }) => standingText(entry.standing));

/** A request that changes questions by id. A change may hold `dropped` and `labVersion` beside the question's fields. */
async function correcting(assignment, changes, wanted?) {
  const { version, questions } = await formOf(assignment, wanted);
  const corrections = Object.entries<object & { dropped?; labVersion? }>(changes).map(
    ([id, { dropped, labVersion, ...fields }]) => ({
      question: { ...questions.find(({ question }) => question.id === id).question, ...fields },
      ...{ dropped, labVersion },
    }),
  );
  return { version, corrections };
}

const regrade = async (assignment, changes, version?) =>
  post(assignment, 'regrade', await correcting(assignment, changes, version));

const FLIPPED = {
  options: [
    { id: 'sealed-right', text: 'An exchange' },
    { id: 'sealed-wrong', text: 'A consumer', correct: true },
  ],
};

test('a corrected key moves the scores that the preview named, and nothing that staff gave', async () => {
  const quiz = await assign(room);
  const [ada, ben, cleo, dev] = room.students;
  const marked = await sit(quiz, ada, { router: 'sealed-right', why: 'Safety.' });
  await sit(quiz, ben, { router: 'sealed-wrong' });
  await sit(quiz, cleo, { router: 'sealed-right' });
  await sit(quiz, dev, { router: 'sealed-wrong' }, { submit: false });
  await room.assistant(
    'PUT',
    `classes/${room.id}/attempts/${marked.id}/marks/why`,
    markBody(marked, 3, 2, { comment: 'Nearly.' }),
  );
  const overridden = { points: 7, excused: false, comment: 'Oral exam.', revision: 0 };
  await room.assistant('PUT', `classes/${room.id}/assignments/${quiz.id}/overrides/${cleo.seat.id}`, overridden);

  const request = await correcting(quiz, { router: FLIPPED, why: { points: 6 } });
  expect((await post(quiz, 'regrade/preview', request)).body).toMatchObject({
    maxPoints: { before: 12, after: 15 },
    effects: {
      running: 1,
      marked: 1,
      students: [
        { name: 'Ada', before: { points: 4 }, after: { points: 4, maxPoints: 15 } },
        { name: 'Ben', before: { points: 0 }, after: { points: 2 } },
        { name: 'Cleo', moves: false, kept: { points: 7 } },
      ],
    },
  });
  expect(await scores(quiz)).toEqual(['4 / 12', '0 / 12', '7 / 12', 'In progress']);

  const replies = await Promise.all([post(quiz, 'regrade', request), post(quiz, 'regrade', request)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  await sit(quiz, dev);
  expect(await scores(quiz)).toEqual(['4 / 15', '2 / 15', '7 / 12', '2 / 15']);
  const { answers } = await attemptWork(room.staff, marked.id);
  expect(answers.find(({ id }) => id === 'why').markable.mark).toMatchObject({ points: 4, comment: 'Nearly.' });

  const { rows } = await auditTrail(room.staff, { assignment: quiz.id, page: 1 });
  expect(
    rows
      .filter(({ action }) => action.endsWith('.regrade'))
      .map(({ summary }) => summary)
      .sort(),
  ).toEqual([
    'A regrade changed the score from 0 / 12 to 2 / 15.',
    'A regrade changed the score from 4 / 12 to 4 / 15.',
    'Regraded “Work”, which changed 2 scores. Question 1 (“What routes a message?”): the key was “An exchange”, and is now “A consumer”. Question 5 (“Why acknowledge a message?”): worth 6, not 3.',
  ]);
});

/** Lets something happen just before the next call of a method. */
function before(object, method, happen) {
  const usual = object[method];
  object[method] = async (...args) => {
    object[method] = usual;
    await happen();
    return object[method](...args);
  };
}

test('work that is handed in or overridden while a regrade is worked out is audited as it then stands', async () => {
  const quiz = await assign(room);
  const [ada, ben, cleo] = room.students;
  for (const who of [ada, ben]) await sit(quiz, who, { router: 'sealed-wrong' });
  await sit(quiz, cleo, { router: 'sealed-right' }, { submit: false });
  const request = await correcting(quiz, { router: FLIPPED });
  before(await database(), '$transaction', async () => {
    await sit(quiz, cleo);
    const overridden = { points: 7, excused: false, comment: '', revision: 0 };
    await room.assistant('PUT', `classes/${room.id}/assignments/${quiz.id}/overrides/${ben.seat.id}`, overridden);
  });
  expect((await post(quiz, 'regrade', request)).body.changed).toBe(2);
  const where = { assignmentId: quiz.id, action: 'score.regrade' };
  expect(await (await database()).auditEntry.findMany({ where, orderBy: { summary: 'asc' } })).toMatchObject([
    { seatId: ada.seat.id, summary: 'A regrade changed the score from 0 / 12 to 2 / 12.' },
    { seatId: cleo.seat.id, summary: 'A regrade changed the score from 2 / 12 to 0 / 12.' },
  ]);
});

test('an export that meets a regrade has only the new scores', async () => {
  const [db, quiz] = [await database(), await assign(room)];
  await sit(quiz, room.students[0], { router: 'sealed-right' });
  before(db.override, 'findMany', async () => {
    await regrade(quiz, { router: { points: 77 } });
    // As they are until the regrade's last batch.
    await db.attempt.updateMany({ where: { assignmentId: quiz.id }, data: { points: null } });
  });
  const { body } = await room.instructor('GET', `classes/${room.id}/export`);
  expect(body).toMatch(/87.*\r?\n.*,77,/);
});

test('a question is dropped, given to all, and brought back', async () => {
  const quiz = await assign(room);
  await sit(quiz, room.students[0], { router: 'sealed-right', why: 'Unmarked.' });
  for (const [dropped, score] of [
    ['removed', '2 / 9'],
    ['full-credit', '5 / 12'],
    [null, 'Awaiting marking'],
  ]) {
    await regrade(quiz, { why: { dropped } });
    expect((await scores(quiz))[0]).toBe(score);
  }
});

test.each([
  [{ router: { prompt: 'Another?' } }, 'not what students were shown'],
  [
    { router: { options: FLIPPED.options.map((option) => ({ ...option, correct: false })) } },
    'Question 1: it needs exactly one option',
  ],
  [{ router: { points: -1 } }, 'Question 1: points must not be negative.'],
  [{ parcel: { weights: { sent: 0, 'sealed-goal': 0 } } }, 'at least one goal must count'],
  [{ parcel: { lab: 'post-letter' } }, 'not what students were shown'],
  [{ parcel: { labVersion: 'unknown' } }, 'has changed again'],
  [{ router: { id: 'absent' } }, 'There is no such question.'],
  [{ router: {} }, 'Nothing has been changed yet.'],
])('refuses %j', async (changes, message) => {
  expect((await regrade(await assign(room), changes)).body.message).toContain(message);
});

test('goals are reweighted without running anything, and a mended lab is run before it is moved to', async () => {
  const lab = await assign(room, LETTER_LAB);
  const id = 'lab-post-letter';
  await sit(lab, room.students[0], { [id]: solutionOf('letter') });
  await sit(lab, room.students[1], { [id]: halfOf('letter') });
  const firstTwo = async () => (await scores(lab)).slice(0, 2);
  await expect.poll(firstTwo, PATIENTLY).toEqual(['10 / 10', '5 / 10']);
  expect((await analysisOf(lab, {})).items[0].lab.goals).toMatchObject([
    { metShare: 1, stopped: [] },
    { metShare: 0.5, hidden: true, stopped: [{ name: 'Ben' }] },
  ]);

  const [{ goals, mended }] = (await formOf(lab)).questions;
  expect(mended).toBeUndefined();
  await regrade(lab, { [id]: { weights: { [goals[0].id]: 4 } } });
  expect(await firstTwo()).toEqual(['10 / 10', '8 / 10']);

  rewrite('letters/labs/post-letter/hidden.ts', '60_000', '30_000');
  const request = await correcting(lab, { [id]: { labVersion: (await formOf(lab)).questions[0].mended.version } });
  const preview = async () => (await post(lab, 'regrade/preview', request)).body.effects?.students;
  await expect.poll(preview, PATIENTLY).toMatchObject([{ name: 'Ada', after: { points: 8 } }]);
  expect(await firstTwo()).toEqual(['10 / 10', '8 / 10']);
  expect((await post(lab, 'regrade/preview', request)).body.changes[0]).toMatch(/: moved to the mended lab\.$/);
  await post(lab, 'regrade', request);
  expect(await firstTwo()).toEqual(['8 / 10', '8 / 10']);
});

test('each version of the content is corrected by itself', async () => {
  const quiz = await assign(room);
  await sit(quiz, room.students[0], { router: 'sealed-wrong' });
  rewrite('assessments/midterm/quiz.yaml', 'What routes a message?', 'What routes messages?');
  await takeLatestVersion(room.staff, quiz);
  await sit(quiz, room.students[1], { router: 'sealed-wrong' });
  expect((await formOf(quiz)).versions).toMatchObject([{ attempts: 1 }, { hash: quiz.snapshot, attempts: 1 }]);
  await regrade(quiz, { router: FLIPPED }, quiz.snapshot);
  expect((await scores(quiz)).slice(0, 2)).toEqual(['2 / 12', '0 / 12']);
});
