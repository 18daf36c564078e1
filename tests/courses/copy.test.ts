import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyCourse } from '@/lib/authoring/scaffold/scaffold.ts';
import { loadAssignment } from '@/lib/classroom/assignments/schedule.ts';
import { createQuiz } from '@/lib/classroom/bank/quizzes.ts';
import { staffOf } from '@/lib/classroom/classes/access.ts';
import { listedCourses } from '@/lib/classroom/courses/access.ts';
import { courseDirsIn, findCourse } from '@/lib/content/catalog.ts';
import { database } from '@/lib/db/database.ts';
import { carryWork } from '@/lib/ui/saving/carry-work.ts';
import { GUEST, LocalStore } from '@/lib/ui/saving/local-store.ts';
import { cellOf, minutesFromNow } from '../attempts/setting.ts';
import { withBrowser } from '../saving/browser.ts';
import { lesson } from '../studio/site.ts';
import { withFreshSite } from '../support/api.ts';
import { assign, LETTER_LAB, solutionOf } from '../support/assignments.ts';
import { sit } from '../support/attempts.ts';
import { person } from '../support/classes.ts';
import { edit } from '../support/edits.ts';
import { courseWithClass } from './setting.ts';

withFreshSite();
withBrowser();

const pass = (who, course) =>
  who('POST', `courses/${course}/labs/post-letter/submissions`, { id: randomUUID(), files: solutionOf('letter') });
const answer = (who, course) =>
  who('POST', `courses/${course}/quizzes/letters/answers`, { id: randomUUID(), question: 'holds', answer: false });
const draftAt = (course) => `courses/${course}/labs/post-letter/drafts/javascript`;
const save = (who, course, text, revision, base = null) =>
  who('PUT', draftAt(course), { files: { 'send.js': text }, revision, base });
const draftIn = async (who, course) => (await who('GET', draftAt(course))).body?.files['send.js'];

async function progressIn(who, course) {
  const kinds = Object.values((await who('GET', 'progress')).body);
  return kinds.map((kind) =>
    Object.entries(kind).flatMap(([path, value]) =>
      path.startsWith(`${course}/`) ? [[path.slice(course.length), value]] : [],
    ),
  );
}

async function copied(students?) {
  const made = await courseWithClass('audience: everyone', students);
  const { id, room, author } = made;
  await room.instructor('POST', `classes/${room.id}/staff`, { login: author.viewer.login, role: 'instructor' });
  const copy = `${id}-copy`;
  expect((await author('POST', 'studio', { id: copy, title: 'Ours', from: id })).status).toBe(200);
  const setCopy = (body) => author('PATCH', `studio/${copy}/visibility`, body);
  return { ...made, copy, setCopy, move: (course) => edit(author, `classes/${room.id}`, { course }) };
}

