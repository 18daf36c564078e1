// What staff say of one student's whole assignment: a score of their own, an excusal, a comment.
import { z } from 'zod';
import type { SaveReply } from '../../sync/conflict-rule.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { type StaffAccess, seatIn } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { revisionSchema, saveRevision } from '../revisions.ts';
import { columnOf, entryOf, type OverrideState, readEntry } from './book.ts';
import { commentChange, commentSchema } from './comments.ts';
import { rounded } from './standing.ts';
import { standingText } from './words.ts';

/** Room for bonus points, though not for a slipped digit. */
const MOST_TIMES_THE_MAXIMUM = 2;

export const overrideSchema = z.object({
  points: z.number('A score is a number.').min(0, 'A score cannot be negative.').transform(rounded).nullable(),
  excused: z.boolean(),
  comment: commentSchema,
  revision: revisionSchema,
});

export async function setOverride(
  staff: StaffAccess,
  assignment: Assignment,
  seatId: string,
  { revision, ...said }: z.infer<typeof overrideSchema>,
): Promise<SaveReply<OverrideState>> {
  if (assignment.isDraft) throw new Refusal(409, 'This assignment is a draft, so it has no scores yet.');
  const [seat, column] = await Promise.all([seatIn(staff, seatId), columnOf(assignment)]);
  const before = await readEntry(column, seat);
  const { maxPoints } = before.standing;
  const isNewScore = said.points !== null && said.points !== before.override?.points;
  if (isNewScore && (said.points ?? 0) > maxPoints * MOST_TIMES_THE_MAXIMUM) {
    throw new Refusal(400, `This is out of ${rounded(maxPoints)}, and a score can be at most twice that.`);
  }
  const key = { assignmentId: assignment.id, seatId };
  const override = {
    ...said,
    maxPoints: said.points === null ? null : maxPoints,
    markerId: staff.viewer.id,
    markerName: staff.viewer.name,
    revision: revision + 1,
  };
  const after = entryOf(column, { ...before, override }, new Date());
  const [from, to] = [before, after].map(
    ({ standing }) => standingText(standing) + (standing.overridden ? ' (overridden)' : ''),
  );
  const changes = [from !== to && `Changed the score from ${from} to ${to}.`, commentChange(before.override, said)];
  const summary = changes.filter(Boolean).join(' ') || 'Saved the score unchanged.';

  const where = { assignmentId_seatId: key };
  const save = { base: revision, content: said };
  const { reply } = await saveRevision<OverrideState>(save, {
    read: (tx) => tx.override.findUnique({ where }),
    contentOf: ({ points, excused, comment }) => ({ points, excused, comment }),
    async write(tx) {
      await tx.override.upsert({ where, create: { ...key, ...override }, update: override });
      await audit(tx, staff, { action: 'score.override', summary, ...key });
    },
  });
  return reply;
}
