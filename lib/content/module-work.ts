// What a reader has to pass in a module.
import { isTestable } from '../quiz/module-test.ts';
import type { Lesson } from './course.ts';

export const testableCount = ({ quiz }: Lesson) => quiz?.value?.questions.filter(isTestable).length ?? 0;

/** Those of a module's lessons from which its test is drawn. With none, it has no test. */
export const testedLessons = (lessons: Lesson[]) =>
  lessons.filter((lesson) => !lesson.reference && testableCount(lesson) > 0);

export const labsToPass = (lessons: Lesson[]) => [
  ...new Set(lessons.flatMap(({ reference, labIds }) => (reference ? [] : labIds))),
];
