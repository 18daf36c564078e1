import type { Progress } from '../../../classroom/records.ts';
import type { Course, Lesson } from '../../../content/course.ts';

/** A lesson as a browser may know it. `path`, `labs` and `questions` are keys into a `Progress`. */
export interface LessonView {
  path: string;
  href: string;
  title: string;
  summary: string;
  minutes: number;
  /** For looking things up, so it does not count towards finishing the course. */
  isReference: boolean;
  labs: string[];
  questions: string[];
}

export interface CourseView {
  href: string;
  title: string;
  summary: string;
  modules: { title: string; summary: string; lessons: LessonView[] }[];
}

export function courseView({ id, href, title, summary, modules }: Course): CourseView {
  const lessonView = ({ quiz, ...lesson }: Lesson): LessonView => ({
    path: `${id}/${lesson.id}`,
    href: lesson.href,
    title: lesson.title,
    summary: lesson.summary,
    minutes: lesson.readingMinutes,
    isReference: lesson.reference ?? false,
    labs: lesson.labIds.map((lab) => `${id}/${lab}`),
    questions:
      quiz?.value?.questions
        .filter(({ type }) => type !== 'lab')
        .map((question) => `${id}/${quiz.value?.id}/${question.id}`) ?? [],
  });
  return {
    href,
    title,
    summary,
    modules: modules.map((module) => ({ ...module, lessons: module.lessons.map(lessonView) })),
  };
}

export const lessonsOf = (course: CourseView) => course.modules.flatMap((module) => module.lessons);

/** How far a student is. `next` is the lesson last opened or, if that is complete, the next one that is not. */
export function standing(course: CourseView, progress: Progress) {
  const lessons = lessonsOf(course).filter(({ isReference }) => !isReference);
  const visitedAt = lessons.map(({ path }) => progress.lessons[path]?.visitedAt ?? 0);
  const lastVisit = Math.max(0, ...visitedAt);
  const from = visitedAt.indexOf(lastVisit);
  const remaining = [...lessons.slice(from), ...lessons.slice(0, from)].filter(
    ({ path }) => !progress.lessons[path]?.completed,
  );
  return { lastVisit, next: remaining[0], completed: lessons.length - remaining.length, total: lessons.length };
}
