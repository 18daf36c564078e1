import { isDeepStrictEqual } from 'node:util';
import { database } from '../../../lib/db/database.ts';
import type { Student } from './student.ts';

export const ENDLESS = 'while (true) {}';

/** How many students' stored answers are older than the one that they were told was saved. */
export async function countLost(students: Student[]): Promise<number> {
  const told = students.map(({ attemptId, acknowledged }) => ({ attemptId, acknowledged }));
  const answers = await (await database()).attemptAnswer.findMany({ select: { attemptId: true, revision: true } });
  const stored = new Map(answers.map(({ attemptId, revision }) => [attemptId, revision]));
  return told.filter(({ attemptId, acknowledged }) => (stored.get(attemptId) ?? 0) < acknowledged).length;
}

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
    takenOver: count(({ submissions }) => submissions.some(({ leases }) => leases > 1)),
    faults: {
      'attempts missing or extra': Math.abs(attempts.length - students.length),
      'acknowledged answers lost': count(
        ({ answers: [last] }, student) =>
          last?.revision !== student?.acknowledged ||
          !isDeepStrictEqual(JSON.parse(last?.answer ?? 'null'), student?.answerWith(student.source)),
      ),
      'not graded exactly once': count(({ points, submissions }) => points === null || submissions.length !== 1),
      'wrongly graded': count(({ submissions }, student) => submissions[0]?.passed !== (student?.source !== ENDLESS)),
    },
  };
}
