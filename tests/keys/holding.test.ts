import { beforeAll, describe, expect, test } from 'vitest';
import { addQuestions } from '@/lib/classroom/bank/questions.ts';
import { createQuiz } from '@/lib/classroom/bank/quizzes.ts';
import { labFingerprints } from '@/lib/classroom/keys/fingerprints.ts';
import { heldOfLab } from '@/lib/classroom/keys/keys.ts';
import { copyClass } from '@/lib/classroom/teaching/copy-class.ts';
import { findCourse } from '@/lib/content/catalog.ts';
import { findLab } from '@/lib/content/find-lab.ts';
import { database } from '@/lib/db/database.ts';
import { questionSchema } from '@/lib/quiz/schema.ts';
import { visitor } from '../support/api.ts';
import { assign, LETTER_LAB, MIDTERM } from '../support/assignments.ts';
import { sit } from '../support/attempts.ts';
import { emptySeat, makeClass, person } from '../support/classes.ts';
import { openPage } from '../support/pages.ts';
import { copyOf, inMinutes, releasing, review, secretsIn, withEmptySite } from './setting.ts';

withEmptySite();

const guest = visitor();
let [ours, theirs, ada, eve, loner] = [];
beforeAll(async () => {
  [ours, theirs, loner] = await Promise.all([
    makeClass({ course: 'exam-hall', students: ['Ada'] }),
    makeClass({ course: 'exam-hall', students: ['Eve'] }),
    person('Loner'),
  ]);
  [[ada], [eve]] = [ours.students, theirs.students];
});

const solutionAt = async (who, lab = 'exam-hall/labs/post-letter') =>
  (await who('GET', `courses/${lab}/solution`)).status;
const parcelOf = ({ id }, version) => `assignments/${id}/versions/${version}/labs/send-parcel`;

describe('a practice solution', () => {
  const statuses = () => Promise.all([ada, eve, loner, guest, ours.assistant].map((who) => solutionAt(who)));

  test.each([
    ['is yet to open', { opensAt: inMinutes(60) }, [403, 200, 200, 200, 200]],
    ['is open', { closesAt: inMinutes(60) }, [403, 200, 403, 403, 200]],
    ['is open, and released by hand', { rules: releasing('released') }, [200, 200, 200, 200, 200]],
    ['is released after each attempt', { rules: releasing('submitted') }, [403, 200, 403, 403, 200]],
    ['has closed', { closesAt: inMinutes(-1) }, [200, 200, 200, 200, 200]],
    ['has closed, and is held', { closesAt: inMinutes(-1), rules: releasing('held') }, [403, 200, 200, 200, 200]],
  ])('whose assignment %s', async (_, settings, expected) => {
    await assign(ours, LETTER_LAB, settings);
    expect(await statuses()).toEqual(expected);
  });

  test('is not taken back by a copy of the class for next term', async () => {
    await assign(ours, LETTER_LAB, { rules: releasing('released') });
    const next = await copyClass(ours.staff, { title: 'Next term', days: 180 });
    expect(await statuses()).toEqual([200, 200, 200, 200, 200]);
    await emptySeat(next.id, { name: 'Newcomer' });
    expect(await statuses()).toEqual([200, 200, 403, 403, 200]);
  });

  test('is not held by an archived assignment', async () => {
    const { id } = await assign(ours, LETTER_LAB);
    await (await database()).assignment.update({ where: { id }, data: { archivedAt: new Date() } });
    expect(await statuses()).toEqual([200, 200, 200, 200, 200]);
  });

  test('is held in every copy of its course, even renamed and mended, whichever was assigned', async () => {
    const { edit, move } = copyOf('exam-hall', 'mended');
    move('letters/labs/post-letter', 'letters/labs/renamed');
    for (const file of ['lesson.mdx', 'labs/renamed/lab.ts']) edit(`letters/${file}`, 'post-letter', 'renamed');
    edit('letters/labs/renamed/solution/send.js', '60_000', '60000');
    edit('letters/labs/renamed/hidden.ts', 'it expires', 'it has a TTL');
    const copied = await makeClass({ course: 'mended', students: ['Cy'] });
    const labs = ['exam-hall/labs/post-letter', 'mended/labs/renamed', 'workbench/labs/keep-orders'];
    const seenBy = (who) => Promise.all(labs.map((lab) => solutionAt(who, lab)));

    await assign(copied, { kind: 'lab', id: 'renamed' });
    expect(await Promise.all([copied.students[0], guest, ada].map(seenBy))).toEqual([
      [403, 403, 200],
      [403, 403, 200],
      [200, 200, 200],
    ]);
    await assign(ours, LETTER_LAB);
    expect(await seenBy(ada)).toEqual([403, 403, 200]);
  });
});

