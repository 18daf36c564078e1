import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { assignmentsOf } from '@/lib/classroom/assignments/schedule.ts';
import { categoriesOf } from '@/lib/classroom/gradebook/categories.ts';
import { syllabusOf } from '@/lib/classroom/teaching/plan.ts';
import { courseWithClass } from '../courses/setting.ts';
import { withFreshSite } from '../support/api.ts';
import { MIDTERM } from '../support/assignments.ts';
import { makeClass } from '../support/classes.ts';
import { edit } from '../support/edits.ts';
import { openPage } from '../support/pages.ts';
import { planRequest } from '../support/plans.ts';
import { handIn, inDays, newRoom } from './setting.ts';

withFreshSite();

const LAB = 'courses/exam-hall/labs/post-letter';

test('a draft does not exist for students, holds no solution and is in no export, until it is published', async () => {
  const { ada, instructor, path, ...room } = await newRoom();
  const id = await room.add({ title: 'Surprise', isDraft: true });
  const { snapshot } = (await room.planned())[0];
  const seen = async () => ({
    page: (await openPage(ada, '/assignments/[assignment]', { assignment: id })).status,
    listed: (await ada('GET', `${LAB}/assignments`)).body.length,
    solution: (await ada('GET', `${LAB}/solution`)).status,
    exported: (await instructor('GET', `${path}/export`)).body.includes('Surprise'),
  });
  const hidden = { page: 404, listed: 0, solution: 200, exported: false };
  expect(await seen()).toEqual(hidden);
  expect((await ada('POST', `assignments/${id}/attempts`, { number: 1 })).status).toBe(404);
  expect((await ada('GET', `assignments/${id}/versions/${snapshot}/labs/post-letter/module`)).status).toBe(404);
  const score = { points: 1, excused: false, comment: '', revision: 0 };
  expect((await instructor('PUT', `${path}/assignments/${id}/overrides/${ada.seat.id}`, score)).status).toBe(409);

  await (await room.planner(id))({ kind: 'publish' });
  expect(await seen()).toEqual({ page: 200, listed: 1, solution: 403, exported: true });
  await (await room.planner(id))({ kind: 'unpublish' });
  expect(await seen()).toEqual(hidden);

  await (await room.planner(id))({ kind: 'publish' });
  await ada('POST', `assignments/${id}/attempts`, { number: 1 });
  expect((await (await room.planner(id))({ kind: 'unpublish' })).body.message).toContain('It has 1 attempt');
});

test('a test opens at once only when staff say so, however they get there', async () => {
  const { instructor, path, ...room } = await newRoom();
  await expect(room.add({ source: MIDTERM, dueAt: inDays(9) })).rejects.toThrow('A test needs an opening time');
  await expect(room.add({ rules: { timeLimitMinutes: 5 } })).rejects.toThrow('A test needs an opening time');
  const AT_ONCE = { status: 428, body: { message: 'Students could start the test “Work” at once.' } };
  const draft = await room.add({ source: MIDTERM, isDraft: true });
  expect(await (await room.planner(draft))({ kind: 'publish' })).toMatchObject(AT_ONCE);
  const later = await room.add({ source: MIDTERM, opensAt: inDays(2) });
  expect(await edit(instructor, `${path}/assignments/${later}`, { opensAt: null })).toMatchObject(AT_ONCE);
  expect(await (await room.planner(later))({ kind: 'shift', days: -7 })).toMatchObject(AT_ONCE);

  await room.add({ source: MIDTERM, opensNow: true });
  const { body } = await instructor('POST', `${path}/copies`, { title: 'Next', days: 100 });
  expect((await assignmentsOf(body.id)).map(({ opensAt }) => opensAt)).toEqual([expect.any(Date)]);
  expect(await assignmentsOf(body.id, 'planned')).toHaveLength(3);
});

