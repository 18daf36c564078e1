import { createHash } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readOutline } from '@/lib/authoring/studio/outline.ts';
import { entriesOf } from '@/lib/authoring/studio/overview.ts';
import { assignableQuizzes } from '@/lib/classroom/bank/assignable.ts';
import { createQuiz } from '@/lib/classroom/bank/quizzes.ts';
import { findCourse } from '@/lib/content/catalog.ts';
import { withFreshSite } from '../support/api.ts';
import { person } from '../support/classes.ts';
import { authorOf, COURSE_YAML, lesson, newCourse } from './site.ts';

withFreshSite();

const PUBLISHED = { status: 200, body: { problems: [] } };
const shapeOf = ({ modules }) => modules.map(({ title, lessons }) => `${title}: ${lessons}`);
const outlineOf = async (author) => (await author.at('GET', 'outline', '')).body;

async function editOutline(author, change) {
  const { outline, base, revision } = await outlineOf(author);
  const modules = change(outline.modules);
  expect((await author.at('PUT', 'outline', '', { outline: { ...outline, modules }, base, revision })).status).toBe(
    200,
  );
}

async function addLesson(author, id, module?) {
  await author.at('POST', 'units', '', { kind: 'lesson', id, title: id });
  expect(await author.publish(id, { module })).toEqual(PUBLISHED);
}

const withModule = (title) => (modules) => [...modules, { title, lessons: [] }];

test.each([
  ['lesson', 'fresh', 'lesson.mdx'],
  ['assessment', 'assessments/fresh', 'quiz.yaml'],
])('an unpublished %s outlives the clearing of its text', async (kind, folder, name) => {
  const ada = await authorOf(newCourse().id);
  await ada.at('POST', 'units', '', { kind, id: 'fresh', title: 'Fresh' });
  await ada.save(folder, '', { name });
  const { text, revision } = (await ada.at('GET', 'draft', folder, undefined, `&name=${name}`)).body;
  expect([text, revision > 0]).toEqual(['', true]);
  expect((await ada.publish(folder)).body.problems).not.toEqual([]);
  expect((await ada.at('POST', 'units', '', { kind, id: 'fresh', title: 'Again' })).status).toBe(409);
});

test('an unpublished lesson or test is listed by its title, or by its id while it has none', async () => {
  const { id } = newCourse();
  const ada = await authorOf(id);
  await ada.at('POST', 'units', '', { kind: 'lesson', id: 'lost', title: 'Lost: and found' });
  await ada.at('POST', 'units', '', { kind: 'assessment', id: 'exam', title: 'The exam' });
  const titles = async () =>
    Object.values(await entriesOf(ada.call.viewer.id, findCourse(id))).map((list) => list.at(-1)?.title);
  expect(await titles()).toEqual(['Lost: and found', 'The exam']);
  await ada.save('lost', '');
  expect(await titles()).toEqual(['lost', 'The exam']);
});

test('a new lesson can join a module that is only drafted, which leaves nothing more to publish', async () => {
  const { id, read } = newCourse();
  const ada = await authorOf(id);
  await editOutline(ada, withModule('Later'));
  await addLesson(ada, 'three', 2);
  expect(shapeOf(readOutline(read('course.yaml')))).toEqual(['Start: one,two', '4.20: ', 'Later: three']);
  expect(read('course.yaml')).toContain('one # keep first');
  expect((await outlineOf(ada)).revision).toBe(0);
});

