// Every quiz that an instructor can set for a class. Callers must have checked that the user teaches.

import { allLabFolders, allQuizzes } from '../../content/assessments.ts';
import { lineageOf } from '../../content/catalog.ts';
import { compileQuiz } from '../../content/compile-quiz.ts';
import type { Course } from '../../content/course.ts';
import { drillQuizzes } from '../../content/drills.ts';
import type { CompiledQuiz } from '../../quiz/paper.ts';
import { fillPlan, type Plan, planFaults } from '../../quiz/plan.ts';
import { paperSize } from '../../quiz/pools.ts';
import type { QuizDefinition } from '../../quiz/schema.ts';
import { found, Refusal } from '../../words/refusal.ts';
import type { Source } from '../assignments/source-schema.ts';
import { listQuizzes, ownQuiz } from './quizzes.ts';
import { sourcesFor } from './sources.ts';

type QuizSource = Omit<Extract<Source, { kind: 'quiz' }>, 'kind'>;

export interface AssignableQuiz extends QuizSource {
  title: string;
  /** Of one student's paper. */
  count: number;
  points: number;
  /** Whether a student could look up any of its answers. */
  hasPublicAnswers: boolean;
  /** The time limit that its author suggests. */
  minutes?: number;
  /** Why it cannot be assigned yet. */
  fault?: string;
}

export async function builtQuizzes(ownerId: string, course: Course, builtFor = [course.id]): Promise<AssignableQuiz[]> {
  const plans = (await Promise.all(builtFor.map((id) => listQuizzes(ownerId, id)))).flat();
  if (plans.length === 0) return [];
  const sources = await sourcesFor(
    ownerId,
    course,
    plans.flatMap(({ plan }) => plan.items),
  );
  return plans.map(({ id, title, plan }) => ({
    from: 'bank' as const,
    id,
    title,
    ...paperSize(fillPlan(title, plan, sources)),
    hasPublicAnswers: plan.items.some((item) => sources(item)?.isPublic),
    fault: planFaults(plan, sources)[0],
  }));
}

const labIdsOf = (course: Course) => allLabFolders(course).map(({ id }) => id);

function labFault({ questions }: QuizDefinition, labs: string[]): string | undefined {
  for (const question of questions) {
    if (question.type !== 'lab' || labs.includes(question.lab)) continue;
    return `The question "${question.id}" needs the lab "${question.lab}", which this course lacks.`;
  }
  return undefined;
}

/** The instructor's own, with those built for the course's original, and then the course's. */
export async function assignableQuizzes(ownerId: string, course: Course): Promise<AssignableQuiz[]> {
  const sources = await sourcesFor(ownerId, course, []);
  const labs = labIdsOf(course);
  const shared = allQuizzes(course).map(({ kind, quiz, name }) => ({
    from: kind,
    id: quiz.id,
    title: name,
    minutes: quiz.minutes,
    ...paperSize(quiz),
    hasPublicAnswers: quiz.questions.some(({ id }) => sources({ quiz: quiz.id, question: id })?.isPublic),
    fault: labFault(quiz, labs),
  }));
  const drills = drillQuizzes(course).map((quiz) => ({
    from: 'drills' as const,
    id: quiz.id,
    title: quiz.title,
    ...paperSize(quiz),
    hasPublicAnswers: true,
  }));
  return [...(await builtQuizzes(ownerId, course, lineageOf(course.id))), ...shared, ...drills];
}

/** Plays a quiz's predict questions and looks for its labs, or refuses it with the reason. */
export async function compileForCourse(course: Course, quiz: QuizDefinition): Promise<CompiledQuiz> {
  const fault = labFault(quiz, labIdsOf(course));
  if (fault) throw new Refusal(409, fault);
  const { value, problems } = await compileQuiz(quiz);
  if (!value) throw new Refusal(409, problems.map(({ message }) => message).join(' '));
  return value;
}

export async function planToQuiz(ownerId: string, course: Course, title: string, plan: Plan): Promise<QuizDefinition> {
  const sources = await sourcesFor(ownerId, course, plan.items);
  const faults = planFaults(plan, sources);
  if (faults.length > 0) throw new Refusal(409, faults.join(' '));
  return fillPlan(title, plan, sources);
}

/** The quiz as it is now, self-contained and ready to snapshot. Refuses with 404 or 409. */
export async function resolveQuiz(ownerId: string, course: Course, { from, id }: QuizSource): Promise<CompiledQuiz> {
  if (from === 'drills') {
    const drawn = drillQuizzes(course).find((quiz) => quiz.id === id);
    return compileForCourse(course, found(drawn, 'quiz'));
  }
  if (from !== 'bank') {
    const listed = allQuizzes(course).find(({ kind, quiz }) => kind === from && quiz.id === id);
    return compileForCourse(course, found(listed, 'quiz').quiz);
  }
  const { title, plan, course: builtFor } = await ownQuiz(ownerId, id);
  if (!lineageOf(course.id).includes(builtFor)) throw new Refusal(404, 'That quiz was built for another course.');
  return compileForCourse(course, await planToQuiz(ownerId, course, title, plan));
}
