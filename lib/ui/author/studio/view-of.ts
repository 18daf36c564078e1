import { workingFiles } from '../../../authoring/studio/drafts.ts';
import { type Unit, whyReadOnly } from '../../../authoring/studio/units.ts';
import { listVersions } from '../../../authoring/studio/versions.ts';
import type { UnitView } from './unit-view.ts';

export async function viewOf(userId: string, unit: Unit): Promise<UnitView> {
  const { course, folder, isNew, kind, lesson } = unit;
  return {
    course: course.id,
    folder,
    isNew,
    files: await workingFiles(userId, unit),
    versions: await listVersions(unit),
    readOnly: await whyReadOnly(unit),
    modules: isNew && kind === 'lesson' ? course.modules.map(({ title }) => title) : undefined,
    href: lesson?.href,
  };
}
