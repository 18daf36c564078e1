import { afterAll, expect, test } from 'vitest';
import { loadSnapshot } from '@/lib/classroom/assignments/snapshots.ts';
import { paperOf } from '@/lib/classroom/attempts/answers.ts';
import { attemptWork } from '@/lib/classroom/gradebook/student-work.ts';
import { gradingQueue } from '@/lib/classroom/jobs/grader.ts';
import { drawPaper } from '@/lib/quiz/paper.ts';
import { reread } from '../attempts/setting.ts';
import { visitor, withFreshSite } from '../support/api.ts';
import { assign } from '../support/assignments.ts';
import { sit } from '../support/attempts.ts';
import { makeClass } from '../support/classes.ts';

withFreshSite();
afterAll(() => gradingQueue().stop());

test('each attempt draws a drill, the server grades it, and its cause waits for the solutions', async () => {
  gradingQueue();
  const room = await makeClass({ course: 'rabbitmq', students: ['Ada', 'Bo'] });
  const [ada, bo] = room.students;
  const practice = 'courses/rabbitmq/labs/incident-1184/solution';
  expect((await visitor()('GET', practice)).body.cause.lesson.href).toBe('/courses/rabbitmq/acks-and-prefetch');

  const source = { kind: 'quiz', from: 'drills', id: 'draw-1' };
  const assignment = await assign(room, source, { rules: { release: { solutions: 'submitted' } } });
  const { quiz, labs } = await loadSnapshot(assignment.snapshot);
  const papers = Array.from({ length: 200 }, (_, seed) => drawPaper(quiz, seed).map(({ id }) => id));
  expect(new Set(papers.map(String))).toEqual(new Set(Object.keys(labs)));
  expect((await ada('GET', practice)).status).toBe(403);

  const answers = (filesOf) => Object.fromEntries(Object.entries(labs).map(([id, lab]) => [id, filesOf(lab)]));
  const purging = ({ solution }) => ({
    ...solution,
    'runbook.sh': `${solution['runbook.sh']}rabbitmqctl purge_queue orders\n`,
  });
  const fixed = await sit(
    assignment,
    ada,
    answers(({ solution }) => solution),
  );
  const purged = await sit(assignment, bo, answers(purging));
  await expect.poll(async () => (await reread(fixed)).points, { timeout: 60_000 }).toBe(10);
  await expect.poll(async () => (await reread(purged)).points, { timeout: 60_000 }).toBe(0);

  const [{ id }] = await paperOf(fixed);
  const [{ drill }] = (await attemptWork(room.staff, fixed.id)).answers;
  expect(drill, 'staff are told at once').toEqual({ title: labs[id].outline.title, cause: labs[id].cause.name });
  const solutionOf = (lab) =>
    ada('GET', `assignments/${assignment.id}/versions/${assignment.snapshot}/labs/${lab}/solution`);
  const { cause } = (await solutionOf(id)).body;
  expect(cause).toMatchObject({
    name: labs[id].cause.name,
    lesson: { href: `/courses/rabbitmq/${labs[id].cause.lesson}` },
  });
  expect((await solutionOf(Object.keys(labs).find((other) => other !== id))).status).toBe(404);
});
