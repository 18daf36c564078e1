// The only ways in which a snapshot's content reaches a student. Fields are named one by one, so a new one is private.
import { renderQuestion, renderReview, renderText } from '../../content/question-text/render.ts';
import { findPika } from '../../hosts/node/pika.ts';
import { handedIn, languageIn } from '../../quiz/lab-answer.ts';
import { drawPaper } from '../../quiz/paper.ts';
import { publicQuestion } from '../../quiz/public-question.ts';
import { type ReviewedQuestion, reviewQuestion } from '../../quiz/review.ts';
import type { Language } from '../../sandbox/source.ts';
import { labIn, loadSnapshot, type Snapshot } from '../assignments/snapshots.ts';
import type { Paper, ReviewItem, ShownLab } from '../attempts/records.ts';
import { type AttemptWork, type QuestionScore, scoreAttempt } from '../attempts/score.ts';
import { withoutHiddenGoals } from '../grading/submissions.ts';
import type { Submission } from '../records.ts';
import type { Held } from './keys.ts';
import type { Released } from './release.ts';

/** A snapshot of an assignment, which is what the addresses of its labs name. */
export interface Version {
  assignmentId: string;
  hash: string;
}

export function shownLab(
  { assignmentId, hash }: Version,
  snapshot: Snapshot,
  id: string,
  wanted: Language = 'javascript',
  withSolution = false,
): ShownLab {
  const lab = labIn(snapshot, id);
  const { version, hiddenGoals } = lab;
  const language = lab.python ? wanted : 'javascript';
  const { outline, starter } = (language === 'python' && lab.python) || lab;
  const route = `/api/assignments/${assignmentId}/versions/${hash}/labs/${id}`;
  return {
    ...{ course: snapshot.course, version, outline, starter, language },
    hiddenGoalCount: hiddenGoals.length,
    moduleUrl: `${route}/module`,
    ...(withSolution && { solutionUrl: `${route}/solution${language === 'python' ? '?language=python' : ''}` }),
  };
}

async function inEachLanguage(version: Version, snapshot: Snapshot, id: string): Promise<ShownLab> {
  const { python } = labIn(snapshot, id);
  const offered = python && { outline: python.outline, starter: python.starter, isOff: 'off' in (await findPika()) };
  return { ...shownLab(version, snapshot, id), ...(offered && { python: offered }) };
}

export async function shownPaper(version: Version, seed: number): Promise<Paper> {
  const snapshot = await loadSnapshot(version.hash);
  const drawn = drawPaper(snapshot.quiz, seed);
  const labs = drawn.flatMap((question) => (question.type === 'lab' ? question.lab : []));
  return {
    questions: await Promise.all(drawn.map((question) => renderQuestion(publicQuestion(question)))),
    labs: Object.fromEntries(
      await Promise.all(labs.map(async (id) => [id, await inEachLanguage(version, snapshot, id)])),
    ),
  };
}

export interface Showing extends Released {
  /** Whether labs and their public goals come with the score, as they do unless they are part of a quiz. */
  labsWithScores: boolean;
  /** By question id: what other assignments still hold. */
  held?: Map<string, Held>;
}

export const showsLabs = ({ scores, answers, solutions, labsWithScores }: Showing) =>
  answers || solutions || (scores && labsWithScores);

/** A comment comes with its question and the student's answer, which give nothing away. */
async function reviewed({ question, answer }: QuestionScore, { answers, solutions }: Released, hasComment: boolean) {
  if (!answers && !(solutions && question.type === 'open') && !hasComment) return undefined;
  const whole = reviewQuestion(question, answer, { solutions });
  const released: Partial<ReviewedQuestion> = answers ? whole : { answer: whole.answer, solution: whole.solution };
  return renderReview({ ...released, question: whole.question });
}

function submissionOf({ question, answer, labGrading }: QuestionScore, seed: number): Submission | null {
  if (labGrading) {
    const { id, time, files, language, status, grade } = labGrading;
    return { id, time, files, language, seed: labGrading.seed, status, grade };
  }
  if (answer === undefined) return null;
  return { id: question.id, time: 0, ...handedIn(answer), seed, status: 'grading', grade: null };
}

export async function shownReview(version: Version, work: AttemptWork, showing: Showing): Promise<ReviewItem[]> {
  const snapshot = await loadSnapshot(version.hash);
  const items = scoreAttempt(work, snapshot).questions.map(async (scored, index): Promise<ReviewItem> => {
    const { question, points, maxPoints, isGrading, awaitsMarking } = scored;
    const pending = isGrading ? 'grading' : awaitsMarking ? 'marking' : null;
    const score = { points, maxPoints, pending } as const;
    const comment = (showing.scores && work.marks.get(question.id)?.comment) || undefined;
    const held = showing.held?.get(question.id);
    const [answers, solutions] = [showing.answers && !held?.answers, showing.solutions && !held?.solutions];
    const hasSolution = question.type === 'open' || question.type === 'lab';
    const isHeld = answers !== showing.answers || (hasSolution && solutions !== showing.solutions);
    const item = { id: question.id, number: index + 1, comment, ...(isHeld && { isHeld }) };
    if (question.type !== 'lab') {
      // A question's own points would give its key away, and so might what staff said of it.
      const said = held?.answers ? undefined : comment;
      return {
        ...item,
        ...(said !== comment && { comment: said, isHeld: true }),
        score: showing.scores && answers ? score : undefined,
        reviewed: await reviewed(scored, { ...showing, answers, solutions }, said !== undefined),
      };
    }
    if (!showsLabs(showing)) {
      return { ...item, reviewed: comment ? { question: await renderQuestion(publicQuestion(question)) } : undefined };
    }
    const shown = shownLab(version, snapshot, question.lab, languageIn(scored.answer), solutions);
    const submission = submissionOf(scored, work.seed);
    const partial =
      submission &&
      (showing.scores || showing.answers ? withoutHiddenGoals(submission) : { ...submission, grade: null });
    const lab = {
      prompt: await renderText(question, question.prompt),
      shown,
      unshownGoals: answers ? 0 : shown.hiddenGoalCount,
    };
    return {
      ...item,
      score: showing.scores ? score : undefined,
      lab: { ...lab, submission: answers ? submission : partial },
    };
  });
  return (await Promise.all(items)).filter(({ isHeld, reviewed, lab }) => isHeld || reviewed || lab);
}
