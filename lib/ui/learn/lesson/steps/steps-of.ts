import type { Course, Lesson } from '../../../../content/course.ts';
import { findLab } from '../../../../content/find-lab.ts';
import type { CompiledLesson } from '../../../../content/mdx/compile.ts';
import type { StepView } from './step-view.ts';

export const placesQuiz = ({ references }: CompiledLesson) => references.some(({ kind }) => kind === 'quiz');

/** A quiz that the lesson does not place is its last step. A page for looking things up has no steps. */
export async function stepsOf(course: Course, lesson: Lesson, compiled: CompiledLesson): Promise<StepView[]> {
  if (lesson.reference) return [];
  const quiz = { anchor: 'quiz', title: lesson.quiz?.value?.title ?? 'Questions' };
  const steps = compiled.steps.map(async ({ anchor, title, lab }) => {
    if (!lab) return anchor === quiz.anchor ? quiz : { anchor, title };
    return { anchor, title: `Lab: ${(await findLab(course, lab))?.value?.outline.title ?? lab}` };
  });
  return [...(await Promise.all(steps)), ...(lesson.quiz && !placesQuiz(compiled) ? [quiz] : [])];
}
