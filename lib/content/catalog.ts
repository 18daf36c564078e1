import 'server-only';
import { basename, join } from 'node:path';
import { installed } from '../hosts/node/installation.ts';
import { dataDir, ownContentDirs } from '../hosts/node/settings.ts';
import { type Course, courseSchema, idFromFolder, readCourse } from './course.ts';
import { cachedByFile, namesIn, readText, statOf } from './files.ts';
import { parseYaml } from './yaml.ts';

const isCourse = (dir: string) => statOf(join(dir, 'course.yaml')) !== undefined;

/** The folder itself if it is a course, or else the courses directly inside it. */
export function courseDirsIn(dir: string): string[] {
  if (isCourse(dir)) return [dir];
  return namesIn(dir)
    .map((name) => join(dir, name))
    .filter(isCourse);
}

const readHead = cachedByFile((file) => parseYaml(file, readText(file).value ?? '', courseSchema).value);

/** A course whose lessons are read when first asked for, so that a page of one course costs nothing for the others. */
function lazyCourse(dir: string): Course {
  const { id = idFromFolder(dir), title = basename(dir), summary = '' } = readHead(join(dir, 'course.yaml')) ?? {};
  let course: Course | undefined;
  const whole = () => {
    course ??= readCourse(dir);
    return course;
  };
  return {
    id,
    href: `/courses/${id}`,
    dir,
    title,
    summary,
    get modules() {
      return whole().modules;
    },
    get lessons() {
      return whole().lessons;
    },
    get problems() {
      return whole().problems;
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
