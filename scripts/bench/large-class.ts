// A class of any size, written straight into the database in WARREN_DATA: 30 quizzes that everyone has handed in.
import { randomUUID } from 'node:crypto';
import { signUp } from '../../lib/classroom/accounts/accounts.ts';
import { storeSnapshot } from '../../lib/classroom/assignments/snapshots.ts';
import { createClass } from '../../lib/classroom/teaching/create-class.ts';
import { database } from '../../lib/db/database.ts';
import { hash } from '../../lib/quiz/hash.ts';
import { quizSchema } from '../../lib/quiz/schema.ts';

const ASSIGNMENTS = 30;
const QUESTIONS = 10;

export const numbered = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

export const questionKeyed = (index: number, key: string) => ({
  id: `q${index}`,
  type: 'single',
  prompt: `Question ${index}`,
  options: [...'abc'].map((id) => ({ id, text: id, correct: id === key })),
});

export type LargeClass = Awaited<ReturnType<typeof largeClass>>;

export async function largeClass(size: number) {
  const db = await database();
  const login = `instructor-${size}`;
  const cookie = (await signUp({ login, password: randomUUID() })).getSetCookie()[0]?.split(';')[0] ?? '';
  const user = await db.user.update({ where: { username: login }, data: { role: 'instructor' } });
  const { id: classId } = await createClass(
    { ...user, login },
    { title: 'Large', course: 'rabbitmq', timeZone: 'UTC' },
  );
  const seats = await db.seat.createManyAndReturn({
    data: numbered(size, (n) => ({
      classId,
      name: `Student ${n}`,
      login: `s${n}`,
      section: `S${n % 10}`,
      token: randomUUID(),
    })),
  });
  const quiz = quizSchema.parse({ questions: numbered(QUESTIONS, (index) => questionKeyed(index, 'a')) });
  const snapshot = await storeSnapshot({ course: 'rabbitmq', quiz, labs: {} });
  const at = new Date();
  const content = { classId, snapshot, dueAt: at, rules: '{}', source: '{"kind":"quiz","from":"bank","id":"large"}' };
  const assignments = await db.assignment.createManyAndReturn({
    data: numbered(ASSIGNMENTS, (n) => ({ ...content, title: `Quiz ${n}` })),
  });

  const choices = (seed: number) => numbered(QUESTIONS, (index) => 'aaabc'[hash(`${seed} ${index}`) % 5]);
  const done = {
    number: 1,
    state: 'submitted' as const,
    shownSnapshot: snapshot,
    gradedSnapshot: snapshot,
    startedAt: at,
    savedAt: at,
    submittedAt: at,
    receivedAt: at,
  };
  const assignmentId = assignments[0]?.id ?? '';
  const attempts = await db.attempt.createManyAndReturn({
    data: seats.map(({ id: seatId }, seed) => {
      const points = choices(seed).filter((choice) => choice === 'a').length;
      return { ...done, assignmentId, seatId, seed, points, maxPoints: QUESTIONS };
    }),
    select: { id: true, seed: true },
  });
  // The other quizzes get copies, which through the client would take longer than the benchmark itself.
  const copied = Object.keys({ ...done, seatId: 0, seed: 0, points: 0, maxPoints: 0 }).map((name) => `"${name}"`);
  await db.$executeRawUnsafe(`INSERT INTO "Attempt" (id, "assignmentId", ${copied})
    SELECT substr(quiz.id, 20) || substr(work.id, 18), quiz.id, ${copied} FROM "Assignment" quiz, "Attempt" work
    WHERE quiz."classId" = '${classId}' AND quiz.id <> '${assignmentId}' AND work."assignmentId" = '${assignmentId}'`);
  // Only the quiz that is analysed and regraded has its answers.
  await db.attemptAnswer.createMany({
    data: attempts.flatMap(({ id: attemptId, seed }) =>
      choices(seed).map((choice, index) => ({
        attemptId,
        question: `q${index}`,
        answer: `"${choice}"`,
        revision: 1,
        receivedAt: at,
      })),
    ),
  });
  return { size, cookie, classId, assignmentId, snapshot };
}
