import { database } from '../../../db/database.ts';
import { Refusal } from '../../../words/refusal.ts';
import { type Author, type Version, versionsWhere } from '../versions.ts';
import { pathOfLab, storedFiles } from './drafts.ts';
import type { LabPlace } from './folders.ts';
import type { LabFiles } from './lab-files.ts';

const keyOf = ({ course, id }: LabPlace) => ({ course: course.id, path: pathOfLab(id) });

/** Resolves to a way to take it back, should nothing replace these files after all. */
export async function keepLabVersion(author: Author, lab: LabPlace, files: LabFiles) {
  const { studioVersion } = await database();
  const { id } = await studioVersion.create({
    data: { ...keyOf(lab), text: JSON.stringify(files), authorId: author.id, replacedBy: author.name },
  });
  return () => studioVersion.deleteMany({ where: { id } });
}

export const listLabVersions = (lab: LabPlace): Promise<Version[]> => versionsWhere(keyOf(lab));

export async function readLabVersion(lab: LabPlace, id: string): Promise<LabFiles> {
  const row = await (await database()).studioVersion.findFirst({ where: { id, ...keyOf(lab) } });
  if (!row) throw new Refusal(404, 'There is no such version.');
  return storedFiles(row.text);
}
