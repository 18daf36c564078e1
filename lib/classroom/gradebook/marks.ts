// What staff say of one answer: its points, in place of the key's, and a comment.

import { z } from 'zod';
import { summaryOf } from '../../quiz/text.ts';
import type { SaveReply } from '../../sync/conflict-rule.ts';
import { found, Refusal } from '../../words/refusal.ts';
import { loadAssignment } from '../assignments/schedule.ts';
import { rescore } from '../attempts/rescore.ts';
import type { QuestionScore } from '../attempts/score.ts';
import { refuseIfArchived, type StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { revisionSchema, saveRevision } from '../revisions.ts';
import { commentChange, commentSchema } from './comments.ts';
import { type ScoredWork, scoredWork } from './scored-work.ts';
import { rounded } from './standing.ts';
import { excerpt, outOf } from './words.ts';

export const markSchema = z.object({
  /** Null leaves the answer to its key, or unmarked. */
  points: z.number('A mark is a number.').min(0, 'A mark cannot be negative.').nullable(),
  comment: commentSchema,
  revision: revisionSchema,
  /** What the marker saw. A mark must not land on a question that was reweighted, or an answer that was changed. */
  seen: z.object({ worth: z.number(), submittedAt: z.number() }),
});

export interface MarkState {
  points: number | null;
  comment: string;
  markerName: string;
  revision: number;
}

type MarkRow = Omit<MarkState, 'points'> & { credit: number | null };

const stateOf = ({ credit, comment, markerName, revision }: MarkRow, worth: number): MarkState => ({
  points: credit === null ? null : rounded(credit * worth),
  ...{ comment, markerName, revision },
});

/** All that the form for one answer needs. */
export function markableOf(work: ScoredWork, { question, awaitsMarking, isMarked, isGrading, points }: QuestionScore) {
  const mark = work.marks.get(question.id);
  return {
    attemptId: work.id,
    question: question.id,
    seen: { worth: question.points, submittedAt: work.submittedAt?.getTime() ?? 0 },
    mark: mark ? stateOf(mark, question.points) : null,
    /** What the key gives, if it is the key that stands. */
    byKey: awaitsMarking || isMarked || isGrading ? null : rounded(points),
  };
}

export type Markable = ReturnType<typeof markableOf>;

/** To the staff of another class there is no such attempt. */
export async function attemptIn({ class: { id: classId } }: StaffAccess, id: string): Promise<ScoredWork> {
  return found((await scoredWork({ id, assignment: { classId } }))[0], 'attempt');
}

export async function setMark(
  staff: StaffAccess,
  attemptId: string,
  questionId: string,
  { points, comment, revision, seen }: z.infer<typeof markSchema>,
): Promise<SaveReply<MarkState>> {
  const work = await attemptIn(staff, attemptId);
  refuseIfArchived(await loadAssignment(work.assignmentId));
  const scored = work.score.questions.find(({ question }) => question.id === questionId);
  const before = markableOf(work, found(scored, 'question'));
  const { worth } = before.seen;
  const reopened = new Refusal(409, 'This attempt has been reopened, so the answer may have changed. Reload the page.');
  if (!work.submittedAt)
    throw new Refusal(
      409,
      `This attempt ${work.state === 'lapsed' ? 'has lapsed' : 'is still running'}. Mark it once it is handed in.`,
    );
  if (seen.submittedAt !== before.seen.submittedAt) throw reopened;
  if (seen.worth !== worth) throw new Refusal(409, `This question is now out of ${worth}. Reload the page.`);
  if (points !== null && points > worth) throw new Refusal(400, `This question is out of ${worth}.`);

  const key = { attemptId, question: questionId };
  // Points that come back as they were shown keep their exact share.
  const kept = points === before.mark?.points ? work.marks.get(questionId)?.credit : undefined;
  const credit = kept ?? (points === null ? null : worth > 0 ? points / worth : 0);
  const mark = { credit, comment, markerId: staff.viewer.id, markerName: staff.viewer.name };
  const old = before.mark?.points ?? null;
  const was = old !== null ? `, which was ${old}` : before.byKey !== null ? `, where the key gave ${before.byKey}` : '';
  const gave = points === null ? `Took back the mark of ${old}.` : `Gave ${outOf(points, worth)}${was}.`;
  const what = [points !== old && gave, commentChange(before.mark, mark)].filter(Boolean).join(' ');
  const summary = `Attempt ${work.number}, “${excerpt(scored ? summaryOf(scored.question) : '', 50)}”: ${what || 'No change.'}`;

  const said = (state: Pick<MarkState, 'points' | 'comment'>) => [state.points, state.comment];
  const where = { attemptId_question: key };
  const save = { base: revision, content: said({ points, comment }) };
  const { reply, isWritten } = await saveRevision<MarkState>(save, {
    read: (tx) => tx.mark.findUnique({ where }).then((row) => row && stateOf(row, worth)),
    contentOf: said,
    async write(tx, revision) {
      await tx.mark.upsert({ where, create: { ...key, ...mark, revision }, update: { ...mark, revision } });
      // Until it is scored again it has no points, so the sweep mends a crash in between.
      const asMarked = { id: attemptId, submittedAt: work.submittedAt };
      if ((await tx.attempt.updateMany({ where: asMarked, data: { points: null } })).count === 0) throw reopened;
      await audit(tx, staff, { action: 'score.mark', summary, assignmentId: work.assignmentId, seatId: work.seatId });
    },
  });
  if (isWritten) await rescore([attemptId]);
  return reply;
}
