// A lesson's practice question, asked again outside its lesson.
import { compileQuestion } from '../../content/compile-quiz.ts';
import type { Lesson } from '../../content/course.ts';
import { renderQuestion, renderVerdict } from '../../content/question-text/render.ts';
import type { Answer, Verdict } from '../../quiz/answer.ts';
import { shownVerdict } from '../../quiz/handles.ts';
import { hash } from '../../quiz/hash.ts';
import { type DrawnQuestion, drawQuestion } from '../../quiz/paper.ts';
import { publicQuestion } from '../../quiz/public-question.ts';
import type { Question } from '../../quiz/schema.ts';
import { judgeSelfCheck } from '../../quiz/self-check.ts';
import { questionFingerprints } from '../keys/fingerprints.ts';
import { heldSelfChecks } from '../keys/keys.ts';
import type { Viewer } from '../records.ts';
import type { AskedQuestion } from './records.ts';

/** Enough that remembering the lesson's own answer does not do. Each variant of a predict question has to be run. */
const VARIANTS = 3;

export interface PracticeQuestion {
  /** `quiz/question` */
  path: string;
  quiz: string;
  lesson: Lesson;
  written: Question;
}

export interface DrawnPractice extends PracticeQuestion {
  drawn: DrawnQuestion;
  version: string;
}

/** A lesson knows nothing of the course's assessments, so none of their questions can be among these. */
export function practiceQuestions(lessons: Lesson[]): PracticeQuestion[] {
  return lessons.flatMap((lesson) => {
    const quiz = lesson.quiz?.value;
    if (!quiz) return [];
    return quiz.questions
      .filter(({ type }) => type !== 'lab')
      .map((written) => ({ path: `${quiz.id}/${written.id}`, quiz: quiz.id, lesson, written }));
  });
}

/** Tests and the review show what a self-check shows, a verdict and never a key, so the same rule holds them back. */
export async function heldFrom(viewer: Viewer | null): Promise<(question: PracticeQuestion) => boolean> {
  const isHeld = await heldSelfChecks(viewer);
  return ({ written }) => isHeld(questionFingerprints(written));
}

/** With the values and the order of options that the seed gives. Undefined if it is a broken one. */
export async function drawPractice(question: PracticeQuestion, seed: number): Promise<DrawnPractice | undefined> {
  const compiled = await compileQuestion(question.written, { variants: VARIANTS });
  if (!('type' in compiled)) return undefined;
  const drawn = drawQuestion(compiled, seed);
  return { ...question, drawn, version: hash(JSON.stringify([question.path, publicQuestion(drawn)])).toString(36) };
}

export async function asAsked({ path, version, drawn, lesson }: DrawnPractice): Promise<AskedQuestion> {
  const question = await renderQuestion(publicQuestion(drawn));
  return { path, version, question, lesson: { title: lesson.title, href: lesson.href } };
}

/** For a page, of an answer under the author's ids. */
export async function verdictOn({ drawn }: DrawnPractice, answer: Answer): Promise<Verdict | { malformed: string }> {
  const judged = judgeSelfCheck(drawn, answer);
  return 'malformed' in judged ? judged : renderVerdict(drawn, shownVerdict(drawn, judged));
}