test('a drafted outline takes in new lessons, a colleague’s too, and other keys, and is then published', async () => {
  const { id, read, dir } = newCourse();
  const [ada, bob] = [await authorOf(id), await authorOf(id, 'Bob')];
  await editOutline(ada, ([start, last]) => withModule('Later')([last, { ...start, title: 'Basics' }]));
  await addLesson(ada, 'three', 1);
  await addLesson(bob, 'four', 1);
  appendFileSync(join(dir, 'course.yaml'), `id: ${id}\n`);
  expect(shapeOf(readOutline(read('course.yaml')))).toEqual(['Start: one,two,three', '4.20: four']);

  expect(await ada.publish('')).toEqual(PUBLISHED);
  expect(shapeOf(readOutline(read('course.yaml')))).toEqual(['4.20: four', 'Basics: one,two,three', 'Later: ']);
  for (const kept of [`id: ${id}`, '# Ours.', '# the easy part', '# keep first'])
    expect(read('course.yaml')).toContain(kept);
});

test('a colleague’s outline is a real conflict, which the author can settle without losing a lesson', async () => {
  const { id, read } = newCourse();
  const [ada, bob] = [await authorOf(id), await authorOf(id, 'Bob')];
  await editOutline(ada, ([start]) => [{ ...start, lessons: ['two', 'one'] }]);
  await editOutline(bob, (modules) => [{ title: 'Bob’s', lessons: [] }, ...modules]);
  await addLesson(bob, 'three', 0);
  expect((await ada.publish('')).status).toBe(409);

  const { outline, revision } = await outlineOf(ada);
  await ada.at('PUT', 'outline', '', { outline, revision, base: ada.baseOf('', 'course.yaml') });
  expect(await ada.publish('')).toEqual(PUBLISHED);
  expect(shapeOf(readOutline(read('course.yaml')))).toEqual(['Start: two,one', 'Bob’s: three']);
});

test('an outline that the last release stored as a draft is no conflict', async () => {
  const ada = await authorOf(newCourse().id);
  const base = createHash('sha256').update(COURSE_YAML).digest('hex');
  await ada.at('PUT', 'outline', '', { outline: { ...readOutline(COURSE_YAML), title: 'Better' }, base });
  expect(await ada.publish('')).toEqual(PUBLISHED);
});

test('a broken diagram is not published', async () => {
  const ada = await authorOf(newCourse().id);
  await ada.save('one', lesson('one', '```mermaid alt="A picture"\nflowchart LR\n  a --> --> b\n```'));
  const problem = { file: 'one/lesson.mdx', line: 8, message: expect.stringContaining('cannot be drawn') };
  expect((await ada.publish('one')).body.problems).toEqual([problem]);
});

test('a quiz whose lab is missing says so, in the bank and in the course', async () => {
  const quiz = 'title: Exam\nquestions:\n  - { id: fix, type: lab, prompt: Fix it., lab: gone }\n';
  const { id } = newCourse({ 'assessments/exam/quiz.yaml': quiz });
  const { viewer } = await person('Ada', { role: 'instructor' });
  await createQuiz(viewer.id, {
    course: id,
    title: 'Mine',
    plan: { items: [{ id: 'a', quiz: 'exam', question: 'fix' }] },
  });
  const faults = (await assignableQuizzes(viewer.id, findCourse(id))).map(({ fault }) => fault);
  expect(faults).toEqual([
    'Question 1 needs the lab "gone", which this course lacks.',
    'The question "fix" needs the lab "gone", which this course lacks.',
  ]);
});

test('the outline keeps routes and optional modules, and can change which are optional', async () => {
  const routes = 'routes:\n  - id: short # for experts\n    title: Short\n    lessons:\n      - two\n';
  const { id, read } = newCourse({ 'course.yaml': `${COURSE_YAML}    optional: true\n${routes}` });
  const ada = await authorOf(id);
  async function optionalAfter(change) {
    await editOutline(ada, change);
    expect(await ada.publish('')).toEqual(PUBLISHED);
    return findCourse(id).modules.map(({ optional }) => optional);
  }
  expect(await optionalAfter((modules) => modules.toReversed())).toEqual([true, false]);
  const flipped = (modules) => modules.map((module) => ({ ...module, optional: !module.optional }));
  expect(await optionalAfter(flipped)).toEqual([false, true]);
  expect(read('course.yaml')).toContain(routes);
});
