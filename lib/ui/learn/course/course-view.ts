import type { Course, Lesson } from '../../../content/course.ts';
import { timeOf } from '../../../content/lesson-time.ts';
import { type TestView, testView } from './test-view.ts';

/** A lesson as a browser may know it. `path`, `labs` and `questions` are keys into a `Progress`. */
export interface LessonView {
  path: string;
  href: string;
  title: string;
  summary: string;
  minutes: number;
  /** For looking things up, so it does not count towards finishing the course. */
  isReference: boolean;
  /** In a module that is not needed to finish the course. */
  isOptional: boolean;
  labs: string[];
  questions: string[];
}

export interface RouteView {
  id: string;
  title: string;
  summary: string;
  /** Those of its lessons, in its own order. */
  paths: string[];
}

export interface CourseView {
  id: string;
  href: string;
  title: string;
  summary: string;
  modules: { title: string; summary: string; optional: boolean; lessons: LessonView[]; test?: TestView }[];
  routes: RouteView[];
}

export function courseView({ id, href, title, summary, modules, routes, lessons }: Course): CourseView {
  const lessonView = (lesson: Lesson, isOptional: boolean): LessonView => ({
    path: `${id}/${lesson.id}`,
    href: lesson.href,
    title: lesson.title,
    summary: lesson.summary,
    minutes: timeOf(lesson).total,
    isReference: lesson.reference ?? false,
    isOptional,
    labs: lesson.labIds.map((lab) => `${id}/${lab}`),
    questions:
      lesson.quiz?.value?.questions
        .filter(({ type }) => type !== 'lab')
        .map((question) => `${id}/${lesson.quiz?.value?.id}/${question.id}`) ?? [],
  });
  const pathsOf = (ids: string[]) =>
    ids.flatMap((each) => (lessons.some((one) => one.id === each) ? `${id}/${each}` : []));
  return {
    id,
    href,
    title,
    summary,
    modules: modules.map((module) => ({
      ...module,
      test: testView({ id, href }, module.lessons),
      lessons: module.lessons.map((lesson) => lessonView(lesson, module.optional)),
    })),
    routes: routes
      .map(({ lessonIds, ...route }) => ({ ...route, paths: pathsOf(lessonIds) }))
      .filter(({ paths }) => paths.length > 0),
  };
}

export const lessonsOf = (course: CourseView) => course.modules.flatMap((module) => module.lessons);
