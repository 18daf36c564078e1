// The only ways in which a snapshot's content reaches a student. Fields are named one by one, so a new one is private.
import { highlighted } from '../../content/compile-quiz.ts';
import { drawPaper } from '../../quiz/paper.ts';
import { publicQuestion } from '../../quiz/public-question.ts';
import { type ReviewedQuestion, reviewQuestion } from '../../quiz/review.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import type { Released } from '../assignments/release.ts';
import { labIn, loadSnapshot, type Snapshot } from '../assignments/snapshots.ts';
import { withoutHiddenGoals } from '../grading/submissions.ts';
import type { Submission } from '../records.ts';
import type { Paper, ReviewItem, ShownLab } from './records.ts';
import { type AttemptWork, type QuestionScore, scoreAttempt } from './score.ts';

/** A snapshot of an assignment, which is what the addresses of its labs name. */
export interface Version {
  assignmentId: string;
  hash: string;
}

export function shownLab(
  { assignmentId, hash }: Version,
  snapshot: Snapshot,
  id: string,
  withSolution = false,
): ShownLab {
  const { version, outline, starter, hiddenGoals } = labIn(snapshot, id);
  const route = `/api/assignments/${assignmentId}/versions/${hash}/labs/${id}`;
  return {
    ...{ course: snapshot.course, version, outline, starter },
    hiddenGoalCount: hiddenGoals.length,
    moduleUrl: `${route}/module`,
    ...(withSolution && { solutionUrl: `${route}/solution` }),
  };
}

export async function shownPaper(version: Version, seed: number): Promise<Paper> {
  const snapshot = await loadSnapshot(version.hash);
  const drawn = drawPaper(snapshot.quiz, seed);
  const labs = drawn.flatMap((question) => (question.type === 'lab' ? question.lab : []));
  return {
    questions: await Promise.all(drawn.map((question) => highlighted(publicQuestion(question)))),
    labs: Object.fromEntries(labs.map((id) => [id, shownLab(version, snapshot, id)])),
  };
}

export interface Showing extends Released {
  /** Whether labs and their public goals come with the score, as they do unless they are part of a quiz. */
  labsWithScores: boolean;
  /** Labs whose hidden goals another assignment still depends on. */
  stillHidden?: Set<string>;
}

export const showsLabs = ({ scores, answers, solutions, labsWithScores }: Showing) =>
  answers || solutions || (scores && labsWithScores);

async function reviewed({ question, answer }: QuestionScore, { answers, solutions }: Showing) {
  if (!answers && !(solutions && question.type === 'open')) return undefined;
  const whole = reviewQuestion(question, answer, { solutions });
  const released: Partial<ReviewedQuestion> = answers ? whole : { answer: whole.answer, solution: whole.solution };
  return { ...released, question: await highlighted(whole.question) };
}

function submissionOf({ question, answer, labGrading }: QuestionScore, seed: number): Submission | null {
  if (labGrading) {
    const { id, time, files, status, grade } = labGrading;
    return { id, time, files, seed, status, grade };
  }
  if (answer === undefined) return null;
  return { id: question.id, time: 0, files: answer as SourceFiles, seed, status: 'grading', grade: null };
}

export async function shownReview(version: Version, work: AttemptWork, showing: Showing): Promise<ReviewItem[]> {
  const snapshot = await loadSnapshot(version.hash);
  const items = scoreAttempt(work, snapshot).questions.map(async (scored, index): Promise<ReviewItem> => {
    const { question, points, maxPoints, isGrading, awaitsMarking } = scored;
    const pending = isGrading ? 'grading' : awaitsMarking ? 'marking' : null;
    const score = { points, maxPoints, pending } as const;
    const comment = (showing.scores && work.marks.get(question.id)?.comment) || undefined;
    const item = { id: question.id, number: index + 1, comment };
    if (question.type !== 'lab') {
      // A question's own points would give its key away.
      const shownScore = showing.scores && showing.answers ? score : undefined;
      return { ...item, score: shownScore, reviewed: await reviewed(scored, showing) };
    }
    if (!showsLabs(showing)) return item;
    const shown = shownLab(version, snapshot, question.lab, showing.solutions);
    const submission = submissionOf(scored, work.seed);
    const isWhole = showing.answers && !showing.stillHidden?.has(question.lab);
    const partial =
      submission &&
      (showing.scores || showing.answers ? withoutHiddenGoals(submission) : { ...submission, grade: null });
    const lab = { prompt: question.prompt, shown, unshownGoals: isWhole ? 0 : shown.hiddenGoalCount };
    return {
      ...item,
      score: showing.scores ? score : undefined,
      lab: { ...lab, submission: isWhole ? submission : partial },
    };
  });
  return (await Promise.all(items)).filter(({ comment, reviewed, lab }) => comment || reviewed || lab);
}
