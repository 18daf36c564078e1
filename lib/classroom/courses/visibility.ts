import { setLabArchived } from '../../authoring/studio/labs/archive.ts';
import type { LabPlace } from '../../authoring/studio/labs/folders.ts';
import type { Unit } from '../../authoring/studio/units.ts';
import { setVisibility, type Visibility } from '../../authoring/studio/visibility.ts';
import type { CourseHead } from '../../content/course.ts';
import { database } from '../../db/database.ts';
import { audit, describeChanges } from '../classes/audit.ts';
import type { Viewer } from '../records.ts';

const LABELS = { audience: 'the audience', status: 'the status' };

/** Records the change among the site's, since it can make a private course public. */
export async function changeVisibility(viewer: Viewer, unit: Unit, visibility: Visibility): Promise<void> {
  const { course, lesson } = unit;
  await setVisibility(unit, visibility);
  const changed = describeChanges(LABELS, { audience: course.audience, status: (lesson ?? course).status }, visibility);
  const summary = `In “${course.title}”${lesson ? `, for the lesson “${lesson.title}”` : ''}, changed ${changed}.`;
  if (changed) await audit(await database(), { viewer }, { action: 'course.visibility', summary });
}

export async function archiveLab(viewer: Viewer, lab: LabPlace, isArchived: boolean): Promise<void> {
  if (!(await setLabArchived(lab, isArchived))) return;
  const summary = `In “${lab.course.title}”, ${isArchived ? 'archived' : 'restored'} the lab "${lab.id}".`;
  await audit(await database(), { viewer }, { action: 'course.visibility', summary });
}

export const countClassesUsing = async ({ id }: CourseHead) =>
  (await database()).class.count({ where: { course: id, archivedAt: null } });
