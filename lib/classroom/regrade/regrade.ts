// Previews and applies corrections. Answers, marks and overrides are never touched: only what grades them moves.

import { database } from '../../db/database.ts';
import { giveWay } from '../../hosts/node/give-way.ts';
import type { CompiledQuestion } from '../../quiz/paper.ts';
import { counted } from '../../words/counted.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { loadSnapshot, type Snapshot, sizeOf, storeSnapshot } from '../assignments/snapshots.ts';
import { gradeLabsUnder, scoreUnscored } from '../attempts/rescore.ts';
import type { StaffAccess } from '../classes/access.ts';
import { audit, type Change } from '../classes/audit.ts';
import { findTeachableCourse } from '../courses/access.ts';
import { goalsFor } from '../gradebook/scored-work.ts';
import { standingText } from '../gradebook/words.ts';
import { type Transaction, WHOLE_CLASS, writeInParts } from '../transaction.ts';
import { changeText } from './changes.ts';
import { corrected, type Regrade } from './correction.ts';
import { type Effect, type Effects, effectsOf } from './effects.ts';
import { versionsOf } from './versions.ts';
import { seatsThatDiffer, workStates } from './work-states.ts';

const MOST_TRIES = 20;

export interface RegradePreview {
  changes: string[];
  maxPoints: { before: number; after: number };
  /** Lab answers that a mended lab has yet to grade. Until there are none, the effects are unknown. */
  waiting: number;
  effects?: Effects;
}

const stale = () =>
  new Refusal(409, 'You or a colleague have changed this assignment’s keys since this page was opened.');

function changesBetween(before: Snapshot, after: Snapshot): string[] {
  const versionOf = (snapshot: Snapshot, question: CompiledQuestion) => ({
    question,
    goals: goalsFor(snapshot, question),
    labVersion: question.type === 'lab' ? snapshot.labs[question.lab]?.version : undefined,
  });
  return before.quiz.questions.flatMap(
    (old, index) =>
      changeText(index + 1, versionOf(before, old), versionOf(after, after.quiz.questions[index] ?? old)) ?? [],
  );
}

async function handedInUnder(assignment: Assignment, version: string): Promise<string[]> {
  if (!(await versionsOf(assignment)).some(({ hash }) => hash === version)) throw stale();
  const where = { assignmentId: assignment.id, gradedSnapshot: version, submittedAt: { not: null } };
  return (await (await database()).attempt.findMany({ where, select: { id: true } })).map(({ id }) => id);
}

async function plan(
  staff: StaffAccess,
  assignment: Assignment,
  { version, corrections }: Regrade,
  seatIds?: Set<string>,
) {
  const attemptIds = await handedInUnder(assignment, version);
  const before = await loadSnapshot(version);
  const after = await corrected(before, corrections, await findTeachableCourse(staff.viewer, staff.class.course));
  const changes = changesBetween(before, after);
  if (changes.length === 0) throw new Refusal(400, 'Nothing has been changed yet.');
  const waiting = after.labs === before.labs ? 0 : await gradeLabsUnder(attemptIds, await storeSnapshot(after));
  const effects = waiting > 0 ? undefined : await effectsOf(assignment, version, after, seatIds);
  const maxPoints = { before: sizeOf(before).points, after: sizeOf(after).points };
  return { after, preview: { changes, maxPoints, waiting, effects } };
}

export async function previewRegrade(
  staff: StaffAccess,
  assignment: Assignment,
  regrade: Regrade,
): Promise<RegradePreview> {
  return (await plan(staff, assignment, regrade)).preview;
}

async function finishedPlan(staff: StaffAccess, assignment: Assignment, regrade: Regrade, seatIds?: Set<string>) {
  const { after, preview } = await plan(staff, assignment, regrade, seatIds);
  const { changes, waiting, effects } = preview;
  if (!effects) {
    throw new Refusal(409, `The mended lab has yet to grade ${counted(waiting, 'answer')}. Try again shortly.`);
  }
  return { after, changes, moved: effects.students.filter(({ moves }) => moves) };
}

async function moveToVersion(tx: Transaction, assignmentId: string, from: string, to: string): Promise<void> {
  // The assignment's row goes first, so that no attempt starts under the old keys after the others have moved.
  const current = await tx.assignment.updateMany({
    where: { id: assignmentId, snapshot: from },
    data: { snapshot: to },
  });
  // With no points, an attempt is scored by the sweep if this process dies before it gets there.
  const where = { assignmentId, gradedSnapshot: from };
  const attempts = await tx.attempt.updateMany({ where, data: { gradedSnapshot: to, points: null } });
  if (current.count + attempts.count === 0) throw stale();
}

function auditLines({ id: assignmentId, title }: Assignment, changes: string[], moved: Effect[]): Change[] {
  const summary = `Regraded “${title}”, which changed ${counted(moved.length, 'score')}. ${changes.join(' ')}`;
  return [
    ...moved.map(({ id: seatId, before, after }) => ({
      action: 'score.regrade',
      summary: `A regrade changed the score from ${standingText(before)} to ${standingText(after)}.`,
      ...{ assignmentId, seatId },
    })),
    { action: 'assignment.regrade', summary, assignmentId },
  ];
}

/** The audit trail names every score that moves, so the effects on work that changed meanwhile are worked out again. */
export async function applyRegrade(staff: StaffAccess, assignment: Assignment, regrade: Regrade) {
  const db = await database();
  let seen = await workStates(db, assignment.id);
  let { after, changes, moved } = await finishedPlan(staff, assignment, regrade);
  const version = await storeSnapshot(after);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    await giveWay();
    const changed = await db.$transaction(async (tx) => {
      const current = await workStates(tx, assignment.id);
      const differing = new Set(seatsThatDiffer(seen, current));
      seen = current;
      if (differing.size > 0) return differing;
      await moveToVersion(tx, assignment.id, regrade.version, version);
      await writeInParts(auditLines(assignment, changes, moved), (lines) => audit(tx, staff, lines));
      return undefined;
    }, WHOLE_CLASS);
    if (!changed) {
      await scoreUnscored({ assignmentId: assignment.id, gradedSnapshot: version });
      return { changed: moved.length, version };
    }
    const again = await finishedPlan(staff, assignment, regrade, changed);
    moved = [...moved.filter(({ id }) => !changed.has(id)), ...again.moved];
  }
  throw new Refusal(409, 'Work is being handed in or graded right now, so nothing was changed. Try again in a minute.');
}

/** Grades again the lab answers that the lab or the server failed on. */
export async function retryFaults(staff: StaffAccess, assignment: Assignment, version: string) {
  const waiting = await gradeLabsUnder(await handedInUnder(assignment, version), version, { retryFaults: true });
  const summary = `Had ${counted(waiting, 'lab answer')} to “${assignment.title}” graded again.`;
  if (waiting > 0)
    await audit(await database(), staff, { action: 'assignment.retry', summary, assignmentId: assignment.id });
  return { waiting };
}
