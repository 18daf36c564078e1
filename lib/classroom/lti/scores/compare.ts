// Fills the outbox, by comparing what each student may see now with what the LMS was last given.
import { database } from '../../../db/database.ts';
import { giveWay, inBatches } from '../../../hosts/node/give-way.ts';
import type { Assignment } from '../../assignments/schedule.ts';
import { columnOf, type Enrolled, type Entry, readColumn, studentsOf } from '../../gradebook/book.ts';
import { releasedTotals } from '../../gradebook/released-totals.ts';
import { percentIn } from '../../gradebook/total.ts';
import { classStates, releasedTo } from '../../keys/release.ts';
import type { LinkedCourse } from '../courses.ts';
import { assignmentIn, categoryIn } from '../references.ts';
import { hasStraySeats } from '../roster/members.ts';
import { nextChanges, type StaleColumn } from './changes.ts';
import { PERCENT, totalsOf } from './columns.ts';
import { hasNoScore, queued, stepFor, type Wanted, WITHHELD, wantedFor } from './states.ts';

const WRITES_AT_ONCE = 50;

/** By seat. */
type Wants = Map<string, Wanted>;

function handedInAt({ attempts, counted }: Entry): Date | null {
  const attempt = attempts.find(({ id }) => id === counted?.attempts.at(-1)?.id);
  return attempt?.receivedAt ?? attempt?.submittedAt ?? null;
}

/** For what the class no longer has. Nothing is missing any more, so those zeros are taken back, and real scores stay. */
const orphanWants = (students: Enrolled[]): Wants => new Map(students.map(({ id }) => [id, 'pending']));

async function assignmentWants(assignment: Assignment | undefined, students: Enrolled[], now: Date): Promise<Wants> {
  if (!assignment) return orphanWants(students);
  // It may have sent zeros for missing work before it was unpublished.
  if (assignment.isDraft) return new Map(students.map(({ id }) => [id, 'none']));
  const state = (await classStates([assignment], now))(assignment);
  const rows = await readColumn(await columnOf(assignment), students, now);
  return new Map(
    rows.map(({ student, entry }) => {
      const isReleased = releasedTo(assignment, entry, state, now).scores;
      return [student.id, wantedFor(entry.standing, isReleased, handedInAt(entry))];
    }),
  );
}

function totalWants(totals: Awaited<ReturnType<typeof releasedTotals>>, source: string): Wants {
  return new Map(
    totals.map(({ student, total, work }): [string, Wanted] => {
      const categoryId = categoryIn(source);
      const within = work.filter((each) => !categoryId || each.categoryId === categoryId);
      if (within.length > 0 && within.every(({ standing }) => standing && hasNoScore(standing)))
        return [student.id, 'none'];
      const points = percentIn(total, categoryId);
      const isMissing = points === 0 && total.missing > 0;
      return [student.id, points === null ? 'pending' : { points, maxPoints: PERCENT, isMissing, submittedAt: null }];
    }),
  );
}

async function store(columnId: string, members: { id: string; seatId: string | null }[], wants: Wants): Promise<void> {
  const db = await database();
  const rows = new Map((await db.ltiScore.findMany({ where: { columnId } })).map((row) => [row.memberId, row]));
  const steps = members.flatMap(({ id: memberId, seatId }) => {
    const step = stepFor(rows.get(memberId), wants.get(seatId ?? '') ?? 'silent');
    return step ? { key: { columnId, memberId }, step } : [];
  });
  await inBatches(steps, WRITES_AT_ONCE, (batch) =>
    db.$transaction(async (tx) => {
      const added = [];
      for (const { key, step } of batch) {
        if (step === 'forget') await tx.ltiScore.deleteMany({ where: key });
        else if (step === 'withhold') await tx.ltiScore.updateMany({ where: key, data: WITHHELD });
        else if (rows.has(key.memberId)) await tx.ltiScore.updateMany({ where: key, data: { ...step, ...queued() } });
        else added.push({ ...key, ...step, ...queued() });
      }
      await tx.ltiScore.createMany({ data: added });
      return [];
    }),
  );
}

/** A digest is stored after its scores, so a crash between the two only repeats the work. */
export async function compareColumns(course: LinkedCourse, stale: StaleColumn[], now: Date): Promise<void> {
  if (stale.length === 0) return;
  const [db, { classId }] = [await database(), course];
  const members = await db.ltiMember.findMany({
    where: { courseId: course.id },
    select: { id: true, seatId: true, isDoubtful: true, mayHaveTwoSeats: true },
  });
  const hasStrays = await hasStraySeats(course);
  // Half of a student's work would make zeros of the other half.
  const settled = new Set(
    members.flatMap(({ seatId, isDoubtful, mayHaveTwoSeats }) =>
      isDoubtful || (mayHaveTwoSeats && hasStrays) ? [] : seatId,
    ),
  );
  const students = (await studentsOf(classId)).filter(({ id }) => settled.has(id));
  const staleAtOf = await nextChanges([...new Set(stale.flatMap(({ assignments }) => assignments))], now);
  const named = await totalsOf(classId);
  const totals = stale.some(({ column }) => named.has(column.source))
    ? await releasedTotals(classId, students, now)
    : [];
  for (const { column, digest, assignments } of stale) {
    await giveWay();
    const { id, source } = column;
    const assignment = assignmentIn(source) ? assignments[0] : undefined;
    const wants = named.has(source) ? totalWants(totals, source) : await assignmentWants(assignment, students, now);
    await store(id, members, wants);
    await db.ltiColumn.updateMany({ where: { id }, data: { digest, staleAt: staleAtOf(assignments) } });
  }
}
