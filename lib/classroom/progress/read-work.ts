// Reads what many students have done in their class's course.
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { Prisma } from '../../db/generated/client.ts';
import { inBatches } from '../../hosts/node/give-way.ts';
import { grouped } from '../grouped.ts';
import { parseStored, storedGradeSchema } from '../stored.ts';
import { missedIn } from './counts.ts';
import { STUCK_AFTER, type Stuck, type Work } from './states.ts';

const SEATS_AT_ONCE = 100;

const ids = z
  .string()
  .nullable()
  .transform((text) => text?.split(' ') ?? []);
const time = z.coerce.date().nullable();

const rowsSchema = z.array(
  z.object({
    id: z.string(),
    userId: z.string().nullable(),
    ...{ passed: ids, passedAssigned: ids, refused: ids, refusedAssigned: ids, run: ids, drafted: ids },
    ...{ opened: ids, completed: ids },
    ...{ visitedAt: time, ranAt: time, workedAt: time },
  }),
);

/** A row a student, with lists of ids as text. Through the client, a row for each lab would take ten times as long. */
async function rowsOf(course: string, seatIds: string[]) {
  const own = Prisma.sql`x."userId" = seat."userId" AND x."course" = ${course}`;
  const assigned = Prisma.sql`"Attempt" a JOIN "Submission" x ON x."attemptId" = a."id" WHERE a."seatId" = seat."id"`;
  const reported = Prisma.sql`"LabActivity" x WHERE x."seatId" = seat."id" AND x."userId" = seat."userId"`;
  // Not `= 'graded'`, for the reason that `gradedAnswers` gives.
  const refused = Prisma.sql`NOT x."passed" AND x."status" NOT IN ('grading', 'faulted')`;
  const rows = await (await database()).$queryRaw`
    SELECT seat."id", seat."userId",
      (SELECT string_agg(x."lab", ' ') FROM "Submission" x WHERE ${own} AND x."passed") AS "passed",
      (SELECT string_agg(x."lab", ' ') FROM ${assigned} AND x."passed") AS "passedAssigned",
      (SELECT string_agg(x."lab", ' ') FROM "Submission" x WHERE ${own} AND ${refused}) AS "refused",
      (SELECT string_agg("lab", ' ') FROM (SELECT DISTINCT a."id", x."lab" FROM ${assigned} AND ${refused}) answers)
        AS "refusedAssigned",
      (SELECT string_agg(x."lab", ' ') FROM ${reported}) AS "run",
      (SELECT string_agg(x."lab", ' ') FROM "Draft" x WHERE ${own}) AS "drafted",
      (SELECT string_agg(x."lesson", ' ') FROM "LessonProgress" x WHERE ${own}) AS "opened",
      (SELECT string_agg(x."lesson", ' ') FROM "LessonProgress" x WHERE ${own} AND x."completedAt" IS NOT NULL)
        AS "completed",
      (SELECT max(x."visitedAt") FROM "LessonProgress" x WHERE ${own}) AS "visitedAt",
      (SELECT max(x."activeAt") FROM ${reported}) AS "ranAt",
      (SELECT max(coalesce(a."savedAt", a."startedAt")) FROM "Attempt" a WHERE a."seatId" = seat."id") AS "workedAt"
    FROM "Seat" seat WHERE seat."id" IN (${Prisma.join(seatIds)})`;
  return rowsSchema.parse(rows);
}

export interface Holder {
  id: string;
  userId: string | null;
}

/**
 * The answers of these students that the server has graded: those in the course's lessons, and those in the class's
 * assignments. Asked for both at once, or for the status `graded`, SQLite reads every answer on the site.
 */
export function gradedAnswers(course: string, students: Holder[]) {
  const status = { notIn: ['grading', 'faulted'] } satisfies Prisma.SubmissionWhereInput['status'];
  return {
    practice: { status, course, userId: { in: students.flatMap(({ userId }) => userId ?? []) } },
    assigned: { status, attempt: { seatId: { in: students.map(({ id }) => id) } } },
  };
}

