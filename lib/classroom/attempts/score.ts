// Keys are applied here, to answers that were stored raw. Pure, so that a regrade can be previewed.
import type { Grade } from '../../grader/report.ts';
import { type Answer, isBlank } from '../../quiz/answer.ts';
import { type DrawnQuestion, drawPaper } from '../../quiz/paper.ts';
import { labCredit, type Points, pointsFor, scoreAnswer } from '../../quiz/points.ts';
import type { Snapshot } from '../assignments/snapshots.ts';
import type { Submission } from '../records.ts';
import type { AttemptState } from './states.ts';

/** The server's grading of the files that stand as a lab question's answer, under one version of the lab. */
export interface LabGrading extends Submission {
  question: string;
  labVersion: string | null;
}

/** All that an attempt's score follows from, but for the snapshot. */
export interface AttemptWork {
  seed: number;
  state?: AttemptState;
  /** By question. A lab's answer is its files. */
  answers: Map<string, Answer>;
  marks: Map<string, { credit: number | null; comment: string }>;
  labGradings: LabGrading[];
}

export interface QuestionScore extends Points {
  question: DrawnQuestion;
  answer: Answer | undefined;
  /** A lab that the server has yet to grade. Its points are 0 until then. */
  isGrading: boolean;
  /** Whether staff gave the points, in place of the key. */
  isMarked: boolean;
  labGrading?: LabGrading;
}

export interface AttemptScore {
  questions: QuestionScore[];
  /** Before any late penalty. Null while a lab is being graded. */
  points: number | null;
  maxPoints: number;
  unmarked: number;
}

const isSound = (grade: Grade | null | undefined): grade is Grade => grade?.labFault === null;

function scoreQuestion(question: DrawnQuestion, work: AttemptWork, { labs, byCompletion }: Snapshot): QuestionScore {
  const answer = work.answers.get(question.id);
  const version = question.type === 'lab' ? labs[question.lab]?.version : undefined;
  // A lab is there only if it was passed, in whichever version the lesson had.
  const isInLesson = work.state === 'inLesson';
  const labGrading = work.labGradings.find(
    (one) => one.question === question.id && (isInLesson || one.labVersion === version),
  );
  const credit = work.marks.get(question.id)?.credit ?? null;
  const about = { question, answer, labGrading, isGrading: false, isMarked: credit !== null };
  if (credit !== null) return { ...about, ...pointsFor(question, credit) };
  if (isInLesson || (byCompletion && question.type !== 'lab'))
    return { ...about, ...pointsFor(question, isBlank(answer) ? 0 : 1) };
  if (question.type !== 'lab') return { ...about, ...scoreAnswer(question, answer) };
  if (isSound(labGrading?.grade)) return { ...about, ...pointsFor(question, labCredit(question, labGrading.grade)) };
  const unscored = { ...about, ...pointsFor(question, 0) };
  if (answer === undefined || question.dropped) return unscored;
  // A fault in the lab is never the student's zero. It waits for a mark, or for a mended lab.
  return labGrading?.status === 'faulted' ? { ...unscored, awaitsMarking: true } : { ...unscored, isGrading: true };
}

const sum = (values: number[]) => Number(values.reduce((total, value) => total + value, 0).toFixed(9));

/** `snapshot` is the one shown, or a correction of it, which draws the same paper. */
export function scoreAttempt(work: AttemptWork, snapshot: Snapshot): AttemptScore {
  const questions = drawPaper(snapshot.quiz, work.seed).map((question) => scoreQuestion(question, work, snapshot));
  return {
    questions,
    points: questions.some(({ isGrading }) => isGrading) ? null : sum(questions.map(({ points }) => points)),
    maxPoints: sum(questions.map(({ maxPoints }) => maxPoints)),
    unmarked: questions.filter(({ awaitsMarking }) => awaitsMarking).length,
  };
}
