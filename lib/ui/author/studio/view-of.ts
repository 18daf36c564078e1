import { loadDraft, workingFiles } from '../../../authoring/studio/drafts.ts';
import { readOutline } from '../../../authoring/studio/outline.ts';
import { type Unit, unitAt, whyReadOnly } from '../../../authoring/studio/units.ts';
import { listVersions } from '../../../authoring/studio/versions.ts';
import type { UnitView } from './unit-view.ts';

/** As this author sees them, with those that they have only drafted. */
async function moduleTitles(userId: string, { course }: Unit): Promise<string[]> {
  const { text } = await loadDraft(userId, unitAt(course, ''), 'course.yaml');
  return readOutline(text).modules.map(({ title }) => title || 'Untitled');
}

export async function viewOf(userId: string, unit: Unit): Promise<UnitView> {
  const { course, folder, isNew, kind, lesson } = unit;
  return {
    course: course.id,
    folder,
    isNew,
    audience: course.audience,
    courseStatus: course.status,
    lessonStatus: lesson?.status,
    files: await workingFiles(userId, unit),
    versions: await listVersions(unit),
    readOnly: await whyReadOnly(unit),
    modules: isNew && kind === 'lesson' ? await moduleTitles(userId, unit) : undefined,
    href: lesson?.href,
  };
}
