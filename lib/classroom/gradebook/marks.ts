// What staff say of one answer: its points, in place of the key's, and a comment.
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { rescore } from '../attempts/rescore.ts';
import type { QuestionScore } from '../attempts/score.ts';
import type { StaffAccess } from '../classes/access.ts';
import { audit } from '../classes/audit.ts';
import { found, Refusal } from '../refusal.ts';
import { commentChange, commentSchema, revisionSchema, type Saved, writeIfUnchanged } from './revisions.ts';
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
): Promise<Saved<MarkState>> {
  const work = await attemptIn(staff, attemptId);
  const scored = work.score.questions.find(({ question }) => question.id === questionId);
  const before = markableOf(work, found(scored, 'question'));
  const { worth } = before.seen;
  const reopened = new Refusal(409, 'This attempt has been reopened, so the answer may have changed. Reload the page.');
  if (!work.submittedAt) throw new Refusal(409, 'This attempt is still running. Mark it once it is handed in.');
  if (seen.submittedAt !== before.seen.submittedAt) throw reopened;
  if (seen.worth !== worth) throw new Refusal(409, `This question is now out of ${worth}. Reload the page.`);
  if (points !== null && points > worth) throw new Refusal(400, `This question is out of ${worth}.`);

  const key = { attemptId, question: questionId };
  // Points that come back as they were shown keep their exact share.
  const kept = points === before.mark?.points ? work.marks.get(questionId)?.credit : undefined;
  const credit = kept ?? (points === null ? null : worth > 0 ? points / worth : 0);
  const mark = { credit, comment, markerName: staff.viewer.name, revision: revision + 1 };
  const old = before.mark?.points ?? null;
  const was = old !== null ? `, which was ${old}` : before.byKey !== null ? `, where the key gave ${before.byKey}` : '';
  const gave = points === null ? `Took back the mark of ${old}.` : `Gave ${outOf(points, worth)}${was}.`;
  const what = [points !== old && gave, commentChange(before.mark, mark)].filter(Boolean).join(' ');
  const summary = `Attempt ${work.number}, “${excerpt(scored?.question.prompt ?? '', 50)}”: ${what || 'No change.'}`;

  const isSaved = await writeIfUnchanged(revision, {
    create: (tx) => tx.mark.create({ data: { ...key, ...mark } }),
    update: (tx) => tx.mark.updateMany({ where: { ...key, revision }, data: mark }),
    async afterwards(tx) {
      // Until it is scored again it has no points, so the sweep mends a crash in between.
      const where = { id: attemptId, submittedAt: work.submittedAt };
      if ((await tx.attempt.updateMany({ where, data: { points: null } })).count === 0) throw reopened;
      await audit(tx, staff, { action: 'score.mark', summary, assignmentId: work.assignmentId, seatId: work.seatId });
    },
  });
  if (isSaved) await rescore([attemptId]);
  const current = isSaved ? mark : await (await database()).mark.findUnique({ where: { attemptId_question: key } });
  return { saved: isSaved, current: current && stateOf(current, worth) };
}