test('a class moves to a copy and back with its progress, drafts, lesson rules and grades', async () => {
  const { id, copy, room, author, move, setCopy } = await copied(['Ada', 'Bo']);
  const [[ada, bo], dueAt, db] = [room.students, minutesFromNow(60), await database()];
  const set = await assign(room, { kind: 'lesson', id: 'letters' }, { dueAt: dueAt.toISOString() });
  const lab = await assign(room, LETTER_LAB);
  await db.lessonRule.create({ data: { classId: room.id, lesson: 'later', hidden: true } });
  await ada('PATCH', `courses/${id}/lessons/letters/progress`, { completed: true, ticks: { one: true } });
  await Promise.all([pass(ada, id), answer(ada, id), save(bo, id, '// Begun', 'a.1')]);
  const grades = () => Promise.all([ada, bo].map((who) => cellOf(set, who, dueAt)));
  await expect.poll(grades, { timeout: 50_000 }).toEqual(['6 / 6', 'Missing']);
  const before = await progressIn(ada, id);
  expect(before.map(({ length }) => length)).toEqual([1, 1, 1, 0]);
  expect((await ada('GET', draftAt(copy))).status).toBe(404);

  expect((await move('rabbitmq')).status).toBe(409);
  await setCopy({ audience: 'authors' });
  expect((await move(copy)).body.message).toContain('your students could not');
  await setCopy({ audience: 'classes' });
  expect((await move(copy)).body.saved).toBe(true);
  expect(await db.lessonProgress.count({ where: { course: copy } }), 'before any student comes').toBe(1);
  expect([await progressIn(ada, copy), await draftIn(bo, copy)]).toEqual([before, '// Begun']);
  expect(await grades()).toEqual(['6 / 6', 'Missing']);
  expect(await db.lessonRule.count({ where: { classId: room.id } })).toBe(1);
  expect((await listedCourses(ada.viewer)).map((course) => course.id)).toEqual([copy, 'rabbitmq']);

  // What was set before the move is now done in the copy.
  await Promise.all([answer(bo, copy), save(bo, copy, '// Further', 'a.2', 'a.1')]);
  expect(await grades()).toEqual(['6 / 6', '1 / 6']);
  expect((await bo('GET', `courses/${copy}/labs/post-letter/assignments`)).body).toHaveLength(2);
  const attempt = await sit(await loadAssignment(lab.id), bo, {}, { submit: false });
  expect((await db.attemptAnswer.findFirst({ where: { attemptId: attempt.id } })).answer).toContain('// Further');
  const plan = { items: [{ id: 'q', quiz: 'letters', question: 'holds' }] };
  const quiz = await createQuiz(author.viewer.id, { course: id, title: 'Built before', plan });
  await assign({ staff: await staffOf(author.viewer, room.id, 'edit') }, { kind: 'quiz', from: 'bank', id: quiz.id });

  expect((await move(id)).body.saved).toBe(true);
  expect([await grades(), await progressIn(ada, id)]).toEqual([['6 / 6', '1 / 6'], before]);
  expect(await db.submission.count({ where: { userId: ada.viewer.id } })).toBe(2);
});

test('outside a class, work follows until the student begins in the copy, and no longer', async () => {
  const { id, copy, setCopy } = await copied([]);
  const cy = await person('Cy');
  await save(cy, id, '// One', 'a.1');
  await answer(cy, id);
  await setCopy({ audience: 'everyone' });
  expect(await progressIn(cy, copy)).toEqual(await progressIn(cy, id));
  await save(cy, id, '// Two', 'a.2', 'a.1');
  expect(await Promise.all([draftIn(cy, copy), draftIn(cy, copy)])).toEqual(['// Two', '// Two']);
  await save(cy, id, '// Three', 'a.3', 'a.2');
  expect(await draftIn(cy, copy)).toBe('// Two');
  expect(await (await database()).practiceAnswer.count({ where: { course: copy } })).toBe(1);
});

function makeHarder(root, copy) {
  const file = join(root, copy, 'letters/labs/post-letter/hidden.ts');
  const harder = readFileSync(file, 'utf8').replace(/60_?000/, '5');
  expect(harder).not.toBe(readFileSync(file, 'utf8'));
  writeFileSync(file, harder);
}

test('a pass of a lab that the copy has made harder is graded again', async () => {
  const { id, root, copy, ada, move } = await copied();
  await pass(ada, id);
  makeHarder(root, copy);
  await move(copy);
  const latest = async () => (await ada('GET', `courses/${copy}/labs/post-letter/submissions`)).body;
  await expect.poll(latest, { timeout: 50_000 }).toMatchObject([{ status: 'graded', grade: { passed: false } }]);
});

test('carried code does not try the hidden goals that graded work holds', async () => {
  const { id, root, copy, room, ada, move } = await copied();
  await assign(room, LETTER_LAB, { rules: { release: { answers: 'held' } } });
  await pass(ada, id);
  makeHarder(root, copy);
  await move(copy);
  const { submission } = await database();
  const where = { userId: ada.viewer.id, course: copy, status: 'graded' } as const;
  await expect.poll(() => submission.count({ where }), { timeout: 50_000 }).toBe(1);
  expect((await submission.findFirst({ where })).passed).toBe(true);
});

