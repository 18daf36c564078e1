// When one assignment releases its scores, answers and solutions. Whether a key may then be shown is up to ../keys.

import { database } from '../../db/database.ts';
import type { Part, ReleaseTime, Rules } from '../assignments/rules.ts';
import { type Assignment, countsOnLessonPage } from '../assignments/schedule.ts';
import { phaseOf, type Terms, termsFor } from '../assignments/terms.ts';
import { heldAfterOutage } from '../attempts/outages.ts';
import { type AttemptState, attemptsLeft, attemptsUsed, isHandedIn, isRunning } from '../attempts/states.ts';
import { grouped } from '../grouped.ts';

export type Released = Record<Part, boolean>;

const couldBeClosed = ({ closesAt, sectionDates }: Assignment, now: Date) =>
  closesAt ? closesAt <= now : sectionDates.some((dates) => dates.closesAt);

/** For each assignment, the terms that its students have, and whether one of them is in an attempt. */
export async function termsOfEveryone(assignments: Assignment[]) {
  if (assignments.length === 0) return [];
  const db = await database();
  const assignmentId = { in: assignments.map(({ id }) => id) };
  const classId = { in: [...new Set(assignments.map(({ classId }) => classId))] };
  const seat = { removedAt: null };
  const [kinds, extensions, running] = await Promise.all([
    db.seat.groupBy({ by: ['classId', 'section', 'extraTime'], where: { classId, ...seat } }),
    db.extension.findMany({ where: { assignmentId, seat }, include: { seat: true } }),
    db.attempt.groupBy({ by: ['assignmentId'], where: { assignmentId, seat, state: 'running' } }),
  ]);
  const kindsIn = grouped(kinds, (kind) => kind.classId);
  const extensionsOf = grouped(extensions, (extension) => extension.assignmentId);
  const sat = new Set(running.map((attempt) => attempt.assignmentId));
  return assignments.map((assignment) => ({
    assignment,
    isBeingSat: sat.has(assignment.id),
    terms: [
      ...(kindsIn.get(assignment.classId) ?? []).map((kind) => termsFor(assignment, kind)),
      ...(extensionsOf.get(assignment.id) ?? []).map((own) => termsFor(assignment, own.seat, own)),
    ],
  }));
}

/** What holds for an assignment's whole class. */
export interface ClassState {
  /** No student can start it, whatever their section, extension or extra time, and nobody is in it. */
  isClosed: boolean;
  isHeldAfterOutage: boolean;
}

export async function classStates(assignments: Assignment[], now: Date): Promise<(of: { id: string }) => ClassState> {
  const [candidates, held] = await Promise.all([
    termsOfEveryone(assignments.filter((assignment) => couldBeClosed(assignment, now))),
    heldAfterOutage(assignments.map(({ id }) => id)),
  ]);
  const over = candidates.filter(({ assignment, isBeingSat, terms }) => {
    const everyone = terms.length > 0 ? terms : [termsFor(assignment, { section: null, extraTime: 1 })];
    return !isBeingSat && everyone.every((each) => phaseOf(each, now) === 'closed');
  });
  const closed = new Set(over.map(({ assignment }) => assignment.id));
  return ({ id }) => ({ isClosed: closed.has(id) && !held.has(id), isHeldAfterOutage: held.has(id) });
}

/** The ids of those that are closed for everyone. */
export async function closedForAll(assignments: Assignment[], now: Date): Promise<Set<string>> {
  const stateOf = await classStates(assignments, now);
  return new Set(assignments.flatMap((assignment) => (stateOf(assignment).isClosed ? assignment.id : [])));
}

/** Those that a student is in, has the dates to start, or may be let back into after an outage. */
export async function openToSomeone(assignments: Assignment[], now: Date): Promise<Assignment[]> {
  const held = await heldAfterOutage(assignments.map(({ id }) => id));
  return (await termsOfEveryone(assignments))
    .filter(
      ({ assignment, isBeingSat, terms }) =>
        isBeingSat || held.has(assignment.id) || terms.some((each) => phaseOf(each, now) === 'open'),
    )
    .map(({ assignment }) => assignment);
}

/** Also to students who have handed nothing in. A date lets no key out while anyone can still answer. */
export function isReleasedToAll({ release, releaseAt }: Rules, part: Part, isClosedForAll: boolean, now: Date) {
  const [when, at] = [release[part], releaseAt[part]];
  if (when === 'dated') return at !== null && new Date(at) <= now && (part === 'scores' || isClosedForAll);
  return when === 'released' || (when !== 'held' && isClosedForAll);
}

export function releasedTo(
  assignment: Pick<Assignment, 'source' | 'rules'>,
  { terms, attempts }: { terms: Terms; attempts: { state: AttemptState }[] },
  { isClosed, isHeldAfterOutage }: ClassState,
  now: Date,
): Released {
  const { release } = assignment.rules;
  const [isInAttempt, isClosedForThem] = [attempts.some(isRunning), phaseOf(terms, now) === 'closed'];
  const isWorking = isInAttempt || (countsOnLessonPage(assignment) && !isClosedForThem);
  const reached = (part: Part): Record<ReleaseTime, boolean> => ({
    released: true,
    // A score that staff set needs no attempt.
    submitted: part === 'scores' || attempts.some(isHandedIn) || isClosed,
    finished: !isWorking && (isClosedForThem || attemptsLeft(terms, attemptsUsed(attempts)) === 0),
    closed: isClosed,
    dated: isReleasedToAll(assignment.rules, part, isClosed, now),
    held: false,
  });
  const isReached = (part: Part) => reached(part)[release[part]];
  const isSecretOut = (part: Part) =>
    release[part] === 'released' ? !isInAttempt : isReached(part) && !isWorking && !isHeldAfterOutage;
  return { scores: isReached('scores'), answers: isSecretOut('answers'), solutions: isSecretOut('solutions') };
}
