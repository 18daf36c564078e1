import { dirname, join, sep } from 'node:path';
import { courseDirsIn } from '../content/catalog.ts';
import { type Course, labFolders, readCourse } from '../content/course.ts';
import { courseProblems } from '../content/course-problems.ts';
import { statOf } from '../content/files.ts';
import { readLessonFile } from '../content/lesson-file.ts';
import { TOPICS } from '../grader/explain/explanation.ts';
import { InputError } from '../hosts/node/input-error.ts';
import { checkExamples } from './check-examples.ts';
import { type Bench, checkLab } from './check-lab.ts';
import { asErrors, error, type Remark, warning } from './remark.ts';

export interface Checked {
  remarks: Remark[];
  lessonCount: number;
  labCount: number;
}

const isInside = (path: string, dir: string) => (path + sep).startsWith(dir.endsWith(sep) ? dir : dir + sep);

function enclosingCourse(dir: string): string[] {
  const parent = dirname(dir);
  if (parent === dir) return [];
  return statOf(join(parent, 'course.yaml')) ? [parent] : enclosingCourse(parent);
}

function repeatedCourses(courses: Course[]): Remark[] {
  return courses
    .filter((course) => courses.find(({ id }) => id === course.id) !== course)
    .map(({ dir, id }) => error({ file: join(dir, 'course.yaml'), line: 1 }, `Another course has the id "${id}".`));
}

function unshownLabs(course: Course): Remark[] {
  return labFolders(course)
    .filter(({ id }) => !course.lessons.some(({ labIds }) => labIds.includes(id)))
    .map(({ id, dir }) =>
      warning({ file: join(dir, 'lab.ts'), line: 1 }, `No lesson shows this lab. Add \`<Lab id="${id}" />\` to one.`),
    );
}

function unknownTopics(file: string): Remark[] {
  const { value, lineOf } = readLessonFile(file);
  return (value?.explains ?? []).flatMap((word, index) => {
    if (TOPICS.some((topic) => topic === word)) return [];
    const message = `No explanation has the topic "${word}". The topics are ${TOPICS.join(', ')}.`;
    return warning({ file, line: lineOf('explains', index) }, message);
  });
}

/** Checks what is in `dir`: a folder of courses, a course, a lesson or a lab. */
export async function checkContent(dir: string, bench: Bench): Promise<Checked> {
  if (!statOf(dir)?.isDirectory()) throw new InputError(`${dir} is ${statOf(dir) ? 'not a folder' : 'not there'}`);
  const within = courseDirsIn(dir);
  const courses = (within.length > 0 ? within : enclosingCourse(dir)).map(readCourse);
  const lessons = courses.flatMap((course) => course.lessons).filter((lesson) => isInside(lesson.dir, dir));
  const labDirs = statOf(join(dir, 'lab.ts'))
    ? [dir]
    : courses.flatMap(labFolders).flatMap((lab) => (isInside(lab.dir, dir) ? lab.dir : []));

  const structure = repeatedCourses(courses);
  for (const course of courses) structure.push(...asErrors(await courseProblems(course)), ...unshownLabs(course));
  const remarks = structure.filter(({ file }) => isInside(file, dir));
  if (within.length + lessons.length + labDirs.length + remarks.length === 0) {
    throw new InputError(`${dir} holds no course, lesson or lab. A course is a folder with a course.yaml.`);
  }
  for (const { file } of lessons) remarks.push(...unknownTopics(file), ...(await checkExamples(file, bench.pool)));
  for (const labDir of labDirs) remarks.push(...(await checkLab(labDir, bench)));

  remarks.sort((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line);
  return { remarks, lessonCount: lessons.length, labCount: labDirs.length };
}
