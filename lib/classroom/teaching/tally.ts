// How far a class has got with its assignments, for staff.
import { database } from '../../db/database.ts';
import { type Assignment, countsOnLessonPage } from '../assignments/schedule.ts';
import { phaseOf } from '../assignments/terms.ts';
import { sectionsOf } from '../gradebook/listing.ts';
import { closedForAll } from '../keys/release.ts';

export type Tally = Awaited<ReturnType<typeof talliesOf>>[number];

/** `closing` has passed its own closing time, while someone with more time can still work. */
export type Stage = 'draft' | 'upcoming' | 'open' | 'closing' | 'closed';

function stageOf(assignment: Assignment, isClosedForAll: boolean, now: Date): Stage {
  if (assignment.isDraft) return 'draft';
  if (isClosedForAll) return 'closed';
  const isOpenToSome = assignment.sectionDates.some(({ opensAt }) => opensAt && opensAt <= now);
  const phase = phaseOf(assignment, now);
  return phase === 'closed' ? 'closing' : isOpenToSome ? 'open' : phase;
}

export async function stagesOf(assignments: Assignment[], now = new Date()) {
  const closed = await closedForAll(assignments, now);
  return (assignment: Assignment) => stageOf(assignment, closed.has(assignment.id), now);
}

/** Nobody starts a second attempt before handing in the first. */
const FIRST_HANDED_IN = { number: 1, submittedAt: { not: null } };

/** How many students have done work on a lesson's own page, and handed in no attempt besides. */
async function inLessonOnly(assignments: Assignment[]) {
  const { attempt } = await database();
  const counts = assignments.filter(countsOnLessonPage).map(async ({ id: assignmentId }) => {
    const seat = { removedAt: null, attempts: { none: { assignmentId, ...FIRST_HANDED_IN } } };
    return [assignmentId, await attempt.count({ where: { assignmentId, state: 'inLesson', seat } })] as const;
  });
  return new Map(await Promise.all(counts));
}

export async function talliesOf(classId: string, assignments: Assignment[], now = new Date()) {
  const db = await database();
  const theirs = { assignmentId: { in: assignments.map(({ id }) => id) } };
  const count = async (where: object) => {
    const rows = await db.attempt.groupBy({ by: ['assignmentId'], where: { ...theirs, ...where }, _count: true });
    return (id: string) => rows.find(({ assignmentId }) => assignmentId === id)?._count ?? 0;
  };
  const seat = { removedAt: null };
  const [students, stageAt, attempts, handedIn, inLesson, running, toMark] = await Promise.all([
    db.seat.count({ where: { classId, ...seat } }),
    stagesOf(assignments, now),
    count({}),
    count({ seat, ...FIRST_HANDED_IN }),
    inLessonOnly(assignments),
    count({ seat, state: 'running' }),
    count({ seat, unmarked: { gt: 0 } }),
  ]);
  return assignments.map((assignment) => ({
    assignment,
    stage: stageAt(assignment),
    students,
    attempts: attempts(assignment.id),
    handedIn: handedIn(assignment.id) + (inLesson.get(assignment.id) ?? 0),
    running: running(assignment.id),
    toMark: toMark(assignment.id),
  }));
}

export const tallyOf = async (assignment: Assignment) =>
  (await talliesOf(assignment.classId, [assignment]))[0] as Tally;

export async function sectionsInClass(classId: string): Promise<string[]> {
  const rows = await (await database()).seat.groupBy({ by: ['section'], where: { classId, removedAt: null } });
  return sectionsOf(rows);
}
