import { beforeAll, expect, test, vi } from 'vitest';
import { analysisOf } from '@/lib/classroom/analysis/analysis.ts';
import { assignmentsOf } from '@/lib/classroom/assignments/schedule.ts';
import { staffOf } from '@/lib/classroom/classes/access.ts';
import { demoTour } from '@/lib/classroom/demo/demo.ts';
import { WRONG_KEY } from '@/lib/classroom/demo/questions.ts';
import { seedDemo } from '@/lib/classroom/demo/seed.ts';
import { gradebookOf } from '@/lib/classroom/gradebook/gradebook.ts';
import { classProgress } from '@/lib/classroom/progress/class-progress.ts';
import { findCourse } from '@/lib/content/catalog.ts';
import { database } from '@/lib/db/database.ts';
import { visitor, withFreshSite } from '../support/api.ts';

withFreshSite();

let classId: string;
beforeAll(async () => {
  await seedDemo();
  classId = (await (await database()).class.findFirstOrThrow({ where: { isSample: true } })).id;
}, 240_000);

test('the sample class has 30 students, and work in every state', async () => {
  const { rows } = await gradebookOf(classId, { page: 1 });
  const standings = rows.flatMap((row) => row.standings);
  expect(rows).toHaveLength(30);
  expect(new Set(standings.map(({ status }) => status))).toEqual(
    new Set(['scored', 'missing', 'excused', 'marking', 'in-progress', 'not-due']),
  );
  expect([standings.some(({ late }) => late), standings.some(({ overridden }) => overridden)]).toEqual([true, true]);
  const outcomes = await (await database()).submission.groupBy({
    by: ['status', 'passed'],
    orderBy: { passed: 'asc' },
  });
  expect(outcomes).toEqual([false, true].map((passed) => ({ status: 'graded', passed })));
});

test('the progress page has every state, a goal that stops several, and someone who has stayed away', async () => {
  const { userId: id } = await (await database()).staff.findFirstOrThrow({ where: { classId } });
  const staff = await staffOf({ id }, classId, 'view');
  const { rows, stops, counts } = await classProgress(staff, findCourse('rabbitmq'), { page: 1 });
  expect(new Set(rows.flatMap(({ cells }) => cells.map(({ state }) => state))).size).toBe(4);
  expect(stops[0].students.length).toBeGreaterThan(2);
  expect(counts.inactive).toBe(1);
});

test('the analysis points to the wrong key, and to no other', async () => {
  const quiz = (await assignmentsOf(classId)).find(({ title }) => title.startsWith('Quiz 1'));
  const { items, students } = await analysisOf(quiz, {});
  const flagged = items.filter(({ flag }) => flag === 'check-key');
  expect(flagged.map(({ id }) => id)).toEqual([WRONG_KEY]);
  const [{ tallies, difficulty, discrimination }] = flagged;
  expect(tallies.flatMap(({ people }) => people)).toHaveLength(students);
  expect(difficulty).toBeCloseTo(tallies.find(({ isRight }) => isRight).people.length / students);
  expect(discrimination).toBeLessThan(0);
});

test('one request enters as each role, in demo mode only', async () => {
  expect((await visitor()('POST', 'demo', { role: 'instructor' })).status).toBe(404);
  await expect(demoTour()).rejects.toThrow('no such page');
  vi.stubEnv('WARREN_DEMO', '1');
  for (const [role, status] of Object.entries({ instructor: 200, assistant: 403, student: 404 })) {
    const browser = visitor();
    await browser('POST', 'demo', { role });
    expect((await browser('GET', `classes/${classId}/export`)).status, role).toBe(status);
  }
});
