// How students' runs of an assignment's labs went before they handed anything in, or without their ever doing so.
import { database } from '../../db/database.ts';
import { inBatches } from '../../hosts/node/give-way.ts';
import { type Assignment, countsOnLessonPage } from '../assignments/schedule.ts';
import { loadSnapshot } from '../assignments/snapshots.ts';
import type { Enrolled } from '../gradebook/book.ts';
import { sum } from '../gradebook/statistics.ts';
import { grouped } from '../grouped.ts';
import { type Counts, missedIn, missesIn } from '../progress/counts.ts';
import { gradedAnswers } from '../progress/read-work.ts';
import { parseStored, storedGradeSchema } from '../stored.ts';

const SEATS_AT_ONCE = 200;

/** One student's, on one lab. */
export interface Tries {
  who: { name: string; seatId: string; lab: string };
  /** In the browser, or else on the server. */
  failed: number;
  hints: number;
  /** How many of those missed the goal. */
  missesOf(goal: string): number;
  /** Their pass, or else their latest run, if they have either. Only the server judges hidden goals. */
  latest: { missed: string[]; isByServer: boolean } | null;
}

const goalsMissedBy = ({ grade }: { grade: string | null }) =>
  grade ? parseStored(storedGradeSchema, grade).goals.flatMap(({ id, met }) => (met ? [] : id)) : [];

function latestOf(rows: Counts[], refusals: string[][]): Tries['latest'] {
  const [failing, refusal] = [rows.find(({ failedInARow }) => failedInARow > 0), refusals.at(-1)];
  if (failing) return { missed: missedIn(failing), isByServer: false };
  if (refusal) return { missed: refusal, isByServer: true };
  return rows.some(({ runs }) => runs > 0) ? { missed: [], isByServer: false } : null;
}

/** An answer was most likely run before the server failed it, so the larger of the two counts stands, and not their sum. */
function together(rows: Counts[], answers: { passed: boolean; grade: string | null }[]): Omit<Tries, 'who'> {
  const refusals = answers.filter(({ passed }) => !passed).map(goalsMissedBy);
  const reported = rows.map(missesIn);
  const missesOf = (goal: string) =>
    Math.max(
      sum(reported.map((misses) => misses.get(goal) ?? 0)),
      refusals.filter((missed) => missed.includes(goal)).length,
    );
  return {
    failed: Math.max(refusals.length, sum(rows.map(({ failedRuns }) => failedRuns))),
    hints: Math.max(0, ...rows.map(({ hints }) => hints)),
    missesOf,
    latest: refusals.length < answers.length ? { missed: [], isByServer: true } : latestOf(rows, refusals),
  };
}

async function readTries(assignment: Assignment, labs: string[], students: Enrolled[]): Promise<Tries[]> {
  const db = await database();
  const { course, archivedAt } = await db.class.findUniqueOrThrow({ where: { id: assignment.classId } });
  const [seatId, lab, assignmentId] = [{ in: students.map(({ id }) => id) }, { in: labs }, assignment.id];
  const practice = <Where>(where: Where) => (countsOnLessonPage(assignment) ? [where] : []);
  const reported = await db.labActivity.findMany({
    where: { seatId, lab, OR: [{ assignmentId }, ...practice({ assignmentId: null })] },
  });
  const { assigned, practice: inLessons } = gradedAnswers(course, students);
  const lists = [
    { ...assigned, attempt: { assignmentId, seatId } },
    ...practice({ ...inLessons, receivedAt: { lte: archivedAt ?? undefined } }),
  ].map((where) =>
    db.submission.findMany({
      where: { ...where, lab },
      select: {
        id: true,
        userId: true,
        lab: true,
        passed: true,
        grade: true,
        attempt: { select: { id: true, seatId: true } },
      },
      orderBy: { receivedAt: 'asc' },
    }),
  );
  const graded = (await Promise.all(lists)).flat();
  const reportedAt = grouped(reported, (row) => `${row.seatId} ${row.userId} ${row.lab}`);
  // A regrade grades an answer again, and only the newest grade stands.
  const answers = [...new Map(graded.map((row) => [`${(row.attempt ?? row).id} ${row.lab}`, row])).values()];
  const answersAt = grouped(answers, (row) => `${row.attempt?.seatId ?? row.userId} ${row.lab}`);

  return students.flatMap(({ id, userId, name }) =>
    labs.flatMap((lab) => {
      const rows = reportedAt.get(`${id} ${userId} ${lab}`) ?? [];
      const own = [id, userId].flatMap((owner) => answersAt.get(`${owner} ${lab}`) ?? []);
      return rows.length + own.length > 0 ? { who: { name, seatId: id, lab }, ...together(rows, own) } : [];
    }),
  );
}

/** By lab. Where work on the lesson's own page counts, so do the runs there. */
export async function triesOf(assignment: Assignment, students: Enrolled[]): Promise<Map<string, Tries[]>> {
  const labs = Object.keys((await loadSnapshot(assignment.snapshot)).labs);
  const all = await inBatches(labs.length > 0 ? students : [], SEATS_AT_ONCE, (batch) =>
    readTries(assignment, labs, batch),
  );
  return grouped(all, ({ who }) => who.lab);
}
