import { assessmentsOf } from '../../content/assessments.ts';
import type { Status } from '../../content/audience.ts';
import { ASSESSMENTS_FOLDER, type Course } from '../../content/course.ts';
import { draftedPaths } from './drafts.ts';
import { folderOf } from './units.ts';

export interface Entry {
  folder: string;
  title: string;
  state: 'published' | 'changed' | 'unpublished';
  /** Of a lesson that has been published. */
  status?: Status;
}

/** A course's lessons and assessments, with those that exist only as this author's drafts. */
export async function entriesOf(userId: string, course: Course) {
  const paths = await draftedPaths(userId, course.id);
  const drafted = new Set(paths.flatMap((path) => /^(.+)\/(lesson\.mdx|quiz\.yaml)$/.exec(path)?.[1] ?? []));
  const entry = (dir: string, title: string): Entry => {
    const folder = folderOf(course, dir);
    return { folder, title, state: drafted.delete(folder) ? 'changed' : 'published' };
  };
  const lessons = course.lessons.map(({ dir, title, status }): Entry => ({ ...entry(dir, title), status }));
  const assessments = assessmentsOf(course).flatMap(({ dir, id, quiz }) =>
    quiz ? entry(dir, quiz.value?.title ?? id) : [],
  );
  for (const folder of drafted) {
    const list = folder.startsWith(`${ASSESSMENTS_FOLDER}/`) ? assessments : lessons;
    list.push({ folder, title: folder.slice(folder.lastIndexOf('/') + 1), state: 'unpublished' });
  }
  return { lessons, assessments };
}
