// Courses in an author's own folders, as the site serves them.
import { mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { newCourse, newLesson } from '../../lib/authoring/scaffold/scaffold.ts';
import { findCourse, listCourses, studioCoursesDir } from '../../lib/content/catalog.ts';
import { findLab } from '../../lib/content/find-lab.ts';
import { compileLesson } from '../../lib/content/mdx/compile.ts';
import { student, withFreshSite } from '../support/api.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { LAB, LESSON, remarksOn, replaceIn, scaffolded } from './support.ts';

withFreshSite();
const serve = (...dirs) => vi.stubEnv('WARREN_CONTENT', dirs.join(delimiter));

test('progress follows ids through renames and moves, and stays apart from a twin course', async () => {
  const [home, twin] = [tempFolder(), newCourse(join(tempFolder(), 'twin'))];
  const dir = newCourse(join(home, 'mine'), {}, 'signed-in');
  newLesson(join(dir, 'other'));
  newCourse(join(studioCoursesDir(), 'third'));
  serve(home, twin);
  expect(listCourses().map(({ id }) => id)).toEqual(['mine', 'twin', 'third', 'rabbitmq']);

  const ada = await student('ada');
  const files = { 'send.js': readFileSync(join(dir, LAB, 'solution/send.js'), 'utf8') };
  const answer = { id: 'first-answer', question: 'no-consumer', answer: 'waits' };
  await ada('PATCH', 'courses/mine/lessons/first-lesson/progress', { completed: true });
  expect(await ada('POST', 'courses/mine/quizzes/first-lesson/answers', answer)).toMatchObject({ status: 200 });
  const submission = { id: 'first-try-of-ada', language: 'javascript', files };
  expect(await ada('POST', 'courses/mine/labs/first-lab/submissions', submission)).toMatchObject({ status: 200 });
  const progress = async () => (await ada('GET', 'progress')).body;
  const earned = {
    lessons: { 'mine/first-lesson': expect.objectContaining({ completed: true }) },
    passedLabs: { 'mine/first-lab': true },
    rightAnswers: { 'mine/first-lesson/no-consumer': true },
    passedTests: {},
  };
  await expect.poll(progress, { timeout: 60_000 }).toEqual(earned);

  mkdirSync(join(dir, 'part 2'));
  renameSync(join(dir, 'first-lesson/labs'), join(dir, 'other/labs'));
  renameSync(join(dir, 'first-lesson'), join(dir, 'part 2/renamed'));
  replaceIn(dir, 'course.yaml', '- first-lesson\n      - other', '- other\n      - part 2/renamed');
  replaceIn(dir, 'part 2/renamed/lesson.mdx', 'title: First lesson', 'title: Renamed');
  renameSync(dir, join(home, 'moved'));
  expect(findCourse('mine').lessons[1]).toMatchObject({ title: 'Renamed', href: '/courses/mine/first-lesson' });
  expect((await findLab(findCourse('mine'), 'first-lab')).problems).toEqual([]);
  expect(await progress()).toEqual(earned);
});

test('what is broken takes nothing else down', async () => {
  const [dir, wreck] = [scaffolded(), tempFolder({ 'course.yaml': 'title: [' })];
  for (const name of ['binary', 'unclosed', 'sound']) newLesson(join(dir, name));
  writeFileSync(join(dir, 'binary/lesson.mdx'), Uint8Array.of(0x89, 0x50, 0xff, 0));
  replaceIn(dir, 'unclosed/lesson.mdx', '</Callout>', '');
  writeFileSync(join(dir, 'first-lesson/quiz.yaml'), 'questions: *nothing');
  writeFileSync(join(dir, LAB, 'lab.yaml'), 'title: Broken');
  writeFileSync(join(dir, LAB, 'lab.ts'), 'throw new Error("no"); export default {};');
  serve(wreck, dir);
  const course = findCourse('my-course');
  const compiled = await Promise.all(course.lessons.map(({ file }) => compileLesson(file)));
  expect(compiled.map(({ value }) => value !== undefined)).toEqual([true, false, false, true]);
  expect((await findLab(course, 'first-lab')).problems).toMatchObject([{ line: 1 }]);
  expect(findCourse('rabbitmq').lessons.length).toBeGreaterThan(0);
});

test.each([
  ['with a mark and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
])('a course saved %s is sound, and its mistakes keep their lines', async (_, save) => {
  const dir = scaffolded();
  replaceIn(dir, LESSON, 'Open with', '[Where](#nowhere) Open with');
  const plain = await remarksOn(dir);
  for (const file of readdirSync(dir, { recursive: true }).map((name) => join(dir, name))) {
    if (statSync(file).isFile()) writeFileSync(file, save(readFileSync(file, 'utf8')));
  }
  expect(plain).toMatchObject([{ file: LESSON, line: 9 }]);
  expect(await remarksOn(dir)).toEqual(plain);
});
