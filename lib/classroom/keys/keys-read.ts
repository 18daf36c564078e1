// Staff must confirm before they give more time or attempts to a student who could have read the keys.
import { database } from '../../db/database.ts';
import { counted } from '../../words/counted.ts';
import { classStates, releasedTo } from '../assignments/release.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { type Extension, phaseOf, type Schedule, type Terms, termsFor } from '../assignments/terms.ts';
import { isRunning } from '../attempts/states.ts';
import { grouped } from '../grouped.ts';
import { Refusal } from '../refusal.ts';

const NAMED = 3;

/** The students, each with their terms and attempts, and whether they could have read answers or solutions. */
async function studentsOf(assignment: Assignment, seatId: string | undefined, now: Date) {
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
    return { seat, extension, terms, isInAttempt: own.some(isRunning), couldRead: answers || solutions || wereShown };
  });
}

function askAbout(students: { seat: { name: string } }[], { title }: Assignment): void {
  if (students.length === 0) return;
  const names = students.slice(0, NAMED).map(({ seat }) => seat.name);
  if (students.length > NAMED) names.push(counted(students.length - NAMED, 'other student'));
  const who = new Intl.ListFormat('en-GB').format(names);
  throw new Refusal(428, `${who} could already have read the answers or solutions of “${title}”.`);
}

export async function askBeforeReopening(assignment: Assignment, attemptId: string, now = new Date()): Promise<void> {
  const where = { id: attemptId, assignmentId: assignment.id };
  const attempt = await (await database()).attempt.findFirst({ where });
  const students = attempt ? await studentsOf(assignment, attempt.seatId, now) : [];
  askAbout(
    students.filter(({ couldRead, isInAttempt }) => couldRead && !isInAttempt),
    assignment,
  );
}

export interface MoreTime {
  /** Without it, the change is for the whole class. */
  seatId?: string;
  /** What would replace the assignment's own dates and rules. */
  schedule?: Partial<Schedule>;
  /** What would replace the student's extension. */
  extension?: Extension;
}

const closing = ({ closesAt }: Terms) => closesAt?.getTime() ?? Infinity;
const allowed = ({ attempts }: Terms) => attempts ?? Infinity;

export async function askBeforeExtending(assignment: Assignment, change: MoreTime, now = new Date()): Promise<void> {
  const gainers = (await studentsOf(assignment, change.seatId, now)).filter(
    ({ seat, extension, terms, couldRead, isInAttempt }) => {
      if (!couldRead || isInAttempt) return false;
      const after = termsFor({ ...assignment, ...change.schedule }, seat, change.extension ?? extension);
      return phaseOf(after, now) !== 'closed' && (closing(after) > closing(terms) || allowed(after) > allowed(terms));
    },
  );
  askAbout(gainers, assignment);
}
