import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { DevBoard, devMode } from '@/lib/authoring/dev/state.ts';
import { lessonProgressOf } from '@/lib/classroom/attempts/lesson-progress.ts';
import { seatOf } from '@/lib/classroom/classes/access.ts';
import { findReadableCourse, findTeachableCourse, listedCourses } from '@/lib/classroom/courses/access.ts';
import { upgradeAuthors } from '@/lib/classroom/courses/authors.ts';
import { gradingQueue } from '@/lib/classroom/jobs/grader.ts';
import { audienceNotices } from '@/lib/cli/start/audience-notices.ts';
import { restore } from '@/lib/db/backup.ts';
import { database } from '@/lib/db/database.ts';
import { withSqliteFile } from '@/lib/db/tables.ts';
import { withLessonMoved } from '@/lib/ui/author/studio/reorder.ts';
import { cellOf, minutesFromNow } from '../attempts/setting.ts';
import { lesson } from '../studio/site.ts';
import { visitor, withFreshSite } from '../support/api.ts';
import { assign, LETTER_LAB, MIDTERM, solutionOf } from '../support/assignments.ts';
import { sit } from '../support/attempts.ts';
import { person } from '../support/classes.ts';
import { openPage } from '../support/pages.ts';
import { RELEASES } from '../support/releases.ts';
import { courseWithClass, SECRET } from './setting.ts';

withFreshSite();

const opens = async (who, course, lesson = 'letters') =>
  (await openPage(who, '/courses/[course]/[lesson]', { course, lesson })).status === 200;

test('who reads a course, and who may teach it, under each audience and status', async () => {
  const { id, room, ada, author, setHead } = await courseWithClass('');
  const people = {
    author,
    instructor: room.instructor,
    student: ada,
    colleague: await person('Colleague', { role: 'instructor' }),
    account: await person('Account'),
    guest: { viewer: null },
  };
  async function those(find) {
    const names = [];
    for (const [name, { viewer }] of Object.entries(people)) if (await find(viewer, id)) names.push(name);
    return names.join(' ');
  }
  for (const [head, readers, teachers] of [
    ['audience: authors', 'author', 'author'],
    ['audience: classes', 'author instructor student', 'author instructor'],
    ['audience: staff', 'author instructor student colleague', 'author instructor colleague'],
    ['', 'author instructor student colleague', 'author instructor colleague'],
    ['audience: signed-in', 'author instructor student colleague account', 'author instructor colleague'],
    ['audience: everyone', 'author instructor student colleague account guest', 'author instructor colleague'],
    ['audience: everyone\nstatus: unpublished', 'author', 'author'],
    ['audience: everyone\nstatus: archived', 'author', ''],
    ['audience: everybody', 'author', 'author'],
    ['audience: [', 'author', 'author'],
  ]) {
    setHead(head);
    expect([await those(findReadableCourse), await those(findTeachableCourse)], head).toEqual([readers, teachers]);
  }

  setHead('audience: classes');
  await (await database()).seat.update({ where: { id: ada.seat.id }, data: { removedAt: new Date() } });
  expect(await those(findReadableCourse)).toBe('author instructor');
});

test('start-up names a folder without an audience, and `warren dev` shows everything', async () => {
  const { id, dir, setHead } = await courseWithClass('');
  expect(audienceNotices()).toEqual([expect.stringContaining(`"audience: everyone" to ${join(dir, 'course.yaml')}`)]);
  setHead('audience: authors\nunpublished: [letters]');
  expect(audienceNotices()).toEqual([]);
  devMode().board = new DevBoard();
  onTestFinished(() => void delete devMode().board);
  expect(await opens(visitor(), id)).toBe(true);
});

test('a new course is its maker’s alone, stays off the home page, and its authors add and remove others', async () => {
  const { author } = await courseWithClass('audience: authors');
  const [bea, cy] = [await person('Bea', { isAuthor: true }), await person('Cy')];
  await author('POST', 'studio', { id: 'fresh', title: 'Fresh' });
  const edits = async (who) => (await who('GET', 'studio/fresh/outline')).status === 200;
  expect([await edits(author), await edits(bea), await opens(bea, 'fresh', 'first-lesson')]).toEqual([
    true,
    false,
    false,
  ]);
  expect((await listedCourses(author.viewer)).map(({ id }) => id)).toEqual(['rabbitmq']);

  const add = async ({ viewer }) => (await author('POST', 'studio/fresh/authors', { login: viewer.login })).status;
  const remove = async ({ viewer }) => (await bea('DELETE', `studio/fresh/authors/${viewer.id}`)).status;
  expect([await add(cy), await add(bea), await add(bea), await edits(bea)]).toEqual([409, 200, 409, true]);
  expect([await remove(author), await edits(author), await remove(bea)]).toEqual([200, false, 409]);
  expect(await edits(await person('Root', { role: 'administrator', isAuthor: true }))).toBe(true);
});

