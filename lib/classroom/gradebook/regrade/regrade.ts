// Previews and applies corrections. Answers, marks and overrides are never touched: only what grades them moves.
import { database } from '../../../db/database.ts';
import type { BakedQuestion } from '../../../quiz/paper.ts';
import { counted } from '../../../words/counted.ts';
import type { Assignment } from '../../assignments/schedule.ts';
import { loadSnapshot, type Snapshot, sizeOf, storeSnapshot } from '../../assignments/snapshots.ts';
import { gradeLabsUnder, rescore } from '../../attempts/rescore.ts';
import type { StaffAccess } from '../../classes/access.ts';
import { audit } from '../../classes/audit.ts';
import { Refusal } from '../../refusal.ts';
import { goalsFor } from '../scored-work.ts';
import { standingText } from '../words.ts';
import { changeText } from './changes.ts';
import { corrected, type Regrade } from './correction.ts';
import { type Effects, effectsOf } from './effects.ts';
import { versionsOf } from './versions.ts';

export interface RegradePreview {
  changes: string[];
  maxPoints: { before: number; after: number };
  /** Lab answers that a mended lab has yet to grade. Until there are none, the effects are unknown. */
  waiting: number;
  effects?: Effects;
}

const stale = () => new Refusal(409, 'You or a colleague have just changed this assignment’s keys. Reload the page.');

function changesBetween(before: Snapshot, after: Snapshot): string[] {
  const versionOf = (snapshot: Snapshot, question: BakedQuestion) => ({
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

async function plan(assignment: Assignment, { version, corrections }: Regrade) {
  const attemptIds = await handedInUnder(assignment, version);
  const before = await loadSnapshot(version);
  const after = await corrected(before, corrections);
  const changes = changesBetween(before, after);
  if (changes.length === 0) throw new Refusal(400, 'Nothing has been changed yet.');
  const waiting = after.labs === before.labs ? 0 : await gradeLabsUnder(attemptIds, await storeSnapshot(after));
  const effects = waiting > 0 ? undefined : await effectsOf(assignment, version, after);
  const maxPoints = { before: sizeOf(before).points, after: sizeOf(after).points };
  return { after, preview: { changes, maxPoints, waiting, effects } };
}

export async function previewRegrade(assignment: Assignment, regrade: Regrade): Promise<RegradePreview> {
  return (await plan(assignment, regrade)).preview;
}

export async function applyRegrade(staff: StaffAccess, assignment: Assignment, regrade: Regrade) {
  const { after, preview } = await plan(assignment, regrade);
  if (!preview.effects) {
    throw new Refusal(409, `The mended lab has yet to grade ${counted(preview.waiting, 'answer')}. Try again shortly.`);
  }
  const { id: assignmentId, title } = assignment;
  const [from, to] = [regrade.version, await storeSnapshot(after)];
  const moved = preview.effects.students.filter(({ moves }) => moves);
  const summary = `Regraded “${title}”, which changed ${counted(moved.length, 'score')}. ${preview.changes.join(' ')}`;

  const db = await database();
  await db.$transaction(async (tx) => {
    // The assignment's row goes first, so that no attempt starts under the old keys after the others have moved.
    const current = await tx.assignment.updateMany({
      where: { id: assignmentId, snapshot: from },
      data: { snapshot: to },
    });
    // With no points, an attempt is scored by the sweep if this process dies before it gets there.
    const where = { assignmentId, gradedSnapshot: from };
    const attempts = await tx.attempt.updateMany({ where, data: { gradedSnapshot: to, points: null } });
    if (current.count + attempts.count === 0) throw stale();
    await audit(tx, staff, [
      ...moved.map(({ id: seatId, before, after }) => ({
        action: 'score.regrade',
        summary: `A regrade changed the score from ${standingText(before)} to ${standingText(after)}.`,
        ...{ assignmentId, seatId },
      })),
      { action: 'assignment.regrade', summary, assignmentId },
    ]);
  });
  const attempts = await db.attempt.findMany({ where: { assignmentId, gradedSnapshot: to }, select: { id: true } });
  await rescore(attempts.map(({ id }) => id));
  return { changed: moved.length, version: to };
}

/** Grades again the lab answers that the lab or the server failed on. */
export async function retryFaults(staff: StaffAccess, assignment: Assignment, version: string) {
  const waiting = await gradeLabsUnder(await handedInUnder(assignment, version), version, { retryFaults: true });
  const summary = `Had ${counted(waiting, 'lab answer')} to “${assignment.title}” graded again.`;
  if (waiting > 0)
    await audit(await database(), staff, { action: 'assignment.retry', summary, assignmentId: assignment.id });
  return { waiting };
}
