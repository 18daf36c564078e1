import { database } from '../../db/database.ts';
import type { Prisma } from '../../db/generated/client.ts';
import type { Answer } from '../../quiz/answer.ts';
import { toSubmission } from '../grading/submissions.ts';
import type { Transaction } from '../transaction.ts';
import type { LabGrading } from './score.ts';

export type Work = Awaited<ReturnType<typeof loadWork>>[number];

/** Attempts with what `scoreAttempt` needs, in four queries however many there are. */
export async function loadWork(where: Prisma.AttemptWhereInput, tx?: Transaction) {
  const rows = await (tx ?? (await database())).attempt.findMany({
    where,
    include: { answers: true, marks: true, submissions: true },
    orderBy: { id: 'asc' },
  });
  return rows.map(({ answers, marks, submissions, ...attempt }) => ({
    ...attempt,
    answers: new Map(answers.map(({ question, answer }) => [question, JSON.parse(answer) as Answer])),
    marks: new Map(marks.map((mark) => [mark.question, mark])),
    // Files that were graded before the attempt was reopened and changed no longer count.
    labGradings: submissions.flatMap((row): LabGrading[] => {
      const answered = answers.find(({ question, answer }) => question === row.question && answer === row.files);
      return answered ? [{ ...toSubmission(row), question: answered.question, labVersion: row.labVersion }] : [];
    }),
  }));
}
