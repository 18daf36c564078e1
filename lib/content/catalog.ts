// Every course on the site, with its published lessons. It asks nobody's right to them: for a request, use
// lib/classroom/courses/access.ts.
import 'server-only';
import { join } from 'node:path';
import { installed } from '../hosts/node/installation.ts';
import { dataDir, ownContentDirs } from '../hosts/node/settings.ts';
import { type Course, type CourseHead, readCourse, readCourseHead, withOnly } from './course.ts';
import { namesIn, statOf } from './files.ts';

const isCourse = (dir: string) => statOf(join(dir, 'course.yaml')) !== undefined;

/** The folder itself if it is a course, or else the courses directly inside it. */
export function courseDirsIn(dir: string): string[] {
  if (isCourse(dir)) return [dir];
  return namesIn(dir)
    .map((name) => join(dir, name))
    .filter(isCourse);
}

/** Its lessons are read when first asked for, so that a page of one course costs nothing for the others. */
function lazyCourse(dir: string): Course {
  let course: Course | undefined;
  const read = () => {
    course ??= withOnly(readCourse(dir), ({ status }) => status === 'published');
    return course;
  };
  return {
    ...readCourseHead(join(dir, 'course.yaml')),
    get modules() {
      return read().modules;
    },
    get routes() {
      return read().routes;
    },
    get lessons() {
      return read().lessons;
    },
    get borrowedLabs() {
      return read().borrowedLabs;
    },
    get problems() {
      return read().problems;
    },
  };
}

/** Where the studio puts the courses that it makes. */
export const studioCoursesDir = () => join(/* turbopackIgnore: true */ dataDir(), 'courses');

/** Of two with one id, the first is served. */
function coursesIn(dirs: string[]): Course[] {
  const courses = dirs.flatMap(courseDirsIn).map(lazyCourse);
  return courses.filter((course) => courses.find(({ id }) => id === course.id) === course);
}

/** The courses in WARREN_CONTENT, then the studio's. */
export const ownCourses = () => coursesIn([...ownContentDirs(), studioCoursesDir()]);

/** The site's own courses, then the shipped ones. */
export const listCourses = () => coursesIn([...ownContentDirs(), studioCoursesDir(), installed('content')]);

export function findCourse(id: string): Course | undefined {
  return listCourses().find((course) => course.id === id);
}

/** With its unpublished and archived lessons too. */
export function findWholeCourse(id: string): Course | undefined {
  const course = findCourse(id);
  return course && readCourse(course.dir);
}

/** The course's id, then that of the course of which it is a copy, and so on. */
export function lineageOf(id: string, courses: CourseHead[] = listCourses()): string[] {
  const lineage = new Set([id]);
  for (const each of lineage) lineage.add(courses.find((course) => course.id === each)?.copyOf ?? each);
  return [...lineage];
}
