import { assessmentsOf } from '../../content/assessments.ts';
import type { Status } from '../../content/audience.ts';
import { ASSESSMENTS_FOLDER, type Course } from '../../content/course.ts';
import { draftedPaths, draftedTexts } from './drafts.ts';
import { titleIn } from './labs/folders.ts';
import { folderOf } from './units.ts';

export interface Entry {
  folder: string;
  title: string;
  state: 'published' | 'changed' | 'unpublished';
  /** Of a lesson that has been published. */
  status?: Status;
}

const isTest = (folder: string) => folder.startsWith(`${ASSESSMENTS_FOLDER}/`);
const titleFileOf = (folder: string) => `${folder}/${isTest(folder) ? 'quiz.yaml' : 'lesson.mdx'}`;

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
  const texts = await draftedTexts(userId, course.id, [...drafted].map(titleFileOf));
  for (const folder of drafted) {
    const title = titleIn(texts.get(titleFileOf(folder)), folder.slice(folder.lastIndexOf('/') + 1));
    (isTest(folder) ? assessments : lessons).push({ folder, title, state: 'unpublished' });
  }
  return { lessons, assessments };
}
