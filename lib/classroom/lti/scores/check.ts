// Reads the LMS's grades back, and marks those that are no longer what Warren sent. It changes none of them.
import { database } from '../../../db/database.ts';
import { inBatches } from '../../../hosts/node/give-way.ts';
import { type LinkedCourse, updateCourse } from '../courses.ts';
import { isAllowed, readResults } from '../services/grades.ts';
import { lmsErrorOnly } from '../services/request.ts';
import { differenceText, isSameShare, shareOf } from './states.ts';

const WRITES_AT_ONCE = 50;

async function checkColumn({ platform }: LinkedCourse, { id: columnId, url }: { id: string; url: string }) {
  const db = await database();
  const resting = { columnId, state: { in: ['sent' as const, 'differs' as const] }, dueAt: null };
  const rows = await db.ltiScore.findMany({ where: resting, include: { member: { select: { subject: true } } } });
  if (rows.length === 0) return;
  const grades = new Map((await readResults(platform, url)).map(({ subject, grade }) => [subject, grade]));
  const changes = rows.flatMap((row) => {
    const grade = grades.get(row.member.subject);
    const isSame = isSameShare(shareOf(grade), shareOf(row));
    const problem = isSame ? null : differenceText(grade);
    const data = { state: isSame ? ('sent' as const) : ('differs' as const), problem };
    return problem === row.problem ? [] : { where: { ...resting, memberId: row.memberId }, data };
  });
  await inBatches(changes, WRITES_AT_ONCE, (batch) =>
    db.$transaction(batch.map((change) => db.ltiScore.updateMany(change))),
  );
}

export async function checkGrades(course: LinkedCourse): Promise<void> {
  await updateCourse(course, { needsCheck: false });
  if (!isAllowed(course, 'results')) return;
  try {
    const columns = await (await database()).ltiColumn.findMany({ where: { courseId: course.id } });
    for (const column of columns) await checkColumn(course, column);
  } catch (error) {
    await updateCourse(course, {
      columnsProblem: `The LMS’s grades could not be read. ${lmsErrorOnly(error).message}`,
    });
  }
}
