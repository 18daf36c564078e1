import { zipSync } from 'fflate';
import { database } from '../../db/database.ts';
import { withLesson } from '../scaffold/list-lesson.ts';
import { published, workingFiles } from './drafts.ts';
import { imageDrafts } from './images.ts';
import { pathOf, type Unit, unitAt } from './units.ts';

/** The author's version of a unit, as a zip to unpack over the course's folder. */
export async function zipOf(userId: string, unit: Unit) {
  const entries: Record<string, Uint8Array> = {};
  for (const { name, text } of await workingFiles(userId, unit)) {
    if (text.trim()) entries[pathOf(unit, name)] = Buffer.from(text);
  }
  const images = await (await database()).studioDraft.findMany({ where: await imageDrafts(userId, unit) });
  for (const { path, text } of images) entries[path] = Buffer.from(text, 'base64');
  if (unit.kind === 'lesson' && unit.isNew) {
    const outline = published(unitAt(unit.course, ''), 'course.yaml').text;
    entries['course.yaml'] = Buffer.from(withLesson(outline, unit.folder));
  }
  return zipSync(entries);
}
