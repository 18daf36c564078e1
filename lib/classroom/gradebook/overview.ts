// Where a student stands on each assignment. No score is here before it is released.
import { database } from '../../db/database.ts';
import { type Assignment, countsOnLessonPage } from '../assignments/schedule.ts';
import { loadSnapshot, sizeOf } from '../assignments/snapshots.ts';
import { phaseOf, termsFor } from '../assignments/terms.ts';
import { latenessOf } from '../attempts/counting.ts';
import { attemptsLeft, attemptsUsed } from '../attempts/states.ts';
import type { Seat } from '../classes/access.ts';
import { classStates, releasedTo } from '../keys/release.ts';
import { entryOf } from './book.ts';
import { unlessHeld } from './standing.ts';

export type Overview = Awaited<ReturnType<typeof overviewsFor>>[number];

export async function overviewsFor(
  seat: Pick<Seat, 'id' | 'section' | 'extraTime'>,
  assignments: Assignment[],
  now = new Date(),
) {
  const db = await database();
  const where = { seatId: seat.id, assignmentId: { in: assignments.map(({ id }) => id) } };
  const [everyAttempt, extensions, overrides, commented, stateOf] = await Promise.all([
    db.attempt.findMany({ where, orderBy: { number: 'asc' } }),
    db.extension.findMany({ where }),
    db.override.findMany({ where }),
    db.mark.groupBy({ by: ['attemptId'], where: { attempt: where, comment: { not: '' } } }),
    classStates(assignments, now),
  ]);
  const overviews = assignments.map(async (assignment) => {
    const { id, title, weight, categoryId, source } = assignment;
    const { startCode, ...rules } = assignment.rules;
    const isIts = ({ assignmentId }: { assignmentId: string }) => assignmentId === id;
    const [attempts, override] = [everyAttempt.filter(isIts), overrides.find(isIts) ?? null];
    const terms = termsFor(assignment, seat, extensions.find(isIts));
    const released = releasedTo(assignment, { terms, attempts }, stateOf(assignment), now);
    const size = sizeOf(await loadSnapshot(assignment.snapshot));
    const { counted, standing } = entryOf(
      { ...assignment, maxPoints: size.points },
      { terms, attempts, override },
      now,
    );
    return {
      ...{ id, title, weight, categoryId, rules, terms, released, size },
      kind: source.kind,
      lesson: source.kind === 'lesson' ? source.id : null,
      countsOnLessonPage: countsOnLessonPage(assignment),
      needsCode: startCode !== null,
      phase: phaseOf(terms, now),
      hadOutage: stateOf(assignment).isHeldAfterOutage,
      hasOwnTerms: JSON.stringify(terms) !== JSON.stringify(termsFor(assignment, { ...seat, extraTime: 1 })),
      attemptsLeft: attemptsLeft(terms, attemptsUsed(attempts)),
      standing: unlessHeld(standing, released.scores),
      comment: (released.scores && override?.comment) || null,
      hasFeedback: released.scores && attempts.some((one) => commented.some(({ attemptId }) => attemptId === one.id)),
      attempts: attempts.map(({ id, number, startedAt, submittedAt, state, receivedAt, ...score }) => ({
        ...{ id, number, startedAt, submittedAt, state },
        ...latenessOf(assignment.rules, terms.dueAt, receivedAt),
        score:
          released.scores && submittedAt
            ? { points: score.points, maxPoints: score.maxPoints, unmarked: score.unmarked }
            : null,
        counts: released.scores && Boolean(counted?.attempts.some((one) => one.id === id)),
      })),
    };
  });
  return Promise.all(overviews);
}

export async function overviewFor(seat: Parameters<typeof overviewsFor>[0], assignment: Assignment, now = new Date()) {
  return (await overviewsFor(seat, [assignment], now))[0] as Overview;
}
