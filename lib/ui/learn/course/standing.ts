// Where a reader is in a course, on the route that they chose or else on the whole of it.
import type { Progress } from '../../../classroom/records.ts';
import { type CourseView, type LessonView, lessonsOf, type RouteView } from './course-view.ts';

function lessonsOn(course: CourseView, route?: RouteView): LessonView[] {
  const all = lessonsOf(course);
  return route ? route.paths.flatMap((each) => all.filter(({ path }) => path === each)) : all;
}

/** Those that it takes to finish. A route needs all that it lists, optional or not. */
export const neededLessons = (course: CourseView, route?: RouteView) =>
  lessonsOn(course, route).filter(({ isReference, isOptional }) => !isReference && (route || !isOptional));

export const minutesOf = (lessons: LessonView[]) => lessons.reduce((sum, { minutes }) => sum + minutes, 0);

export const isOffRoute = (path: string, route?: RouteView) => route !== undefined && !route.paths.includes(path);

/** How far a student is. `next` is the needed lesson last opened or, if that is complete, the next one that is not. */
export function standing(course: CourseView, progress: Progress, route?: RouteView) {
  const lessons = neededLessons(course, route);
  const visitedAt = lessons.map(({ path }) => progress.lessons[path]?.visitedAt ?? 0);
  const lastVisit = Math.max(0, ...visitedAt);
  const from = visitedAt.indexOf(lastVisit);
  const remaining = [...lessons.slice(from), ...lessons.slice(0, from)].filter(
    ({ path }) => !progress.lessons[path]?.completed,
  );
  const completed = lessons.length - remaining.length;
  return { lastVisit, next: remaining[0], completed, total: lessons.length };
}

/** The first lesson that is needed in a module after this one. */
export function lessonAfterModule(course: CourseView, index: number, route?: RouteView): LessonView | undefined {
  const later = course.modules.slice(index + 1).flatMap(({ lessons }) => lessons);
  return neededLessons(course, route).find((lesson) => later.includes(lesson));
}

/** From a lesson that is off the route, both lead back to it. */
export function neighboursOf(course: CourseView, current: string, route?: RouteView) {
  const lessons = isOffRoute(current, route)
    ? lessonsOf(course).filter(({ path }) => path === current || !isOffRoute(path, route))
    : lessonsOn(course, route);
  const at = lessons.findIndex(({ path }) => path === current);
  return { previous: lessons[at - 1], next: lessons[at + 1] };
}
