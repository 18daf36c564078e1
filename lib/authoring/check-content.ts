import { join } from 'node:path';
import { courseDirsIn } from '../content/catalog.ts';
import { type Course, labFolders } from '../content/course.ts';
import { courseProblems } from '../content/course-problems.ts';
import { readLessonFile } from '../content/lesson-file.ts';
import { TOPICS } from '../grader/explain/explanation.ts';
import { InputError } from '../hosts/node/input-error.ts';
import { checkExamples } from './check-examples.ts';
import { type Bench, checkLab } from './check-lab.ts';
import { checkQuiz } from './check-quiz.ts';
import { asErrors, error, type Remark, warning } from './remark.ts';
import { isInside, scopeOf } from './scope.ts';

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
  const { courses, lessons, labDirs, quizzes } = scopeOf(dir);
  const runsPrograms = bench.plays !== 'nothing';
  async function checkStructure(course: Course): Promise<Remark[]> {
    const found = [
      ...asErrors(
        await courseProblems(
          course,
          course.lessons.filter((lesson) => lessons.includes(lesson)),
        ),
      ),
      ...unshownLabs(course),
    ];
    return found.filter(({ file }) => isInside(file, dir));
  }
  // Labs go first, so that the graders work while this thread compiles lessons.
  const found = await Promise.all([
    ...labDirs.map((labDir) => checkLab(labDir, bench)),
    ...courses.map(checkStructure),
    ...lessons.map(({ file }) => unknownTopics(file)),
    ...(runsPrograms ? lessons.map(({ file }) => checkExamples(file, bench.pool)) : []),
    ...(runsPrograms ? quizzes.map(({ course, quiz }) => checkQuiz(course, quiz, bench)) : []),
  ]);
  const remarks = [...repeatedCourses(courses), ...found.flat()];
  if (courseDirsIn(dir).length + lessons.length + labDirs.length + quizzes.length + remarks.length === 0) {
    throw new InputError(`${dir} holds no course, lesson or lab. A course is a folder with a course.yaml.`);
  }
  remarks.sort((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line);
  return { remarks, lessonCount: lessons.length, labCount: labDirs.length };
}
