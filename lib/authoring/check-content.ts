import { join } from 'node:path';
import { courseDirsIn } from '../content/catalog.ts';
import { type Course, labFolders } from '../content/course.ts';
import { courseProblems } from '../content/course-problems.ts';
import { figuresOf } from '../content/figures-file.ts';
import { labFileIn } from '../content/labs/lab-files.ts';
import { readLessonFile } from '../content/lesson-file.ts';
import { TOPICS } from '../grader/explain/explanation.ts';
import { Refusal } from '../words/refusal.ts';
import { credentialRemarks } from './check-credentials.ts';
import { checkExamples } from './check-examples.ts';
import { checkFigures, unshownFigures } from './check-figures.ts';
import { type CheckContext, checkLab } from './check-lab.ts';
import { checkPythonExamples, checkPythonLab } from './check-python.ts';
import { checkQuiz } from './check-quiz.ts';
import { labTag } from './lab-tag.ts';
import { asErrors, error, type Remark, warning } from './remark.ts';
import { isInside, type Scope, scopeOf } from './scope.ts';

export interface Checked {
  remarks: Remark[];
  lessonCount: number;
  labCount: number;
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
      warning({ file: labFileIn(dir), line: 1 }, `No lesson shows this lab. Add \`${labTag(id)}\` to one.`),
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

export const byPlace = (a: Remark, b: Remark) => a.file.localeCompare(b.file, 'en') || a.line - b.line;

/** What can be found by reading alone. */
export async function structureRemarks({ dir, courses, lessons, labDirs }: Scope): Promise<Remark[]> {
  const remarks = lessons.flatMap(({ file }) => unknownTopics(file));
  for (const lesson of lessons) remarks.push(...(await unshownFigures(lesson)));
  for (const course of courses) {
    const meant = course.lessons.filter((lesson) => lessons.includes(lesson));
    remarks.push(...asErrors(await courseProblems(course, meant)), ...unshownLabs(course));
    // A lab's files are looked at with the lab.
    const isOutsideLabs = (file: string) => !labDirs.some((labDir) => isInside(file, labDir));
    remarks.push(...credentialRemarks(isInside(dir, course.dir) ? dir : course.dir, isOutsideLabs));
  }
  return [...repeatedCourses(courses), ...remarks.filter(({ file }) => isInside(file, dir))];
}

/** Something that has to be run to be checked. */
export interface Probe {
  /** The file or folder that it depends on. No two probes have the same. */
  path: string;
  play(): Promise<Remark[]>;
}

const both = async (...checks: Promise<Remark[]>[]) => (await Promise.all(checks)).flat();

export const probesIn = ({ lessons, labDirs, quizzes }: Scope, context: CheckContext): Probe[] => [
  ...labDirs.map((path) => ({ path, play: () => both(checkLab(path, context), checkPythonLab(path, context)) })),
  ...lessons.map(({ file }) => ({
    path: file,
    play: () => both(checkExamples(file, context.pool), checkPythonExamples(file, context.pool)),
  })),
  ...lessons.map((lesson) => ({ path: figuresOf(lesson).file, play: () => checkFigures(lesson) })),
  ...quizzes.map(({ course, quiz }) => ({ path: quiz.file, play: () => checkQuiz(course, quiz, context) })),
];

/** Checks what is in `dir`: a folder of courses, a course, a lesson or a lab. */
export async function checkContent(dir: string, context: CheckContext): Promise<Checked> {
  const scope = scopeOf(dir);
  const probes = probesIn(scope, context);
  const remarks = (await Promise.all([...probes.map((probe) => probe.play()), structureRemarks(scope)])).flat();
  if (courseDirsIn(dir).length + probes.length + remarks.length === 0) {
    throw new Refusal(`${dir} holds no course, lesson or lab. A course is a folder with a course.yaml.`);
  }
  return { remarks: remarks.sort(byPlace), lessonCount: scope.lessons.length, labCount: scope.labDirs.length };
}