test('a plan makes drafts in categories, and adds nothing the second time', async () => {
  const { instructor, path, staff, ...room } = await newRoom();
  const request = planRequest(await syllabusOf(staff), { categories: { lesson: 60, test: 0, exam: 40 } });
  const replies = await Promise.all([1, 2].map(() => instructor('POST', `${path}/plan`, request)));
  expect(replies.map(({ body }) => body.added).sort()).toEqual([0, 2]);
  const [lessons, exams] = await categoriesOf(room.id);
  expect([lessons, exams]).toMatchObject([
    { name: 'Lessons', weight: 60 },
    { name: 'Exams', weight: 40 },
  ]);
  expect(await room.planned()).toMatchObject([
    {
      isDraft: true,
      categoryId: lessons.id,
      opensAt: new Date('2031-03-03T09:00-05:00'),
      closesAt: new Date('2031-03-09T23:59-04:00'),
    },
    { isDraft: true, categoryId: exams.id, opensAt: new Date('2031-03-14T09:00-04:00') },
  ]);
  expect((await instructor('POST', `${path}/plan`, { ...request, version: 'old' })).status).toBe(409);
});

test('a plan makes no categories in a class whose totals they would change', async () => {
  const { instructor, path, staff, ada, ...room } = await newRoom();
  await handIn(ada, await room.add({ source: MIDTERM, opensNow: true }));
  const request = planRequest(await syllabusOf(staff), { categories: { lesson: 100, test: null, exam: null } });
  expect((await instructor('POST', `${path}/plan`, request)).status).toBe(409);
  expect([await categoriesOf(room.id), (await room.planned()).length]).toEqual([[], 1]);
});

test('each module of the shipped course ends with a test, and every test suggests a time limit', async () => {
  const { modules, exams } = await syllabusOf((await makeClass({ course: 'rabbitmq' })).staff);
  const tests = [...modules.map(({ lessons }) => lessons.flat().at(-1)), ...exams];
  expect(tests.map(({ role, minutes }) => minutes > 0 && role)).toEqual([...Array(9).fill('test'), 'exam']);
});

test('a plan leaves out what students cannot read, and a test does not turn into an exam', async () => {
  const { room, dir, author, setHead } = await courseWithClass('');
  const path = `classes/${room.id}`;
  mkdirSync(join(dir, 'stamps'));
  writeFileSync(join(dir, 'stamps/lesson.mdx'), '---\ntitle: Stamps\n---\n\nStamps.\n');
  appendFileSync(join(dir, 'assessments/midterm/quiz.yaml'), 'after: letters\n');
  const outline = (lessons, head = '') =>
    writeFileSync(join(dir, 'course.yaml'), `title: Post\n${head}\nmodules: [{ title: Post, lessons: ${lessons} }]\n`);
  const offered = async () => {
    const { modules, exams } = await syllabusOf(room.staff);
    return [...modules.flatMap(({ lessons }) => lessons.flat()), ...exams].map((item) => `${item.role} ${item.id}`);
  };
  expect(await offered()).toEqual(['lesson letters', 'test midterm']);
  const request = planRequest(await syllabusOf(room.staff));
  outline('[stamps, letters]', 'unpublished: [letters]');
  expect(await offered()).toEqual(['test midterm']);
  outline('[letters]', 'unpublished: [letters]');
  expect(await offered()).toEqual([]);

  outline('[stamps, letters]');
  await edit(room.instructor, `${path}/lessons`, { letters: 'hidden' });
  expect(await offered()).toEqual(['test midterm']);
  await edit(room.instructor, `${path}/lessons`, { stamps: 'hidden' });
  expect(await offered()).toEqual([]);
  expect((await room.instructor('POST', `${path}/plan`, request)).status).toBe(409);

  // An author reads and teaches a course that their class cannot read.
  await room.instructor('POST', `${path}/staff`, { login: author.viewer.login, role: 'instructor' });
  setHead('status: unpublished');
  expect((await author('POST', `${path}/plan`, request)).body.message).toContain('Students cannot read');
  for (const who of [author, room.instructor]) {
    const { body } = await openPage(who, '/teach/[class]/plan/new', { class: room.id });
    expect(body.props.children[1].props.title).toBe('There is nothing to plan yet');
  }
  expect(await assignmentsOf(room.id, 'planned')).toEqual([]);
});