/** Ada has begun in the copy that her class uses. */
async function begun(change = (_root, _copy) => {}) {
  const made = await copied();
  const { id, root, copy, ada, author, move } = made;
  change(root, copy);
  await move(copy);
  await draftIn(ada, copy);
  const { submission } = await database();
  const room = { staff: await staffOf(author.viewer, made.room.id, 'edit') };
  return {
    ...{ ...made, room },
    setLesson: () => assign(room, { kind: 'lesson', id: 'letters' }, { dueAt: minutesFromNow(60).toISOString() }),
    /** Resolves to what the copy made of it. */
    async passOriginal() {
      const { time } = (await pass(ada, id)).body;
      const where = { userId: ada.viewer.id, course: copy, status: 'graded', receivedAt: new Date(time) } as const;
      await expect.poll(() => submission.count({ where }), { timeout: 50_000 }).toBe(1);
      return submission.findFirst({ where });
    },
  };
}

test('later work in the original counts for the copy’s lessons, from when it was done', async () => {
  const { id, ada, setLesson, passOriginal } = await begun();
  await answer(ada, id);
  const set = await setLesson();
  expect(await cellOf(set, ada, minutesFromNow(60))).toBe('1 / 6');
  const { receivedAt } = await passOriginal();
  expect(await cellOf(set, ada, minutesFromNow(60))).toBe('6 / 6');
  expect(await (await database()).attempt.findFirst({ where: { assignmentId: set.id } })).toMatchObject({ receivedAt });
});

test('later work in the original meets the copy’s own lab, and tries no goal that is held', async () => {
  const { id, copy, room, ada, setLesson, passOriginal } = await begun(makeHarder);
  await assign(room, LETTER_LAB, { rules: { release: { answers: 'held' } } });
  expect(await passOriginal()).toMatchObject({ passed: true, labVersion: expect.stringContaining('+public.') });
  const set = await setLesson();
  await answer(ada, id);
  expect((await passOriginal()).passed).toBe(false);
  expect(await cellOf(set, ada, minutesFromNow(60))).toBe('1 / 6');
  const [{ grade }] = (await ada('GET', `courses/${copy}/labs/post-letter/submissions`)).body;
  expect(grade.goals.filter(({ hidden }) => hidden).map((goal) => goal.id)).toEqual(['hidden-goals']);
});

test('later work in the original tries no reworded self-check of a quiz that is being sat', async () => {
  const { id, copy, room, ada, author } = await begun((root, copy) => {
    const file = join(root, copy, 'letters/quiz.yaml');
    writeFileSync(file, readFileSync(file, 'utf8').replace('prompt: ', 'prompt: In our class. '));
  });
  const plan = { items: [{ id: 'q', quiz: 'letters', question: 'holds' }] };
  const quiz = await createQuiz(author.viewer.id, { course: copy, title: 'Quiz', plan });
  const set = await assign(room, { kind: 'quiz', from: 'bank', id: quiz.id });
  await sit(await loadAssignment(set.id), ada, {}, { submit: false });
  expect((await answer(ada, id)).status).toBe(200);
  expect(await (await database()).practiceAnswer.count({ where: { course: copy } })).toBe(0);
});

test('carried code that waits to be graded stops no new submission', async () => {
  const { id, root, copy, ada, move } = await copied();
  const { submission } = await database();
  const old = { userId: ada.viewer.id, course: id, lab: 'post-letter', language: 'javascript', files: '{}' };
  // Its lease keeps it waiting.
  const waiting = { ...old, status: 'graded', leasedUntil: minutesFromNow(60) } as const;
  await submission.createMany({
    data: Array.from({ length: 20 }, (_, seed) => ({ ...waiting, seed, requestId: randomUUID() })),
  });
  makeHarder(root, copy);
  await move(copy);
  expect(await submission.count({ where: { userId: ada.viewer.id, status: 'grading' } })).toBe(20);
  expect((await pass(ada, copy)).status).toBe(200);
});

