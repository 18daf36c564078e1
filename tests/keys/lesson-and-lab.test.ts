// A lab that is assigned alone holds its hidden goals, while its lesson gives points for passing it in practice.
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { database } from '@/lib/db/database.ts';
import { assign, LETTER_LAB } from '../support/assignments.ts';
import { makeClass } from '../support/classes.ts';
import { halfOf, solutionOf } from '../support/exam-hall.ts';
import { inMinutes, secretsIn, withEmptySite } from './setting.ts';

withEmptySite();

const SUBMISSIONS = 'courses/exam-hall/labs/post-letter/submissions';
/** Its lab is worth 5 of its 10 points. */
const LESSON = { kind: 'lesson', id: 'letters' };
const practise = async (who, files) => (await who('POST', SUBMISSIONS, { id: randomUUID(), files })).body;

async function classWithLab() {
  const room = await makeClass({ course: 'exam-hall', students: ['Ada'] });
  await assign(room, LETTER_LAB, { closesAt: inMinutes(60) });
  return [room, room.students[0]];
}

async function pointsIn(lesson) {
  const db = await database();
  await expect.poll(() => db.submission.count({ where: { status: 'grading' } }), { timeout: 60_000 }).toBe(0);
  return (await db.attempt.findFirst({ where: { assignmentId: lesson.id } }))?.points ?? 0;
}

test('a pass earns the lesson’s points only if it meets the hidden goals, which stay unnamed', async () => {
  const [room, ada] = await classWithLab();
  const lesson = await assign(room, LESSON, { closesAt: inMinutes(60) });
  const half = await practise(ada, halfOf('letter'));
  expect(half.grade.passed).toBe(false);
  expect(half.grade.goals.map(({ met }) => met)).toEqual([true, false]);
  expect(secretsIn([half, (await ada('GET', SUBMISSIONS)).body])).toEqual([]);
  expect(await pointsIn(lesson)).toBe(0);

  const whole = await practise(ada, solutionOf('letter'));
  expect([whole.grade.passed, secretsIn(whole)]).toEqual([true, []]);
  expect(await pointsIn(lesson)).toBe(5);
});

test.each([
  [[halfOf], 0],
  [[halfOf, solutionOf], 5],
])('passes from before the lesson was assigned are graded again with the hidden goals', async (answers, points) => {
  const [room, ada] = await classWithLab();
  for (const answer of answers) expect((await practise(ada, answer('letter'))).grade.passed).toBe(true);
  expect(await pointsIn(await assign(room, LESSON, { closesAt: inMinutes(60) }))).toBe(points);
  expect((await ada('GET', SUBMISSIONS)).body.at(-1).grade.passed).toBe(false);
});

test('a lesson that has closed gives no way to try the hidden goals', async () => {
  const [room, ada] = await classWithLab();
  const lesson = await assign(room, LESSON, { closesAt: inMinutes(-5) });
  expect((await practise(ada, halfOf('letter'))).grade.passed).toBe(true);
  expect(await pointsIn(lesson)).toBe(0);
  expect((await ada('GET', SUBMISSIONS)).body[0].grade.passed).toBe(true);
});
