import { basename, join } from 'node:path';
import { z } from 'zod';
import { idSchema, textSchema } from '../quiz/schema.ts';
import { cachedByFile, leadsDown, namesIn, statOf } from './files.ts';
import { type FrontMatter, readLessonFile } from './lesson-file.ts';
import type { Parsed, Problem } from './problem.ts';
import { type Quiz, readQuiz } from './quiz-file.ts';
import { readYaml } from './yaml.ts';

export const ASSESSMENTS_FOLDER = 'assessments';

const folderSchema = textSchema
  .refine(leadsDown, 'must name a folder inside the course')
  .refine(
    (path) => path.split('/')[0]?.toLowerCase() !== ASSESSMENTS_FOLDER,
    'must not be in `assessments`, which holds what students may not browse',
  );

export const courseSchema = z.strictObject({
  id: idSchema.optional(),
  title: textSchema,
  summary: textSchema.default(''),
  modules: z.array(
    z.strictObject({ title: textSchema, summary: textSchema.default(''), lessons: z.array(folderSchema) }),
  ),
});

export interface Lesson extends Omit<FrontMatter, 'minutes'> {
  href: string;
  dir: string;
  /** For a draft, whose labs stay in the folder of the published lesson. */
  publishedDir?: string;
  file: string;
  readingMinutes: number;
  labIds: string[];
  /** Null when the lesson has no quiz.yaml. */
  quiz: Parsed<Quiz> | null;
}

export interface Course {
  id: string;
  href: string;
  dir: string;
  title: string;
  summary: string;
  modules: { title: string; summary: string; lessons: Lesson[] }[];
  /** In reading order. A broken lesson is here too, and shows its problems when opened. */
  lessons: Lesson[];
  /** Those of course.yaml. `courseProblems` finds the rest. */
  problems: Problem[];
}

const readCourseFile = cachedByFile((file) => readYaml(file, courseSchema));

export function idFromFolder(dir: string): string {
  const words = basename(dir)
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, 64) ?? 'untitled';
}

function readLesson(dir: string, courseHref: string): Lesson {
  const file = join(dir, 'lesson.mdx');
  const quizFile = join(dir, 'quiz.yaml');
  const { value, id = idFromFolder(dir), labIds, readingMinutes } = readLessonFile(file);
  const blank = { title: basename(dir), summary: '', goals: [], prerequisites: [], explains: [] };
  const quiz = statOf(quizFile) ? readQuiz(quizFile, id) : null;
  return { ...blank, ...value, id, href: `${courseHref}/${id}`, dir, file, readingMinutes, labIds, quiz };
}

/** Reads a course's structure, compiling nothing. It never throws, and only files that changed are read again. */
export function readCourse(dir: string): Course {
  const file = join(dir, 'course.yaml');
  const { value, lineOf, ...parsed } = readCourseFile(file);
  const problems = [...parsed.problems];
  const id = value?.id ?? idFromFolder(dir);
  const href = `/courses/${id}`;
  const byId = new Map<string, Lesson>();

  const admit = (folder: string, path: PropertyKey[]): Lesson[] => {
    const lesson = readLesson(join(dir, folder), href);
    const first = byId.get(lesson.id);
    if (!first && statOf(lesson.file)) {
      byId.set(lesson.id, lesson);
      return [lesson];
    }
    const message = first
      ? `\`${folder}\` has the id "${lesson.id}", which \`${basename(first.dir)}\` already has.`
      : `There is no \`${folder}/lesson.mdx\`.`;
    problems.push({ file, line: lineOf(...path), message });
    return [];
  };

  const modules = (value?.modules ?? []).map((module, moduleIndex) => ({
    ...module,
    lessons: module.lessons.flatMap((folder, index) => admit(folder, ['modules', moduleIndex, 'lessons', index])),
  }));
  const { title = basename(dir), summary = '' } = value ?? {};
  return { id, href, dir, title, summary, modules, lessons: [...byId.values()], problems };
}

/** A lab's folder is named by its id, under `labs`. */
export function labFoldersIn(parent: string): { id: string; dir: string }[] {
  return namesIn(join(parent, 'labs'))
    .map((id) => ({ id, dir: join(parent, 'labs', id) }))
    .filter(({ dir }) => statOf(dir)?.isDirectory());
}

/** The practice labs: those of every lesson. */
export const labFolders = (course: Course) =>
  course.lessons.flatMap(({ dir, publishedDir = dir }) => labFoldersIn(publishedDir));

export function findQuiz(course: Course, id: string): Quiz | undefined {
  return course.lessons.find(({ quiz }) => quiz?.value?.id === id)?.quiz?.value;
}
