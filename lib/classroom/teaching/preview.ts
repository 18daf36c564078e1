// "View as student". It is graded as an attempt is, and nothing is stored.
import { z } from 'zod';
import { graderPool } from '../../hosts/pool/grader-pool.ts';
import { handedIn } from '../../quiz/lab-answer.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { labIn, loadSnapshot, thawLab } from '../assignments/snapshots.ts';
import { answerToStore, paperOf } from '../attempts/answers.ts';
import { type AttemptWork, scoreAttempt } from '../attempts/score.ts';
import { heldElsewhere } from '../keys/keys.ts';
import { shownReview } from '../keys/shown.ts';

export const previewSchema = z.object({
  version: z.string(),
  seed: z
    .int()
    .min(0)
    .max(2 ** 31),
  answers: z.record(z.string(), z.unknown()),
});

export type PreviewResult = Awaited<ReturnType<typeof gradePreview>>;

export async function gradePreview(
  viewer: { id: string },
  assignment: Assignment,
  { version, seed, answers }: z.infer<typeof previewSchema>,
) {
  if (version !== assignment.snapshot) throw new Refusal(409, 'This assignment has just changed. Reload the page.');
  const snapshot = await loadSnapshot(version);
  const work: AttemptWork = { seed, answers: new Map(), marks: new Map(), labGradings: [] };
  for (const question of await paperOf({ shownSnapshot: version, seed })) {
    if (!Object.hasOwn(answers, question.id)) continue;
    const answer = answerToStore(question, answers[question.id], snapshot);
    work.answers.set(question.id, answer);
    if (question.type !== 'lab') continue;
    const [lab, code] = [labIn(snapshot, question.lab), handedIn(answer)];
    const grade = await graderPool()
      .grade({ lab: await thawLab(lab), ...code, seed })
      .catch((error) => {
        // The pool may come from another bundle, with a class of its own.
        throw error.name === 'Refusal' ? new Refusal(409, error.message) : error;
      });
    const status = grade.labFault === null ? 'graded' : 'faulted';
    const submission = { id: question.id, time: Date.now(), ...code, seed, status, grade } as const;
    work.labGradings.push({ ...submission, question: question.id, labVersion: lab.version });
  }
  const { points, maxPoints, unmarked } = scoreAttempt(work, snapshot);
  const held = await heldElsewhere(viewer.id, assignment.id, snapshot);
  const everything = { scores: true, answers: true, solutions: true, labsWithScores: true, held };
  const items = await shownReview({ assignmentId: assignment.id, hash: version }, work, everything);
  return { score: { points, maxPoints, unmarked }, items };
}
