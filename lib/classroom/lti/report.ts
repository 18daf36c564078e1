// What staff see of their class's link to an LMS, and what they can ask of it.
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { counted } from '../../words/counted.ts';
import { found } from '../../words/refusal.ts';
import { assignmentsOf } from '../assignments/schedule.ts';
import type { StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { byName } from '../enrolment/seats.ts';
import { grouped } from '../grouped.ts';
import { courseOf, findCourseWhere, type LinkedCourse, updateCourse } from './courses.ts';
import { referenceTo } from './references.ts';
import { hasStraySeats, straySeats } from './roster/members.ts';
import { totalsOf } from './scores/columns.ts';
import { queued, type ScoreState } from './scores/states.ts';
import { isAllowed } from './services/grades.ts';
import { isSyncPaused } from './sync/pause.ts';
import { wakeSync } from './sync/wake.ts';

const MOST_PROBLEMS_SHOWN = 200;
const TROUBLED = { state: { in: ['failed', 'differs'] satisfies ScoreState[] } };

async function columnsIn(course: LinkedCourse) {
  const [db, { id: courseId, classId }] = [await database(), course];
  const [columns, assignments, totals, counts] = await Promise.all([
    db.ltiColumn.findMany({ where: { courseId }, orderBy: { id: 'asc' } }),
    assignmentsOf(classId, 'planned'),
    totalsOf(classId),
    db.ltiScore.groupBy({ by: ['columnId', 'state'], where: { column: { courseId } }, _count: true }),
  ]);
  const countsOf = grouped(counts, ({ columnId }) => columnId);
  const titles = new Map([...assignments.map((each) => [referenceTo(each), each.title] as const), ...totals]);
  const order = [...titles.keys()];
  const isPlaced = (source: string) => columns.some((column) => column.source === source);
  return {
    columns: columns
      .toSorted((a, b) => order.indexOf(a.source) - order.indexOf(b.source))
      .map(({ id, source, label }) => {
        const assignment = assignments.find((each) => referenceTo(each) === source);
        const own = (countsOf.get(id) ?? []).map(({ state, _count }) => [state, _count]);
        return {
          id,
          title: titles.get(source) ?? (label || 'Untitled'),
          /** What it stood for has been archived or deleted, or is of another class. */
          isOrphan: !titles.has(source),
          isDraft: assignment?.isDraft ?? false,
          release: assignment?.rules.release.scores,
          counts: Object.fromEntries(own) as Partial<Record<ScoreState, number>>,
        };
      }),
    unplaced: assignments.filter((each) => !each.isDraft && !isPlaced(referenceTo(each))).map(({ title }) => title),
    totals: [...totals].filter(([source]) => !isPlaced(source)).map(([source, title]) => ({ source, title })),
  };
}

async function scoresWhere(where: object, take?: number) {
  const rows = await (await database()).ltiScore.findMany({
    where,
    include: { member: { select: { name: true, seat: { select: { name: true } } } } },
    orderBy: [{ columnId: 'asc' }, { memberId: 'asc' }],
    take,
  });
  return rows
    .map(({ member, columnId, memberId, points, maxPoints, isMissing, state, problem, sentAt, dueAt }) => ({
      ...{ columnId, memberId, points, maxPoints, isMissing, state, problem, sentAt, dueAt },
      name: member.seat?.name ?? member.name,
    }))
    .sort(byName);
}

export type ScoreView = Awaited<ReturnType<typeof scoresWhere>>[number];

async function peopleIn({ id: courseId, classId }: LinkedCourse) {
  const db = await database();
  const seat = { select: { id: true, name: true, email: true, externalId: true } };
  const [members, unmatched, strays] = await Promise.all([
    db.ltiMember.findMany({
      where: { courseId, seat: { removedAt: null } },
      select: { id: true, name: true, isDoubtful: true, mayHaveTwoSeats: true, seat },
    }),
    db.seat.findMany({ where: { classId, removedAt: null, ltiMember: null }, ...seat }),
    db.seat.findMany({ where: straySeats(classId), ...seat }),
  ]);
  return {
    members: members.flatMap(({ seat, ...member }) => (seat ? { ...member, seat } : [])).sort(byName),
    unmatched: unmatched.sort(byName),
    strays: strays.sort(byName),
  };
}

/** Null if the class is not linked. */
export async function lmsReport(staff: StaffAccess) {
  const course = await findCourseWhere({ classId: staff.class.id });
  if (!course) return null;
  const { title, platform, rosterUrl, rosterReadAt, rosterProblem, columnsProblem, pausedUntil } = course;
  return {
    ...{ title, rosterReadAt, rosterProblem, columnsProblem },
    lms: platform.name,
    hasRoster: rosterUrl !== null,
    takesScores: isAllowed(course, 'scores'),
    isStopped: await isSyncPaused(),
    isSyncing: course.needsCheck || (course.leasedUntil !== null && course.leasedUntil > new Date()),
    pausedUntil: pausedUntil && pausedUntil > new Date() ? pausedUntil : null,
    problems: await scoresWhere({ column: { courseId: course.id }, ...TROUBLED }, MOST_PROBLEMS_SHOWN),
    ...(await columnsIn(course)),
    ...(await peopleIn(course)),
  };
}

export type LmsReport = NonNullable<Awaited<ReturnType<typeof lmsReport>>>;

export async function columnReport(staff: StaffAccess, id: string) {
  const course = await courseOf(staff);
  const column = found(
    (await columnsIn(course)).columns.find((each) => each.id === id),
    'column',
  );
  return { ...column, lms: course.platform.name, scores: await scoresWhere({ columnId: id }) };
}

export type ColumnReport = Awaited<ReturnType<typeof columnReport>>;

/** For every staff page of the class, so that scores which do not arrive are noticed. */
export async function lmsTrouble(classId: string) {
  const db = await database();
  const course = await db.ltiCourse.findUnique({ where: { classId }, select: { id: true } });
  if (!course) return null;
  const unsure = [{ isDoubtful: true }, ...((await hasStraySeats({ classId })) ? [{ mayHaveTwoSeats: true }] : [])];
  const [failed, doubtful, isStopped] = await Promise.all([
    // One try that fails is nothing unusual.
    db.ltiScore.count({ where: { dueAt: { not: null }, tries: { gt: 1 }, column: { courseId: course.id } } }),
    db.ltiMember.count({ where: { courseId: course.id, OR: unsure, seat: { removedAt: null } } }),
    isSyncPaused(),
  ]);
  return failed + doubtful > 0 || isStopped ? { failed, doubtful, isStopped } : null;
}

export type LmsTrouble = NonNullable<Awaited<ReturnType<typeof lmsTrouble>>>;

/** Reads the roster, the columns and the grades, and tries what has failed at once. */
export async function syncNow(staff: StaffAccess): Promise<void> {
  const [db, course, now] = [await database(), await courseOf(staff), new Date()];
  const column = { courseId: course.id };
  await db.ltiColumn.updateMany({ where: column, data: { staleAt: now } });
  await db.ltiScore.updateMany({ where: { column, state: 'failed' }, data: { dueAt: now } });
  await updateCourse(course, { rosterDueAt: now, columnsDueAt: now, needsCheck: true, pausedUntil: null });
  wakeSync(course);
}

/** Without a member, it is the whole column. */
export const resendSchema = z.object({ memberId: z.string().optional() });

/** Sends Warren's scores again, over whatever the LMS has. */
export async function resend(staff: StaffAccess, columnId: string, { memberId }: z.infer<typeof resendSchema>) {
  const { title } = await columnReport(staff, columnId);
  await (await database()).$transaction(async (tx) => {
    const member = memberId
      ? found(await tx.ltiMember.findFirst({ where: { id: memberId, scores: { some: { columnId } } } }), 'score')
      : undefined;
    const cells = { columnId, memberId: member?.id };
    const sent = await tx.ltiScore.updateMany({
      where: { ...cells, state: { in: ['sent', 'failed'] } },
      data: queued(),
    });
    // It stays in this state until it has gone, which lets it replace the LMS's grade.
    const differing = await tx.ltiScore.updateMany({
      where: { ...cells, state: 'differs' },
      data: { dueAt: new Date() },
    });
    const summary = `Sent ${counted(sent.count + differing.count, 'score')} for “${title}” to the LMS again.`;
    await audit(tx, staff, { action: 'lms.resend', summary, seatId: member?.seatId ?? undefined });
  });
  wakeSync(await courseOf(staff));
}
