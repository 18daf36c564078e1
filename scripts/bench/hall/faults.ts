import { database } from '../../../lib/db/database.ts';
import type { Student } from './student.ts';

export const ENDLESS = 'while (true) {}';

/** Holds what the database has against what each student was told. */
export async function auditHall(assignmentId: string, students: Student[]) {
  const attempts = await (await database()).attempt.findMany({
    where: { assignmentId },
    include: { answers: true, submissions: true },
  });
  const count = (isFaulty: (attempt: (typeof attempts)[number], student?: Student) => boolean) =>
    attempts.filter((attempt) =>
      isFaulty(
        attempt,
        students.find(({ attemptId }) => attemptId === attempt.id),
      ),
    ).length;
  const waits = attempts.flatMap(({ submissions }) =>
    submissions.map(({ gradedAt, receivedAt }) => Number(gradedAt) - Number(receivedAt)),
  );
  return {
    longestWaitMs: Math.max(...waits),
    faults: {
      'attempts missing or extra': Math.abs(attempts.length - students.length),
      'acknowledged answers lost': count(
        ({ answers: [last] }, student) =>
          last?.revision !== student?.acknowledged ||
          last?.answer !== JSON.stringify({ 'checkout.js': student?.source }),
      ),
      'not graded exactly once': count(({ points, submissions }) => points === null || submissions.length !== 1),
      'wrongly graded': count(({ submissions }, student) => submissions[0]?.passed !== (student?.source !== ENDLESS)),
    },
  };
}
