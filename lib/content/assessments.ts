// Content for graded work. It is no part of `Course`, so no practice route, page or search can come upon it.
import { join } from 'node:path';
import { ASSESSMENTS_FOLDER, type Course, idFromFolder, labFoldersIn } from './course.ts';
import { practiceFolders } from './drills.ts';
import { foldersIn, statOf } from './files.ts';
import type { Parsed } from './problem.ts';
import { type Quiz, readQuiz } from './quiz-file.ts';

export interface Assessment {
  id: string;
  dir: string;
  /** Null when the folder holds only labs. */
  quiz: Parsed<Quiz> | null;
}

export function assessmentsOf(course: Course): Assessment[] {
  return foldersIn(join(course.dir, ASSESSMENTS_FOLDER))
    .map((name) => join(course.dir, ASSESSMENTS_FOLDER, name))
    .map((dir) => {
      const file = join(dir, 'quiz.yaml');
      const quiz = statOf(file) ? readQuiz(file, idFromFolder(dir), true) : null;
      return { id: quiz?.value?.id ?? idFromFolder(dir), dir, quiz };
    });
}

/** Practice labs, then those of assessments. Serve the latter only to staff or inside an attempt. */
export function allLabFolders(course: Course): { id: string; dir: string; isAssessment: boolean }[] {
  return [
    ...practiceFolders(course).map((lab) => ({ ...lab, isAssessment: false })),
    ...assessmentsOf(course).flatMap(({ dir }) => labFoldersIn(dir).map((lab) => ({ ...lab, isAssessment: true }))),
  ];
}

/** Every quiz that reads without a mistake: the lessons', then the assessments'. */
export function allQuizzes(course: Course): { kind: 'lesson' | 'assessment'; quiz: Quiz; name: string }[] {
  return [
    ...course.lessons.flatMap(({ quiz, title }) =>
      quiz?.value ? { kind: 'lesson' as const, quiz: quiz.value, name: `${title}: ${quiz.value.title}` } : [],
    ),
    ...assessmentsOf(course).flatMap(({ quiz }) =>
      quiz?.value ? { kind: 'assessment' as const, quiz: quiz.value, name: quiz.value.title } : [],
    ),
  ];
}
