import { database } from '../../db/database.ts';
import { Refusal } from '../../words/refusal.ts';
import { published, saveDraft, type WorkingFile } from './drafts.ts';
import { FILES_OF, pathOf, type Unit } from './units.ts';

const LISTED = 50;

export interface Author {
  id: string;
  name: string;
}

export interface Version {
  id: string;
  name: string;
  replacedBy: string;
  replacedAt: number;
}

const versionsOf = (unit: Unit) => ({
  course: unit.course.id,
  path: { in: FILES_OF[unit.kind].map((name) => pathOf(unit, name)) },
});

const nameOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** Stores what the drafts are about to replace. Resolves to a way to take that back, should they not replace it. */
export async function keepVersions(author: Author, unit: Unit, drafts: WorkingFile[]) {
  const { studioVersion } = await database();
  const data = drafts
    .filter((draft) => draft.published.hash !== '')
    .map(({ name, published: { text } }) => ({
      course: unit.course.id,
      path: pathOf(unit, name),
      text,
      authorId: author.id,
      replacedBy: author.name,
    }));
  const kept = await studioVersion.createManyAndReturn({ data, select: { id: true } });
  return () => studioVersion.deleteMany({ where: { id: { in: kept.map(({ id }) => id) } } });
}

export const listVersions = (unit: Unit) => versionsWhere(versionsOf(unit));

/** Newest first. */
export async function versionsWhere(where: { course: string; path: string | { in: string[] } }): Promise<Version[]> {
  const { studioVersion } = await database();
  const rows = await studioVersion.findMany({
    where,
    orderBy: { id: 'desc' },
    take: LISTED,
    omit: { text: true },
  });
  return rows.map(({ id, path, replacedBy, replacedAt }) => ({
    id,
    name: nameOf(path),
    replacedBy,
    replacedAt: replacedAt.getTime(),
  }));
}

export async function readVersion(unit: Unit, id: string): Promise<{ name: string; text: string }> {
  const row = await (await database()).studioVersion.findFirst({ where: { id, ...versionsOf(unit) } });
  if (!row) throw new Refusal(404, 'There is no such version.');
  return { name: nameOf(row.path), text: row.text };
}

/** Makes an earlier version the author's draft. It is checked and published like any other. */
export async function restoreVersion(userId: string, unit: Unit, id: string): Promise<void> {
  const { name, text } = await readVersion(unit, id);
  await saveDraft(userId, unit, { name, text, base: published(unit, name).hash });
}
