// The sample students do their work through the same functions as a browser, at times in the past.
import { readSampleAnswers } from '../../authoring/sample-answers.ts';
import { allLabFolders } from '../../content/assessments.ts';
import type { Course } from '../../content/course.ts';
import type { Answer } from '../../quiz/answer.ts';
import { shownAnswer } from '../../quiz/handles.ts';
import type { DrawnQuestion } from '../../quiz/paper.ts';
import { keyOf } from '../../quiz/review.ts';
import { found } from '../../words/refusal.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { later, MINUTE_MS } from '../assignments/terms.ts';
import { paperOf, saveAnswer, submitAttempt } from '../attempts/answers.ts';
import { startAttempt } from '../attempts/start.ts';
import { currentLab } from '../teaching/source.ts';
import type { Learner } from './cast.ts';
import type { SampleQuestion } from './questions.ts';

export const knows = ({ skill, luck }: Learner, what: string, hardness: number) =>
  luck(what) < 1 / (1 + Math.exp(7 * (hardness - skill)));

interface AttemptPlan {
  number?: number;
  from: Date;
  minutes: number;
  /** The share of the paper that is answered. Below 1, the attempt is left running. */
  progress?: number;
  answer(question: DrawnQuestion): Answer | undefined;
}

export async function sit(
  assignment: Assignment,
  learner: Learner,
  { number = 1, from, minutes, progress = 1, answer }: AttemptPlan,
) {
  const seed = Math.round(learner.luck(`${assignment.title} ${number}`) * 1000);
  const attempt = await startAttempt(assignment, learner.seat, { number, seed }, from);
  const paper = await paperOf(attempt);
  const answered = paper.slice(0, Math.floor(paper.length * progress));
  for (const [index, question] of answered.entries()) {
    const at = later(from, (minutes * MINUTE_MS * (index + 1)) / answered.length);
    await saveAnswer(attempt, question.id, { answer: answer(question), revision: number }, at);
  }
  if (progress === 1) await submitAttempt(attempt, later(from, minutes * MINUTE_MS));
  return attempt;
}

export const quizAnswers = (samples: SampleQuestion[], learner: Learner) => (drawn: DrawnQuestion) => {
  const { hardness, known, slips } = found(
    samples.find(({ question }) => question.id === drawn.id),
    'question',
  );
  const choices = knows(learner, drawn.id, hardness) ? (known ?? [keyOf(drawn)]) : slips;
  return shownAnswer(drawn, choices[Number(learner.seat.externalId) % choices.length] ?? '');
};

/** A lab, with the right answers and known mistakes that its author keeps beside it. */
export async function sampleAnswers(course: Course, id: string) {
  const lab = await currentLab(course, id);
  const { outline, starter, solution } = lab;
  const { samples } = await readSampleAnswers(
    found(
      allLabFolders(course).find((folder) => folder.id === id),
      'lab',
    ).dir,
  );
  const filesOf = (passes: boolean) =>
    samples.filter(({ misses }) => passes === (misses.length === 0)).map(({ files }) => ({ ...starter, ...files }));
  return { id, lab, title: outline.title, right: [solution, ...filesOf(true)], wrong: [starter, ...filesOf(false)] };
}

/** A lesson's first lab. */
export const sampleLab = (course: Course, lessonId: string) =>
  sampleAnswers(course, found(course.lessons.find(({ id }) => id === lessonId)?.labIds[0], `lab in ${lessonId}`));

export type SampleLab = Awaited<ReturnType<typeof sampleLab>>;
