import type { Course, Lesson } from '../../../content/course.ts';
import { testableCount, testedLessons } from '../../../content/module-work.ts';
import { passMark, testLength } from '../../../quiz/module-test.ts';

/** A module's test as a browser may know it. `lessons` are keys into a `Progress`. */
export interface TestView {
  href: string;
  lessons: string[];
  questions: number;
  passMark: number;
}

type CourseName = Pick<Course, 'id' | 'href'>;

/** Any lesson of the module leads to its test, since a module has no id. */
export const testHref = ({ href }: CourseName, lessonId: string) => `${href}/~tests/${lessonId}`;

/** Undefined if a module with these lessons has no test. */
export function testView(course: CourseName, moduleLessons: Lesson[]): TestView | undefined {
  const lessons = testedLessons(moduleLessons);
  if (!lessons[0]) return undefined;
  const questions = testLength(lessons.map(testableCount));
  return {
    href: testHref(course, lessons[0].id),
    lessons: lessons.map(({ id }) => `${course.id}/${id}`),
    questions,
    passMark: passMark(questions),
  };
}
