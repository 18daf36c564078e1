import { assessmentsOf } from '../../content/assessments.ts';
import { compileQuiz } from '../../content/compile-quiz.ts';
import { courseProblems } from '../../content/course-problems.ts';
import { readLessonFile } from '../../content/lesson-file.ts';
import type { Problem } from '../../content/problem.ts';
import type { Quiz } from '../../content/quiz-file.ts';
import { graderPool } from '../../hosts/pool/grader-pool.ts';
import { checkExamples } from '../check-examples.ts';
import { checkFigures } from '../check-figures.ts';
import { isInside } from '../scope.ts';
import type { Staged } from './stage.ts';
import { folderOf, type Unit } from './units.ts';

/** A problem whose file is named from the course's folder. */
export type DraftProblem = Problem;

export function stagedQuiz({ course, dir, lesson }: Staged): Quiz | undefined {
  return (lesson ?? assessmentsOf(course).find((assessment) => assessment.dir === dir))?.quiz?.value;
}

function idProblems({ course, lesson: old }: Unit, { lesson }: Staged): Problem[] {
  if (!lesson || lesson.id === old?.id) return [];
  const { value, lineOf } = readLessonFile(lesson.file);
  const at = { file: lesson.file, line: lineOf('id') };
  if (value && old) return [{ ...at, message: `Students’ progress is kept under the id "${old.id}". Put it back.` }];
  const isTaken = course.lessons.some(({ id }) => id === lesson.id);
  return value && isTaken ? [{ ...at, message: `Another lesson already has the id "${lesson.id}".` }] : [];
}

function named(unit: Unit, staged: Staged, { file, line, message }: Problem): DraftProblem {
  const course = isInside(file, staged.course.dir) ? staged.course : unit.course;
  const plain = message.replaceAll(staged.course.dir, '.').replaceAll(unit.course.dir, '.');
  return { file: folderOf(course, file), line, message: plain };
}

/** What is wrong in the draft, and what it would break elsewhere, such as a link to a heading that it drops. */
export async function draftProblems(unit: Unit, staged: Staged): Promise<DraftProblem[]> {
  const key = ({ file, message }: DraftProblem) => `${file} ${message}`;
  const before = new Set((await courseProblems(unit.course)).map((problem) => key(named(unit, staged, problem))));
  return [...idProblems(unit, staged), ...(await courseProblems(staged.course))]
    .map((problem) => named(unit, staged, problem))
    .filter((problem) => problem.file.startsWith(`${unit.folder}/`) || !before.has(key(problem)));
}

/** Runs the draft's examples, figures, predictions and predict questions, which is too slow for every key. */
export async function programProblems(unit: Unit, staged: Staged): Promise<DraftProblem[]> {
  const quiz = stagedQuiz(staged);
  const examples = staged.lesson ? await checkExamples(staged.lesson.file, graderPool()) : [];
  return [
    ...examples.filter(({ severity }) => severity === 'error'),
    ...(staged.lesson ? await checkFigures(staged.lesson) : []),
    ...(quiz ? (await compileQuiz(quiz, { triesAll: true })).problems : []),
  ].map((problem) => named(unit, staged, problem));
}