/** For those whose code passes in the browser, or was never run there, and keeps failing on the server. */
async function stoppedByServer(course: string, cases: (Holder & { lab: string; tries: number })[]) {
  if (cases.length === 0) return [];
  const { submission } = await database();
  const lab = { in: [...new Set(cases.map((each) => each.lab))] };
  const select = { userId: true, lab: true, grade: true, receivedAt: true, attempt: { select: { seatId: true } } };
  const lists = Object.values(gradedAnswers(course, cases)).map((where) =>
    submission.findMany({ where: { ...where, lab }, select }),
  );
  const answers = (await Promise.all(lists)).flat().sort((a, b) => +b.receivedAt - +a.receivedAt);
  return cases.flatMap(({ id: seatId, userId, lab, tries }) => {
    const latest = answers.find(
      (one) => one.lab === lab && (one.attempt ? one.attempt.seatId === seatId : one.userId === userId),
    );
    if (!latest?.grade) return [];
    const goal = parseStored(storedGradeSchema, latest.grade).goals.find(({ met }) => !met);
    const hiddenTitle = goal?.hidden ? goal.title : undefined;
    return { seatId, stuck: { lab, tries, at: latest.receivedAt, goal: goal?.id ?? null, hiddenTitle } };
  });
}

async function workOf(course: string, seatIds: string[]): Promise<[string, Work][]> {
  const [rows, failing] = await Promise.all([
    rowsOf(course, seatIds),
    (await database()).labActivity.findMany({
      where: { seatId: { in: seatIds }, failedInARow: { gt: 0 } },
      select: { seatId: true, userId: true, lab: true, failedInARow: true, missed: true, ranAt: true },
    }),
  ]);
  const failingAt = grouped(failing, ({ seatId, userId }) => `${seatId} ${userId}`);
  const cases: Parameters<typeof stoppedByServer>[1] = [];
  const all = rows.map(({ id, userId, ...row }): [string, Work] => {
    const passedLabs = new Set(row.passed.concat(row.passedAssigned));
    const refused = row.refused.concat(row.refusedAssigned);
    const stuck = new Map<string, Stuck>();
    for (const { lab, failedInARow: tries, ranAt: at, ...counts } of failingAt.get(`${id} ${userId}`) ?? []) {
      if (!at || tries < STUCK_AFTER || passedLabs.has(lab)) continue;
      stuck.set(lab, { lab, tries, at, goal: missedIn(counts)[0] ?? null });
    }
    for (const [lab, { length: tries }] of grouped(refused, (each) => each)) {
      if (tries >= STUCK_AFTER && !passedLabs.has(lab) && !stuck.has(lab)) cases.push({ id, userId, lab, tries });
    }
    const activeAt = Math.max(...[row.visitedAt, row.ranAt, row.workedAt].map(Number));
    const work = {
      ...{ passedLabs, stuck, refused },
      begunLabs: new Set(row.run.concat(row.drafted, refused).filter((lab) => !passedLabs.has(lab))),
      openedLessons: new Set(row.opened),
      completedLessons: new Set(row.completed),
      activeAt: activeAt > 0 ? new Date(activeAt) : null,
    };
    return [id, work];
  });
  const bySeat = new Map(all);
  for (const { seatId, stuck } of await stoppedByServer(course, cases)) bySeat.get(seatId)?.stuck.set(stuck.lab, stuck);
  return all;
}

/** Each student with their work. One who is erased meanwhile is left out. */
export async function readWork<Student extends { id: string }>(course: string, students: Student[]) {
  const seatIds = students.map(({ id }) => id);
  const bySeat = new Map(await inBatches(seatIds, SEATS_AT_ONCE, (batch) => workOf(course, batch)));
  return students.flatMap((student) => {
    const work = bySeat.get(student.id);
    return work ? { student, work } : [];
  });
}

export interface Effort {
  failedRuns: number;
  hints: number;
}

/** For the few students who are on show. It adds up the labs that it is given, over lessons and assignments. */
export async function readEffort(students: Holder[]): Promise<(student: Holder, labs: string[]) => Effort> {
  const rows = await (await database()).labActivity.groupBy({
    by: ['seatId', 'userId', 'lab'],
    where: { seatId: { in: students.map(({ id }) => id) } },
    _sum: { failedRuns: true },
    _max: { hints: true },
  });
  const rowAt = new Map(rows.map((row) => [`${row.seatId} ${row.userId} ${row.lab}`, row]));
  return ({ id, userId }, labs) => {
    const own = labs.flatMap((lab) => rowAt.get(`${id} ${userId} ${lab}`) ?? []);
    return {
      failedRuns: own.reduce((sum, { _sum }) => sum + (_sum.failedRuns ?? 0), 0),
      hints: own.reduce((sum, { _max }) => sum + (_max.hints ?? 0), 0),
    };
  };
}
