// The only files that the studio can name. No path from a request reaches the disk without passing through here.
import { accessSync, constants, realpathSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { assessmentsOf } from '../../content/assessments.ts';
import { ASSESSMENTS_FOLDER, type Course, isShipped, type Lesson } from '../../content/course.ts';
import { statOf } from '../../content/files.ts';
import { idSchema } from '../../quiz/schema.ts';
import { Refusal } from '../../words/refusal.ts';
import { isInside } from '../scope.ts';
import { whyNotShared } from './instances.ts';

export const FILES_OF = {
  outline: ['course.yaml'],
  lesson: ['lesson.mdx', 'quiz.yaml', 'figures.yaml'],
  assessment: ['quiz.yaml'],
} satisfies Record<string, string[]>;

/** What is edited and published as one: a lesson with its quiz, figures and images, an assessment, or the course's outline. */
export interface Unit {
  kind: keyof typeof FILES_OF;
  course: Course;
  /** From the course's folder, with `/`. The outline's is empty. */
  folder: string;
  dir: string;
  /** Absent until a lesson is first published. */
  lesson?: Lesson;
  isNew: boolean;
}

export const folderOf = (course: Course, dir: string) => relative(course.dir, dir).split(sep).join('/');

/** A file's name in the database, and in messages. */
export const pathOf = ({ folder }: Unit, name: string) => (folder ? `${folder}/${name}` : name);

/** Whether a path, or the nearest folder of it that exists, is really in the course once links are followed. */
function staysInside(course: Course, path: string): boolean {
  if (!statOf(path)) return path !== course.dir && staysInside(course, dirname(path));
  return isInside(realpathSync(path), realpathSync(course.dir));
}

/** Where one of a unit's files lives. */
export function fileOf(unit: Unit, name: string): string {
  const file = join(unit.dir, name);
  if (staysInside(unit.course, file)) return file;
  throw new Refusal(400, `${pathOf(unit, name)} is a link out of the course, so it cannot be edited here.`);
}

function kindOfNew(folder: string): Unit['kind'] | undefined {
  const [first, second, ...rest] = folder.split('/');
  const isId = (name?: string) => idSchema.safeParse(name).success;
  if (first === ASSESSMENTS_FOLDER) return isId(second) && rest.length === 0 ? 'assessment' : undefined;
  return isId(first) && second === undefined ? 'lesson' : undefined;
}

/** A unit that the course has, or could have under a plain new name. */
export function unitAt(course: Course, folder: string): Unit {
  if (folder === '') return { kind: 'outline', course, folder, dir: course.dir, isNew: false };
  const isHere = ({ dir }: { dir: string }) => folderOf(course, dir) === folder;
  const lesson = course.lessons.find(isHere);
  if (lesson) return { kind: 'lesson', course, folder, dir: lesson.dir, lesson, isNew: false };
  const assessment = assessmentsOf(course).find(isHere);
  if (assessment) return { kind: 'assessment', course, folder, dir: assessment.dir, isNew: !assessment.quiz };
  const kind = kindOfNew(folder);
  if (!kind) throw new Refusal(404, 'There is no such lesson or quiz.');
  return { kind, course, folder, dir: join(course.dir, folder), isNew: true };
}

export function isWritable(dir: string): boolean {
  if (!statOf(dir)) return isWritable(dirname(dir));
  try {
    accessSync(dir, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Why nothing can be published to this unit, if that is so. */
export async function whyReadOnly({ course, dir }: Pick<Unit, 'course' | 'dir'>): Promise<string | undefined> {
  if (isShipped(course)) return 'This course ships with Warren, and an upgrade would undo your changes.';
  if (!isWritable(course.dir) || !isWritable(dir)) return 'The server cannot write to this course’s folder.';
  return whyNotShared(course.dir);
}
