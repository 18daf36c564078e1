// Where a course's labs lie, and what the builder reads of one.
import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { assessmentsOf } from '../../../content/assessments.ts';
import { type Course, labFoldersIn } from '../../../content/course.ts';
import { namesIn, readText } from '../../../content/files.ts';
import { parseYaml } from '../../../content/yaml.ts';
import { idSchema } from '../../../quiz/schema.ts';
import { canonical } from '../../../sync/is-same.ts';
import { Refusal } from '../../../words/refusal.ts';
import { isInside } from '../../scope.ts';
import { folderOf } from '../units.ts';
import { DEFINITION, filesFault, isEditable, type LabFiles } from './lab-files.ts';

/** A lab that a course has, or could have. */
export interface LabPlace {
  course: Course;
  id: string;
  /** Absent until it is first published. */
  dir?: string;
  isArchived?: boolean;
  /** Until then, the folder of the lab whose code it will get. */
  copies?: string;
}

/** Beside `labs`, in a lesson or a test. */
export const ARCHIVED_LABS = 'archived-labs';

/** The folders of tests and of lessons, listed or not, since a lab can be published before its lesson. */
export function homesIn(course: Course): string[] {
  const listed = [...course.lessons, ...assessmentsOf(course)].map(({ dir }) => dir);
  return [...new Set([...listed, ...namesIn(course.dir).map((name) => join(course.dir, name))])];
}

export function labsIn(course: Course): { id: string; dir: string; isArchived: boolean }[] {
  const homes = homesIn(course);
  const all = ['labs', ARCHIVED_LABS].flatMap((folder) =>
    homes.flatMap((home) => labFoldersIn(home, folder)).map((lab) => ({ ...lab, isArchived: folder !== 'labs' })),
  );
  return all.filter((lab) => all.find(({ id }) => id === lab.id) === lab);
}

export function labAt(course: Course, id: string): LabPlace {
  if (!idSchema.safeParse(id).success) throw new Refusal(404, 'There is no such lab.');
  const { dir, isArchived } = labsIn(course).find((lab) => lab.id === id) ?? {};
  return { course, id, dir, isArchived };
}

/** The folder of the lesson or test that holds a lab. */
export const homeOf = (course: Course, dir: string) => folderOf(course, dirname(dirname(dir)));

/** Every file and link under `dir`, with `/`. */
export function pathsUnder(dir: string, prefix = ''): string[] {
  return readdirSync(join(dir, prefix), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? pathsUnder(dir, `${prefix}${entry.name}/`) : prefix + entry.name,
  );
}

export const hashOfFiles = (files: LabFiles) => createHash('sha256').update(canonical(files)).digest('hex');

export interface PublishedLab {
  files: LabFiles;
  /** Empty if there is no such lab yet. */
  hash: string;
}

export function publishedLab({ course, dir }: LabPlace): PublishedLab {
  if (!dir) return { files: {}, hash: '' };
  const refusal = (why: string) => new Refusal(400, `${folderOf(course, dir)}: ${why}`);
  const isLink = (path: string) => lstatSync(join(dir, path)).isSymbolicLink();
  if (!isInside(realpathSync(dir), realpathSync(course.dir))) throw refusal('It is a link out of the course.');
  const paths = pathsUnder(dir).sort();
  if (['', ...paths].some(isLink)) throw refusal('It has a link in it, so it must be edited in its folder.');
  const files: LabFiles = {};
  for (const path of paths.filter(isEditable)) {
    const { value, problems } = readText(join(dir, path));
    if (value === undefined) throw refusal(`${path}: ${problems[0]?.message}`);
    files[path] = value;
  }
  const fault = filesFault(files);
  if (fault) throw refusal(fault);
  return { files, hash: hashOfFiles(files) };
}

/** Reads one line, since a course's page lists every lab. */
export function titleIn(definition: string | undefined, id: string): string {
  const line = /^title:.{1,600}/m.exec(definition ?? '')?.[0] ?? '';
  return parseYaml(DEFINITION, line, z.object({ title: z.string().regex(/\S/) })).value?.title ?? id;
}