test('staff cannot fetch another class’s exam lab under their own assignment', async () => {
  const [exam, own] = [await assign(ours, MIDTERM), await assign(theirs, LETTER_LAB)];
  for (const part of ['solution', 'module']) {
    expect((await theirs.assistant('GET', `${parcelOf(own, exam.snapshot)}/${part}`)).status).toBe(404);
    expect((await ours.assistant('GET', `${parcelOf(exam, exam.snapshot)}/${part}`)).status).toBe(200);
  }
});

describe('a resit', () => {
  const firstSitting = async () => {
    const first = await assign(ours, MIDTERM, { rules: releasing('submitted') });
    return { first, attempt: await sit(first, ada, { password: 'wrong', why: 'Because.' }) };
  };

  test('holds the first sitting’s keys from when it is assigned until it is released', async () => {
    const { first, attempt } = await firstSitting();
    const mark = { attemptId: attempt.id, question: 'password', comment: 'It is sealed-key.', markerName: '' };
    await (await database()).mark.create({ data: { ...mark, revision: 1 } });
    const seen = async () => [
      secretsIn(await review(ada, attempt)).includes('sealed-key'),
      (await ada('GET', `${parcelOf(first, first.snapshot)}/solution`)).status,
    ];
    await assign(theirs, MIDTERM);
    expect(await seen()).toEqual([true, 200]);

    const resit = await assign(ours, MIDTERM, { rules: releasing('submitted') });
    expect(await seen()).toEqual([false, 403]);
    const items = await review(ada, attempt);
    expect(secretsIn(items)).toEqual([]);
    expect(items.filter(({ isHeld, score, lab }) => !isHeld || (score && !lab))).toEqual([]);

    await sit(resit, ada);
    expect(await seen()).toEqual([true, 200]);
  });

  test('built from the bank holds the questions that it repeats, and no others', async () => {
    const { attempt } = await firstSitting();
    const options = [
      { id: 'a', text: 'A consumer', correct: true },
      { id: 'b', text: 'An exchange' },
    ];
    const written = [
      { id: 'reordered', type: 'single', prompt: 'What  routes a MESSAGE?', options },
      {
        id: 'other',
        type: 'ordering',
        prompt: 'Put these in order.',
        items: options.map(({ id }) => ({ id, text: id })),
      },
    ];
    const owner = ours.instructor.viewer.id;
    await addQuestions(
      owner,
      written.map((each) => questionSchema.parse(each)),
    );
    const { id } = await createQuiz(owner, { course: 'exam-hall', title: 'Resit' });
    const plan = { items: written.map((each) => ({ id: each.id, question: each.id })) };
    await ours.instructor('PUT', `bank/quizzes/${id}`, { title: 'Resit', plan, revision: 0 });
    await assign(ours, { kind: 'quiz', from: 'bank', id }, { opensAt: inMinutes(60) });

    const items = await review(ada, attempt);
    expect(items.filter(({ isHeld }) => isHeld)).toEqual([{ id: 'router', number: 1, isHeld: true }]);
    expect(secretsIn(items)).toContain('sealed-key');
  });
});

test('an assistant who sits the same exam in another class sees none of its keys', async () => {
  const exam = await assign(theirs, MIDTERM);
  const attempt = await sit(exam, eve, { why: 'Because.' });
  const both = await person('Both');
  await (await database()).staff.create({ data: { classId: theirs.id, userId: both.viewer.id, role: 'assistant' } });
  await emptySeat(ours.id, { name: 'Both', userId: both.viewer.id });
  const params = { class: theirs.id, assignment: exam.id, attempt: attempt.id };
  const preview = { version: exam.snapshot, seed: 1, answers: {} };
  const leaks = async () => {
    const pages = ['assignments/[assignment]/marking', 'assignments/[assignment]/analysis', 'attempts/[attempt]'];
    const bodies = [];
    for (const page of pages) bodies.push((await openPage(both, `/teach/[class]/${page}`, params)).body.props);
    bodies.push((await both('POST', `classes/${theirs.id}/assignments/${exam.id}/preview`, preview)).body);
    bodies.push((await both('GET', `${parcelOf(exam, exam.snapshot)}/solution`)).body);
    return bodies.map((body) => secretsIn(body).length > 0);
  };
  expect(await leaks()).toEqual([true, true, true, true, true]);
  await assign(ours, MIDTERM);
  expect(await leaks()).toEqual([false, false, false, false, false]);
});

