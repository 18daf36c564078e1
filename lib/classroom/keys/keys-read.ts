// Staff must confirm before they give more time or attempts to a student who could have read the keys.
import { database } from '../../db/database.ts';
import { type Assignment, assignmentsOf } from '../assignments/schedule.ts';
import { type Extension, phaseOf, type Schedule, type Student, type Terms, termsFor } from '../assignments/terms.ts';
import { isRunning } from '../attempts/states.ts';
import type { Seat } from '../classes/access.ts';
import { grouped } from '../grouped.ts';
import { askFirst, namesOf } from '../warnings.ts';
import { classStates, releasedTo } from './release.ts';

/** The students, each with whether they could have read answers or solutions, and are not working already. */
async function studentsOf(assignment: Assignment, seatId: string | undefined, now: Date) {
  if (assignment.isDraft) return [];
  const db = await database();
  const { id: assignmentId, classId, rules } = assignment;
  const [seats, extensions, attempts, shownToAnyone, stateOf] = await Promise.all([
    db.seat.findMany({ where: { id: seatId, classId, removedAt: null }, orderBy: { name: 'asc' } }),
    db.extension.findMany({ where: { assignmentId, seatId } }),
    db.attempt.findMany({ where: { assignmentId, seatId } }),
    db.attempt.count({ where: { assignmentId, keysShownAt: { not: null } } }),
    classStates([assignment], now),
  ]);
  const [extensionsOf, attemptsOf] = [grouped(extensions, (row) => row.seatId), grouped(attempts, (row) => row.seatId)];
  // Keys that came out for the whole class go back with the first extension, but have been passed round by then.
  const isOneByOne = [rules.release.answers, rules.release.solutions].some((when) =>
    ['submitted', 'finished'].includes(when),
  );
  return seats.map((seat) => {
    const [[extension] = [], own = []] = [extensionsOf.get(seat.id), attemptsOf.get(seat.id)];
    const terms = termsFor(assignment, seat, extension);
    const { answers, solutions } = releasedTo(assignment, { terms, attempts: own }, stateOf(assignment), now);
    const wereShown = isOneByOne ? own.some(({ keysShownAt }) => keysShownAt) : shownToAnyone > 0;
    return { seat, extension, terms, mustAsk: (answers || solutions || wereShown) && !own.some(isRunning) };
  });
}

function warningAbout(students: { seat: { name: string } }[], { title }: Assignment): string[] {
  if (students.length === 0) return [];
  return [`${namesOf(students)} could already have read the answers or solutions of “${title}”.`];
}

export async function askBeforeReopening(assignment: Assignment, attemptId: string, now = new Date()): Promise<void> {
  const where = { id: attemptId, assignmentId: assignment.id };
  const attempt = await (await database()).attempt.findFirst({ where });
  const students = attempt ? await studentsOf(assignment, attempt.seatId, now) : [];
  const readers = students.filter(({ mustAsk }) => mustAsk);
  askFirst(warningAbout(readers, assignment));
}

/** What would replace the assignment's own dates and rules, a student's section and factor, or their extension. */
interface MoreTime {
  schedule?: Partial<Schedule>;
  /** By seat. */
  students?: Map<string, Student>;
  extension?: Partial<Extension>;
}

const NO_EXTENSION: Extension = { dueAt: null, closesAt: null, extraMinutes: 0, extraAttempts: 0 };

const closing = ({ closesAt }: Terms) => closesAt?.getTime() ?? Infinity;
const allowed = ({ attempts }: Terms) => attempts ?? Infinity;

/**
 * Resolves to a check of a change for one seat or, without one, for the whole class. The check reads nothing, so it can
 * be made in the transaction that works the change out.
 */
export async function keysWarningFor(assignment: Assignment, seatId?: string, now = new Date()) {
  const readers = (await studentsOf(assignment, seatId, now)).filter(({ mustAsk }) => mustAsk);
  return ({ schedule, students, extension: changed }: MoreTime): string[] => {
    const gainers = readers.filter(({ seat, extension = NO_EXTENSION, terms }) => {
      const after = termsFor({ ...assignment, ...schedule }, students?.get(seat.id) ?? seat, {
        ...extension,
        ...changed,
      });
      return phaseOf(after, now) !== 'closed' && (closing(after) > closing(terms) || allowed(after) > allowed(terms));
    });
    return warningAbout(gainers, assignment);
  };
}

/** The same check, where there is nothing else to warn of. */
export async function askingBeforeExtending(assignment: Assignment, seatId?: string, now = new Date()) {
  const warningOf = await keysWarningFor(assignment, seatId, now);
  return (change: MoreTime) => askFirst(warningOf(change));
}

/** Another section, or more extra time, can open what has closed. The seats are of one class. */
export async function askBeforeChangingSeats(changes: { seat: Seat; student: Student }[], now = new Date()) {
  const [first] = changes;
  if (!first) return;
  for (const assignment of await assignmentsOf(first.seat.classId)) {
    const isClosedFor = (one: Student) => phaseOf(termsFor(assignment, one), now) === 'closed';
    const letIn = changes.filter(({ seat, student }) => isClosedFor(seat) && !isClosedFor(student));
    if (letIn.length === 0) continue;
    const ask = await askingBeforeExtending(assignment, changes.length === 1 ? first.seat.id : undefined, now);
    ask({ students: new Map(letIn.map(({ seat, student }) => [seat.id, student])) });
  }
}
