import { join } from 'node:path';
import { installed } from '../hosts/node/installation.ts';
import { ownContentDirs } from '../hosts/node/settings.ts';
import { type Course, readCourse } from './course.ts';
import { namesIn, statOf } from './files.ts';

const isCourse = (dir: string) => statOf(join(dir, 'course.yaml')) !== undefined;

/** The folder itself if it is a course, or else the courses directly inside it. */
export function courseDirsIn(dir: string): string[] {
  if (isCourse(dir)) return [dir];
  return namesIn(dir)
    .map((name) => join(dir, name))
    .filter(isCourse);
}

/** The courses in WARREN_CONTENT, then the shipped ones. Of two with one id, the first is served. */
export function listCourses(): Course[] {
  const courses = [...ownContentDirs(), installed('content')].flatMap(courseDirsIn).map(readCourse);
  return courses.filter((course) => courses.find(({ id }) => id === course.id) === course);
}

export function findCourse(id: string): Course | undefined {
  return listCourses().find((course) => course.id === id);
}