test('an instructor who is to sit the same questions elsewhere can neither preview a regrade nor make one', async () => {
  const exam = await assign(theirs, MIDTERM);
  const both = await person('Both', { role: 'instructor' });
  await (await database()).staff.create({ data: { classId: theirs.id, userId: both.viewer.id, role: 'instructor' } });
  await emptySeat(ours.id, { name: 'Both', userId: both.viewer.id });
  const question = { id: 'password', type: 'text', prompt: 'Another prompt', answers: ['guess'] };
  const regrade = { version: exam.snapshot, corrections: [{ question }] };
  const send = async (route) =>
    (await both('POST', `classes/${theirs.id}/assignments/${exam.id}/${route}`, regrade)).status;
  expect([await send('regrade/preview'), await send('regrade')]).toEqual([400, 400]);
  await assign(ours, MIDTERM);
  expect([await send('regrade/preview'), await send('regrade')]).toEqual([403, 403]);
});

test('a self-check gives no verdict while a quiz that has its question is being taken', async () => {
  const route = 'courses/exam-hall/quizzes/letters/answers';
  let sent = 0;
  const check = async (who) =>
    (await who('POST', route, { id: `request-${sent++}`, question: 'holds', answer: true })).status;
  const statuses = () => Promise.all([ada, eve, guest, ours.assistant].map(check));
  const timed = { rules: { timeLimitMinutes: 10 } };
  const quiz = await assign(ours, { kind: 'quiz', from: 'lesson', id: 'letters' }, timed);
  await sit(await assign(ours, { kind: 'lesson', id: 'letters' }, timed), ada, {}, { submit: false });
  expect(await statuses()).toEqual([200, 200, 200, 200]);

  const attempt = await sit(quiz, ada, {}, { submit: false });
  expect(await statuses()).toEqual([403, 200, 403, 200]);
  expect((await ada('GET', route)).body).toEqual([]);

  await ada('POST', `attempts/${attempt.id}/submit`, {});
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  expect((await ada('GET', route)).body).toHaveLength(1);
});

test('a lesson that counts on its own page holds solutions until it closes, and no hidden goal', async () => {
  const lesson = { kind: 'lesson', id: 'letters' };
  const assignment = await assign(ours, lesson, { closesAt: inMinutes(60), rules: releasing('submitted') });
  await sit(assignment, ada);
  const lab = labFingerprints('exam-hall', (await findLab(findCourse('exam-hall'), 'post-letter')).value);
  for (const who of [ada.viewer, null]) {
    expect(await heldOfLab(who, lab)).toEqual({ answers: false, solutions: true });
    expect(await heldOfLab(who, lab, new Date(inMinutes(61)))).toEqual({ answers: false, solutions: false });
  }
});

test('after an outage, keys are held from everyone unless released by hand', async () => {
  const exam = await assign(ours, MIDTERM, { rules: releasing('submitted') });
  const lab = await assign(ours, LETTER_LAB, { closesAt: inMinutes(-1) });
  const attempt = await sit(exam, ada);
  const seen = async () => [(await review(ada, attempt)).length, await solutionAt(ada), await solutionAt(guest)];
  expect(await seen()).toEqual([6, 200, 200]);
  const { outage, assignment } = await database();
  const span = { from: new Date(inMinutes(-5)), to: new Date() };
  await outage.createMany({ data: [exam, lab].map(({ id }) => ({ assignmentId: id, ...span })) });
  expect(await seen()).toEqual([0, 403, 403]);
  await assignment.updateMany({ data: { rules: JSON.stringify(releasing('released')) } });
  expect(await seen()).toEqual([6, 200, 200]);
});
