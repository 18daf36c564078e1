// An assignment's attempts with each answer scored, for the pages that go question by question.
import type { Prisma } from '../../db/generated/client.ts';
import { type CompiledQuestion, drawExample } from '../../quiz/paper.ts';
import { summaryOf } from '../../quiz/text.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { goalsOf, labIn, loadSnapshot, type Snapshot } from '../assignments/snapshots.ts';
import { type AttemptScore, scoreAttempt } from '../attempts/score.ts';
import { mapWork, type Work } from '../attempts/work.ts';

export type ScoredWork = Work & { score: AttemptScore; snapshot: Snapshot };

export function scoredWork(where: Prisma.AttemptWhereInput): Promise<ScoredWork[]> {
  return mapWork(where, async (work) => {
    const snapshot = await loadSnapshot(work.gradedSnapshot);
    return { ...work, snapshot, score: scoreAttempt(work, snapshot) };
  });
}

export const handedIn = ({ id }: Assignment) =>
  scoredWork({ assignmentId: id }).then((all) => all.filter(({ submittedAt }) => submittedAt));

export interface NumberedQuestion {
  /** In the quiz as it was written, whatever order a student had. */
  number: number;
  question: CompiledQuestion;
  snapshot: Snapshot;
}

/** The assignment's questions, and after them any that only an older version has. */
export async function questionsOf(
  assignment: Assignment,
  work: Pick<ScoredWork, 'snapshot'>[],
): Promise<NumberedQuestion[]> {
  const found = new Map<string, NumberedQuestion>();
  for (const snapshot of new Set([await loadSnapshot(assignment.snapshot), ...work.map((each) => each.snapshot)])) {
    for (const question of snapshot.quiz.questions) {
      if (!found.has(question.id)) found.set(question.id, { number: found.size + 1, question, snapshot });
    }
  }
  return [...found.values()];
}

/** What to call a question in a list. A lab's prompt is often the same as every other's. */
export const headlineOf = (snapshot: Snapshot, question: CompiledQuestion) =>
  question.type === 'lab' ? `Lab: ${labIn(snapshot, question.lab).outline.title}` : summaryOf(drawExample(question));

/** None, unless it is a lab question. */
export const goalsFor = (snapshot: Snapshot, question: CompiledQuestion) =>
  question.type === 'lab' ? goalsOf(labIn(snapshot, question.lab)) : [];

export type Goal = ReturnType<typeof goalsOf>[number];
