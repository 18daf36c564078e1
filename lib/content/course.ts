import { basename, dirname, join, sep } from 'node:path';
import { z } from 'zod';
import { installed } from '../hosts/node/installation.ts';
import { idSchema, textSchema } from '../quiz/schema.ts';
import { AUDIENCES, type Audience, DEFAULT_AUDIENCE, STATUSES, type Status } from './audience.ts';
import { cachedByFile, foldersIn, leadsDown, namesIn, statOf } from './files.ts';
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

const headFields = {
  id: idSchema.optional(),
  title: textSchema,
  summary: textSchema.default(''),
  audience: z.enum(AUDIENCES).optional().describe(`Who reads it: "${DEFAULT_AUDIENCE}" unless given`),
  status: z.enum(STATUSES).default('published').describe('Only its authors read a course that is not published'),
  copyOf: idSchema.optional().describe("The course from which students' progress comes along"),
};

const routeSchema = z.strictObject({
  id: idSchema,
  title: textSchema,
  summary: textSchema.default(''),
  lessons: z.array(folderSchema).min(1, 'must name at least one lesson').describe('Folders, in reading order'),
});

export const courseSchema = z.strictObject({
  ...headFields,
  modules: z.array(
    z.strictObject({
      title: textSchema,
      summary: textSchema.default(''),
      optional: z.boolean().default(false).describe('Its lessons are not needed to finish the course'),
      lessons: z.array(folderSchema),
    }),
  ),
  routes: z.array(routeSchema).default([]).describe('Shorter ways through the course, which a reader may choose'),
  unpublished: z.array(folderSchema).default([]).describe('Folders of lessons that only authors see, for now'),
  archived: z.array(folderSchema).default([]).describe('Folders of lessons that are no longer taught'),
});

export interface Lesson extends Omit<FrontMatter, 'minutes'> {
  href: string;
  dir: string;
  /** For a draft, whose labs stay in the folder of the published lesson. */
  publishedDir?: string;
  file: string;
  status: Status;
  readingMinutes: number;
  tryingMinutes: number;
  labIds: string[];
  /** Null when the lesson has no quiz.yaml. */
  quiz: Parsed<Quiz> | null;
}

/** What is known of a course without reading its lessons. */
export interface CourseHead {
  id: string;
  href: string;
  dir: string;
  title: string;
  summary: string;
  audience: Audience;
  namesAudience: boolean;
  status: Status;
  copyOf?: string;
}

export interface Route {
  id: string;
  title: string;
  summary: string;
  /** In reading order. Some may be of lessons that are left out for this reader. */
  lessonIds: string[];
}

export interface Course extends CourseHead {
  modules: { title: string; summary: string; optional: boolean; lessons: Lesson[] }[];
  routes: Route[];
  /** In reading order. A broken lesson is here too, and shows its problems when opened. */
  lessons: Lesson[];
  /** Labs that these lessons show, in the folders of lessons that were left out. */
  borrowedLabs: { id: string; dir: string }[];
  /** Those of course.yaml. `courseProblems` finds the rest. */
  problems: Problem[];
}

const WITHDRAWN = ['archived', 'unpublished'] as const;

const readCourseFile = cachedByFile((file) => readYaml(file, courseSchema));

export function idFromFolder(dir: string): string {
  const words = basename(dir)
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, 64) ?? 'untitled';
}

export const readCourseHead: (file: string) => CourseHead = cachedByFile((file) => {
  const dir = dirname(file);
  const { value } = readYaml(file, z.object(headFields));
  // A file that cannot be read may have named the narrowest audience.
  const unreadable = { title: basename(dir), summary: '', audience: 'authors', status: 'published' } as const;
  const head: z.infer<z.ZodObject<typeof headFields>> = value ?? unreadable;
  const { id = idFromFolder(dir), audience = DEFAULT_AUDIENCE } = head;
  return { ...head, id, href: `/courses/${id}`, dir, audience, namesAudience: head.audience !== undefined };
});

function readLesson(dir: string, courseHref: string, status: Status): Lesson {
  const file = join(dir, 'lesson.mdx');
  const quizFile = join(dir, 'quiz.yaml');
  const { value, id = idFromFolder(dir), labIds, readingMinutes, tryingMinutes } = readLessonFile(file);
  const blank = { title: basename(dir), summary: '', goals: [], prerequisites: [], explains: [] };
  const quiz = statOf(quizFile) ? readQuiz(quizFile, id) : null;
  const href = `${courseHref}/${id}`;
  return { ...blank, ...value, id, href, dir, file, status, readingMinutes, tryingMinutes, labIds, quiz };
}

