import { database } from '../../db/database.ts';
import type { Prisma } from '../../db/generated/client.ts';
import { inBatches } from '../../hosts/node/give-way.ts';
import { toSubmission } from '../grading/submissions.ts';
import { parseStored, storedAnswerSchema } from '../stored.ts';
import type { Transaction } from '../transaction.ts';
import type { LabGrading } from './score.ts';

const AT_ONCE = 50;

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
    answers: new Map(answers.map(({ question, answer }) => [question, parseStored(storedAnswerSchema, answer)])),
    marks: new Map(marks.map((mark) => [mark.question, mark])),
    // Files that were graded before the attempt was reopened and changed no longer count.
    labGradings: submissions.flatMap((row): LabGrading[] => {
      const answered = answers.find(({ question, answer }) => question === row.question && answer === row.files);
      return answered ? [{ ...toSubmission(row), question: answered.question, labVersion: row.labVersion }] : [];
    }),
  }));
}

/** For as many attempts as a whole class has, in the order of their ids. */
export async function mapWork<Result>(
  where: Prisma.AttemptWhereInput,
  read: (work: Work) => Result | Promise<Result>,
): Promise<Result[]> {
  const rows = await (await database()).attempt.findMany({ where, select: { id: true }, orderBy: { id: 'asc' } });
  return inBatches(rows, AT_ONCE, async (batch) => {
    const results: Result[] = [];
    for (const work of await loadWork({ id: { in: batch.map(({ id }) => id) } })) results.push(await read(work));
    return results;
  });
}