test('a lesson is unpublished, archived and restored, with its progress', async () => {
  const { id, dir, ada, author, set } = await courseWithClass('audience: everyone');
  const before = readFileSync(join(dir, 'course.yaml'), 'utf8');
  await ada('PATCH', `courses/${id}/lessons/letters/progress`, { completed: true });
  const seen = async (who) => [
    await opens(who, id),
    (await who('GET', `search?q=${SECRET}`)).body.length > 0,
    (await who('GET', `courses/${id}/labs/post-letter/solution`)).status === 200,
    (await who('GET', `courses/${id}/lessons/letters/images/dot.png`)).status === 200,
  ];
  for (const status of ['unpublished', 'archived']) {
    await set({ status }, 'letters');
    expect(await seen(ada)).toEqual([false, false, false, false]);
    expect(await seen(author)).toEqual([true, false, true, true]);
  }
  await set({ status: 'published' }, 'letters');
  expect(await seen(ada)).toEqual([true, true, true, true]);
  expect((await ada('GET', 'progress')).body.lessons[`${id}/letters`].completed).toBe(true);
  expect(readFileSync(join(dir, 'course.yaml'), 'utf8').replace('[ letters ]', '[letters]')).toBe(before);
});

test('a published lesson keeps a lab that lies in an unpublished one', async () => {
  const { id, dir, ada } = await courseWithClass('');
  mkdirSync(join(dir, 'more'));
  writeFileSync(join(dir, 'more/lesson.mdx'), lesson('more', '<Lab id="post-letter" />'));
  const yaml = 'title: T\nunpublished: [letters]\nmodules: [{ title: M, lessons: [letters, more] }]';
  writeFileSync(join(dir, 'course.yaml'), yaml);
  expect((await ada('GET', `courses/${id}/labs/post-letter/solution`)).status).toBe(200);
  expect(await opens(ada, id)).toBe(false);
});

test('a lesson moves past archived ones in one step', () => {
  const modules = [{ title: 'M', summary: '', key: 0, lessons: ['a', 'old', 'b'] }];
  expect(withLessonMoved(modules, 'a', 1, ['old'])[0].lessons).toEqual(['old', 'b', 'a']);
});

test('neither an older draft of the outline nor its history brings back a wider audience', async () => {
  const { id, author, set } = await courseWithClass('audience: everyone');
  const { outline, base } = (await author('GET', `studio/${id}/outline`)).body;
  await author('PUT', `studio/${id}/outline`, { outline: { ...outline, title: 'Renamed' }, base });
  await set({ audience: 'classes' });
  expect((await author('POST', `studio/${id}/publish`, {})).body).toEqual({ problems: [] });
  await set({ audience: 'authors' });
  const version = await (await database()).studioVersion.findFirst({ where: { course: id } });
  await author('POST', `studio/${id}/versions/${version.id}`);
  expect((await author('POST', `studio/${id}/publish`, {})).body).toEqual({ problems: [] });
  expect(await findReadableCourse(author.viewer, id)).toMatchObject({ title: SECRET, audience: 'authors' });
});

test.each([[{ audience: 'authors' }], [{ status: 'archived' }]])('assigned work goes on after %j', async (change) => {
  const { id, room, set } = await courseWithClass('audience: classes', ['Ada', 'Bo']);
  const [[ada, bo], dueAt] = [room.students, minutesFromNow(60)];
  const reading = await assign(room, { kind: 'lesson', id: 'letters' }, { dueAt: dueAt.toISOString() });
  const exam = await assign(room, MIDTERM);
  await ada('POST', `courses/${id}/quizzes/letters/answers`, { id: randomUUID(), question: 'holds', answer: false });
  const running = await sit(exam, ada, {}, { submit: false });
  await set(change);

  expect(await opens(ada, id)).toBe(false);
  expect(await cellOf(reading, ada, dueAt)).toBe('1 / 6');
  const page = await openPage(ada, '/assignments/[assignment]/attempts/[number]', { assignment: exam.id, number: '1' });
  expect(page.status).toBe(200);
  expect((await ada('POST', `attempts/${running.id}/submit`, {})).status).toBe(200);
  // With its page gone, the lesson is handed in as an attempt.
  expect(await lessonProgressOf(await seatOf(bo.viewer, room.id), reading)).toBeNull();
  await sit(reading, bo, { 'lab-post-letter': solutionOf('letter') });
  gradingQueue().wake();
  await expect.poll(() => cellOf(reading, bo), { timeout: 50_000 }).toBe('5 / 6');
  expect((await openPage(room.instructor, '/teach/[class]/gradebook', { class: room.id })).status).toBe(200);
  await expect(assign(room, LETTER_LAB)).rejects.toMatchObject({ status: 404 });
});

test('the authors of release 0.1.0 keep the courses that they had, and get no later one', async () => {
  const { id, root } = await courseWithClass('');
  const file = join(root, 'old.db');
  writeFileSync(file, gunzipSync(readFileSync(join(RELEASES, '0.1.0.db.gz'))));
  await withSqliteFile(file, (db) => db.execute(`UPDATE "User" SET "isAuthor" = ("username" = 'sample-learner')`));
  await restore(file, { replace: true });
  await upgradeAuthors();
  await courseWithClass('');
  await upgradeAuthors();
  const rows = await (await database()).courseAuthor.findMany({ where: { user: { username: 'sample-learner' } } });
  expect(rows.map(({ course }) => course)).toEqual([id]);
});
