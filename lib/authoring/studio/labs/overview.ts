import { join } from 'node:path';
import { allLabFolders } from '../../../content/assessments.ts';
import { type Course, labFolders } from '../../../content/course.ts';
import { cachedByFile, readText } from '../../../content/files.ts';
import { hasCode } from '../../../content/labs/lab-files.ts';
import type { Entry } from '../overview.ts';
import type { Unit } from '../units.ts';
import { labDraftsIn } from './drafts.ts';
import { homeOf, labsIn, titleIn } from './folders.ts';
import { DEFINITION, HOME, ORIGINAL } from './lab-files.ts';

export interface LabEntry extends Pick<Entry, 'title'> {
  id: string;
  state: 'published' | 'changed' | 'unpublished';
  /** The folder of its lesson or test. A new lab may have none yet. */
  home?: string;
  hasCode: boolean;
  isArchived: boolean;
}

const titleAt = cachedByFile((file) => titleIn(readText(file).value, ''));

export const publishedLabs = (course: Course): LabEntry[] =>
  labsIn(course).map(({ id, dir, isArchived }) => ({
    id,
    title: titleAt(join(dir, DEFINITION)) || id,
    state: 'published',
    home: homeOf(course, dir),
    hasCode: hasCode(dir),
    isArchived,
  }));

/** A course's labs, after those that exist only as this author's drafts. */
export async function labEntriesOf(userId: string, course: Course): Promise<LabEntry[]> {
  const drafts = await labDraftsIn(userId, course.id);
  const published = publishedLabs(course).map(
    (lab): LabEntry => (drafts.delete(lab.id) ? { ...lab, state: 'changed' } : lab),
  );
  const unpublished = [...drafts].map(
    ([id, draft]): LabEntry => ({
      id,
      title: titleIn(draft[DEFINITION], id),
      state: 'unpublished',
      home: draft[HOME],
      hasCode: ORIGINAL in draft,
      isArchived: false,
    }),
  );
  return [...unpublished, ...published];
}

/** Those that a lesson or test may show, its own first. A test's labs are private, so no lesson is offered them. */
export function labsOfferedIn({ course, folder, kind }: Unit) {
  const usable = new Set((kind === 'assessment' ? allLabFolders(course) : labFolders(course)).map(({ id }) => id));
  return publishedLabs(course)
    .filter(({ id, home, isArchived }) => !isArchived && (home === folder || usable.has(id)))
    .sort((a, b) => Number(b.home === folder) - Number(a.home === folder))
    .map(({ id, title }) => ({ id, title }));
}
