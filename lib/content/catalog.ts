import { join } from 'node:path';
import { installed } from '../hosts/node/installation.ts';
import { dataDir, ownContentDirs } from '../hosts/node/settings.ts';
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

/** Where the studio puts the courses that it makes. */
export const studioCoursesDir = () => join(/* turbopackIgnore: true */ dataDir(), 'courses');

/** The courses in WARREN_CONTENT, then the studio's, then the shipped ones. Of two with one id, the first is served. */
export function listCourses(): Course[] {
  const courses = [...ownContentDirs(), studioCoursesDir(), installed('content')].flatMap(courseDirsIn).map(readCourse);
  return courses.filter((course) => courses.find(({ id }) => id === course.id) === course);
}

export function findCourse(id: string): Course | undefined {
  return listCourses().find((course) => course.id === id);
}
