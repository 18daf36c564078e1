import { expect, test } from 'vitest';
import { readCourse, withOnly } from '@/lib/content/course.ts';
import { timeOf } from '@/lib/content/lesson-time.ts';
import { courseView } from '@/lib/ui/learn/course/course-view.ts';
import { lessonAfterModule, neighboursOf, standing } from '@/lib/ui/learn/course/standing.ts';
import { termsOf } from '@/lib/ui/learn/course/study-links.tsx';
import { studyTime } from '@/lib/words/study-time.ts';
import { tempFolder } from '../support/temp-folder.ts';

const COURSE = `id: c
title: Course
modules:
  - { title: Main, lessons: [a, b, c] }
  - { title: Extra, optional: true, lessons: [d] }
routes:
  - { id: short, title: Short, lessons: [d, b] }
`;
const lesson = (id, rest = '---') => [`${id}/lesson.mdx`, `---\nid: ${id}\ntitle: ${id}\n${rest}\n`];
const courseWith = (files = {}) =>
  readCourse(
    tempFolder({ 'course.yaml': COURSE, ...Object.fromEntries([...'abcd'].map((id) => lesson(id))), ...files }),
  );
const done = (ids) => ({ lessons: Object.fromEntries([...ids].map((id) => [`c/${id}`, { completed: true }])) });

test('an optional module is not needed to finish, unless the route lists it', () => {
  const view = courseView(courseWith());
  expect(standing(view, done('abc'))).toMatchObject({ completed: 3, total: 3, next: undefined });
  expect(standing(view, done('abc'), view.routes[0])).toMatchObject({ completed: 1, total: 2, next: { title: 'd' } });
});

test('next and previous follow the route, and lead back to it', () => {
  const view = courseView(courseWith());
  const around = (id, route?) => Object.values(neighboursOf(view, `c/${id}`, route)).map((one) => one?.title);
  expect(around('b')).toEqual(['a', 'c']);
  expect(around('b', view.routes[0])).toEqual(['d', undefined]);
  expect(around('c', view.routes[0])).toEqual(['b', 'd']);
});

test('a module’s test says what the route skips, and leads on along it', () => {
  const view = courseView(courseWith());
  const [route] = view.routes;
  const moduleTest = { href: '', lessons: ['c/a', 'c/b', 'c/c'], questions: 10, passMark: 8 };
  expect(termsOf(moduleTest)).not.toContain('route');
  expect(termsOf(moduleTest, route)).toContain('Your route skips 2 of those lessons.');
  expect(lessonAfterModule(view, 0)).toBeUndefined();
  expect(lessonAfterModule(view, 0, route)).toMatchObject({ title: 'd' });
});

test('a route loses the lessons that a reader may not see, and goes with the last', () => {
  const routesWith = (ids) => courseView(withOnly(courseWith(), ({ id }) => ids.includes(id))).routes;
  expect(routesWith('ab')).toMatchObject([{ paths: ['c/b'] }]);
  expect(routesWith('ac')).toEqual([]);
});

test('a lesson’s time includes what there is to do', () => {
  const body =
    '---\n<Figure id="f" />\n\n```js title="a.js" run\n```\n\n```js title="a run b"\n```\n\n<Predict\n\n<Lab id="x" />\n\n<Lab id="y" />';
  const { lessons } = courseWith({
    ...Object.fromEntries([lesson('a', `minutes: 5\n${body}`), lesson('b', `labMinutes: 60\n${body}`)]),
    'a/quiz.yaml': 'questions:\n  - { id: q, type: true-false, prompt: So?, answer: true }',
  });
  expect(timeOf(lessons[0])).toEqual({ lesson: 9, labs: 20, questions: 1, total: 30 });
  expect(timeOf(lessons[1]).labs).toBe(60);
  expect([59, 61, 83, 118, 800].map(studyTime)).toEqual(['59 min', '1 h', '1 h 25 min', '2 h', '13 hours']);
});