test('the drafts that prompted a copy come along, and can be published there', async () => {
  const { id, author } = await courseWithClass('audience: everyone');
  const { text, base } = (await author('GET', `studio/${id}/draft?folder=letters&name=lesson.mdx`)).body;
  await author('PUT', `studio/${id}/draft?folder=letters`, { name: 'lesson.mdx', text: `${text}\nMine.\n`, base });
  await author('PUT', `studio/${id}/draft?folder=extra`, { name: 'lesson.mdx', text: lesson('extra'), base: '' });
  const { outline, ...rest } = (await author('GET', `studio/${id}/outline`)).body;
  await author('PUT', `studio/${id}/outline`, { ...rest, outline: { ...outline, summary: 'For us.' } });
  await author('POST', 'studio', { id: 'adapted', title: 'Adapted', from: id });
  for (const folder of ['', 'letters', 'extra']) {
    expect((await author('POST', `studio/adapted/publish?folder=${folder}`, {})).body).toEqual({ problems: [] });
  }
  const course = findCourse('adapted');
  expect(course).toMatchObject({ title: 'Adapted', summary: 'For us.', audience: 'classes', copyOf: id });
  expect([course.lessons.length, readFileSync(course.lessons[0].file, 'utf8')]).toEqual([2, `${text}\nMine.\n`]);
});

test('a copy that is cut short is never a course, and its id can be used again', async () => {
  const { id, root, dir, author } = await courseWithClass('audience: everyone');
  const copy = () => author('POST', 'studio', { id: 'again', title: 'Again', from: id });
  // As a server that was killed while copying leaves it.
  const left = join(root, '.new-course-again');
  mkdirSync(left);
  writeFileSync(join(left, 'course.yaml'), 'id: rabbitmq\ntitle: Half\nmodules: []');
  expect([findCourse('rabbitmq').lessons.length > 0, (await copy()).status]).toEqual([true, 409]);
  utimesSync(left, 0, 0);
  const replies = await Promise.all([copy(), copy()]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);

  symlinkSync(join(root, 'nowhere'), join(dir, 'letters/zz'), 'junction');
  expect((await author('POST', 'studio', { id: 'half', title: 'Half', from: id })).status).toBe(409);
  expect(readdirSync(root)).toEqual(['again', id]);
  expect(() => copyCourse(dir, join(root, 'by-command'))).toThrow();
  expect(courseDirsIn(root)).toEqual([join(root, 'again'), dir]);
});

test('what only the browser holds is carried too', () => {
  const copies = [{ id: 'copy', originals: ['ours'] }];
  const draft = (text) => ({ value: { 'a.js': text }, writer: 'w', count: 1, base: null });
  const [guest, account] = [new LocalStore(GUEST), new LocalStore('ada')];
  for (const local of [guest, account]) {
    local.put('lesson', 'ours/one', { completed: true }, 1);
    local.put('draft', 'ours/lab/javascript/saved', draft('One'), 1);
    local.put('answer', 'ours/quiz/q', { id: 'first', verdict: { correct: true } }, 1);
    carryWork(local, copies);
    expect(local.get('lesson', 'copy/one').value).toEqual({ completed: true });
    expect(local.get('answer', 'copy/quiz/q').value.id).not.toBe('first');
    local.put('draft', 'ours/lab/javascript/saved', draft('Two'), 2);
    carryWork(local, copies);
  }
  const text = (local) => local.get('draft', 'copy/lab/javascript/saved').value.value['a.js'];
  expect([text(guest), text(account)]).toEqual(['Two', 'One']);
  guest.put('lesson', 'copy/two', { visitedAt: 1 }, Date.now() + 1000);
  guest.put('draft', 'ours/lab/javascript/saved', draft('Three'), 3);
  carryWork(guest, copies);
  expect(text(guest)).toBe('Two');

  // A copy that names its original only now may have work of its own.
  guest.put('draft', 'older/lab/javascript/saved', draft('Own'), 1);
  for (const _ of [1, 2]) carryWork(guest, [{ id: 'older', originals: ['ours'] }]);
  expect(guest.get('draft', 'older/lab/javascript/saved').value).toEqual(draft('Own'));
  expect(guest.get('lesson', 'older/one').value).toEqual({ completed: true });
});
