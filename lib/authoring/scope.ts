import { dirname, join, sep } from 'node:path';
import { allLabFolders, allQuizzes } from '../content/assessments.ts';
import { courseDirsIn } from '../content/catalog.ts';
import { type Course, type Lesson, readCourse } from '../content/course.ts';
import { statOf } from '../content/files.ts';
import { isLabFolder } from '../content/labs/lab-files.ts';
import type { Quiz } from '../content/quiz-file.ts';
import { Refusal } from '../words/refusal.ts';

/** What a folder holds, and the courses that it holds or lies in. */
export interface Scope {
  dir: string;
  courses: Course[];
  lessons: Lesson[];
  labDirs: string[];
  /** The lessons' and the assessments', if they read without a mistake. */
  quizzes: { course: Course; quiz: Quiz }[];
}

export const isInside = (path: string, dir: string) => (path + sep).startsWith(dir.endsWith(sep) ? dir : dir + sep);

/** The nearest folder above `path` that has this file. */
export function folderAbove(path: string, file: string): string | undefined {
  const parent = dirname(path);
  if (parent === path) return undefined;
  return statOf(join(parent, file)) ? parent : folderAbove(parent, file);
}

/** `dir` is a folder of courses, a course, a lesson or a lab. */
export function scopeOf(dir: string): Scope {
  if (!statOf(dir)?.isDirectory()) throw new Refusal(`${dir} is ${statOf(dir) ? 'not a folder' : 'not there'}`);
  const within = courseDirsIn(dir);
  const courses = (within.length > 0 ? within : [folderAbove(dir, 'course.yaml') ?? []].flat()).map(readCourse);
  const lessons = courses.flatMap((course) => course.lessons).filter((lesson) => isInside(lesson.dir, dir));
  const labDirs = isLabFolder(dir)
    ? [dir]
    : courses.flatMap(allLabFolders).flatMap((lab) => (isInside(lab.dir, dir) ? lab.dir : []));
  const quizzes = courses
    .flatMap((course) => allQuizzes(course).map(({ quiz }) => ({ course, quiz })))
    .filter(({ quiz }) => isInside(quiz.file, dir));
  return { dir, courses, lessons, labDirs, quizzes };
}