/** Reads a course with every lesson, published or not, compiling nothing. It never throws, and only files that changed are read again. */
export function readCourse(dir: string): Course {
  const file = join(dir, 'course.yaml');
  const { value, lineOf, ...parsed } = readCourseFile(file);
  const problems = [...parsed.problems];
  const head = readCourseHead(file);
  const byId = new Map<string, Lesson>();
  const idOfFolder = new Map<string, string>();

  const admit = (folder: string, path: PropertyKey[]): Lesson[] => {
    const status = WITHDRAWN.find((list) => value?.[list].includes(folder)) ?? 'published';
    const lesson = readLesson(join(dir, folder), head.href, status);
    const first = byId.get(lesson.id);
    if (!first && statOf(lesson.file)) {
      byId.set(lesson.id, lesson);
      idOfFolder.set(folder, lesson.id);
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
  for (const list of WITHDRAWN) {
    for (const [index, folder] of (value?.[list] ?? []).entries()) {
      if (value?.modules.some(({ lessons }) => lessons.includes(folder))) continue;
      problems.push({ file, line: lineOf(list, index), message: `\`${list}\` names a lesson that no module lists.` });
    }
  }
  const routes = (value?.routes ?? []).map(({ lessons, ...route }, at, all): Route => {
    const refuse = (message: string, ...path: PropertyKey[]) => {
      problems.push({ file, line: lineOf('routes', at, ...path), message });
      return [];
    };
    if (all.findIndex(({ id }) => id === route.id) < at) refuse(`Another route has the id "${route.id}".`, 'id');
    const lessonIds = lessons.flatMap((folder, index) =>
      lessons.indexOf(folder) < index
        ? refuse(`This route lists \`${folder}\` twice.`, 'lessons', index)
        : (idOfFolder.get(folder) ?? refuse(`No module lists a lesson \`${folder}\`.`, 'lessons', index)),
    );
    return { ...route, lessonIds };
  });
  return { ...head, modules, routes, lessons: [...byId.values()], borrowedLabs: [], problems };
}

export const isShipped = ({ dir }: CourseHead) => dir.startsWith(installed('content') + sep);

/** A module that loses all of its lessons goes too. */
export function withOnly(course: Course, isKept: (lesson: Lesson) => boolean): Course {
  const modules = course.modules
    .filter(({ lessons }) => lessons.length === 0 || lessons.some(isKept))
    .map((module) => ({ ...module, lessons: module.lessons.filter(isKept) }));
  const lessons = course.lessons.filter(isKept);
  const leftOut = { ...course, lessons: course.lessons.filter((lesson) => !isKept(lesson)) };
  const borrowedLabs = labFolders(leftOut).filter(({ id }) => lessons.some(({ labIds }) => labIds.includes(id)));
  return { ...course, modules, lessons, borrowedLabs };
}

/** A lab's folder is named by its id, under `labs`. */
export function labFoldersIn(parent: string, folder = 'labs'): { id: string; dir: string }[] {
  const dir = join(parent, folder);
  return foldersIn(dir).map((id) => ({ id, dir: dir + sep + id }));
}

/** The practice labs: those of every lesson. */
export const labFolders = (course: Course) => [
  ...course.lessons.flatMap(({ dir, publishedDir = dir }) => labFoldersIn(publishedDir)),
  ...course.borrowedLabs,
];

/** For authors. A lab can be published before its lesson, whose preview must be able to run it. */
export function withUnlistedLabs(course: Course): Course {
  const unlisted = namesIn(course.dir)
    .filter((name) => name.toLowerCase() !== ASSESSMENTS_FOLDER)
    .map((name) => join(course.dir, name))
    .filter((dir) => !course.lessons.some((lesson) => lesson.dir === dir));
  return { ...course, borrowedLabs: [...course.borrowedLabs, ...unlisted.flatMap((dir) => labFoldersIn(dir))] };
}

export function findQuiz(course: Course, id: string): Quiz | undefined {
  return course.lessons.find(({ quiz }) => quiz?.value?.id === id)?.quiz?.value;
}
