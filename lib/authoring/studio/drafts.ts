import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { MAX_TEXT_BYTES, readText, statOf } from '../../content/files.ts';
import { database } from '../../db/database.ts';
import { withNewlines } from '../../hosts/node/text-file.ts';
import { StudioRefusal } from './refusal.ts';
import { FILES_OF, fileOf, pathOf, type Unit } from './units.ts';

/** One file as an author sees it: their draft if they have one, or else what is published. */
export interface WorkingFile {
  name: string;
  text: string;
  /** The hash of the published file that `text` began from. */
  base: string;
  /** 0 while there is no draft. */
  revision: number;
  published: Published;
}

/** A file that does not exist has an empty text and hash. */
export interface Published {
  text: string;
  hash: string;
}

export function published(unit: Unit, name: string): Published {
  const file = fileOf(unit, name);
  if (!statOf(file)) return { text: '', hash: '' };
  const { value: text, problems } = readText(file);
  if (text === undefined) throw new StudioRefusal('invalid', `${pathOf(unit, name)}: ${problems[0]?.message}`);
  return { text, hash: createHash('sha256').update(readFileSync(file)).digest('hex') };
}

export const draftKey = (userId: string, unit: Unit, name: string) => ({
  userId,
  course: unit.course.id,
  path: pathOf(unit, name),
});

export async function workingFiles(userId: string, unit: Unit): Promise<WorkingFile[]> {
  const { studioDraft } = await database();
  return Promise.all(
    FILES_OF[unit.kind].map(async (name) => {
      const now = published(unit, name);
      const draft = await studioDraft.findFirst({ where: draftKey(userId, unit, name) });
      const { text, base, revision } = draft ?? { text: now.text, base: now.hash, revision: 0 };
      return { name, text, base, revision, published: now };
    }),
  );
}

export interface DraftChange {
  name: string;
  text: string;
  base: string;
  /** The revision that it replaces. Without one, it replaces whatever is there. */
  revision?: number;
}

/** Resolves to the new revision. A draft that is the same as the published file is no draft, and has revision 0. */
export async function saveDraft(userId: string, unit: Unit, change: DraftChange): Promise<number> {
  const { name, base } = change;
  const text = withNewlines(change.text);
  if (!FILES_OF[unit.kind].includes(name)) throw new StudioRefusal('missing', 'The studio does not edit that file.');
  if (Buffer.byteLength(text) > MAX_TEXT_BYTES) {
    throw new StudioRefusal('invalid', `A file can be at most ${MAX_TEXT_BYTES / 1000} kB. Split it.`);
  }
  const conflict = new StudioRefusal('conflict', `Your draft of ${name} was changed in another tab.`);
  const { studioDraft } = await database();
  const key = draftKey(userId, unit, name);
  const stored = await studioDraft.findFirst({ where: key });
  // A retry of a save whose reply was lost.
  if (stored?.text === text && stored.base === base) return stored.revision;
  if (stored && change.revision !== undefined && change.revision !== stored.revision) throw conflict;

  const where = { ...key, revision: stored?.revision ?? 0 };
  if (text === published(unit, name).text) {
    await studioDraft.deleteMany({ where });
    return 0;
  }
  const data = { text, base, revision: where.revision + 1 };
  if (stored) {
    if ((await studioDraft.updateMany({ where, data })).count === 0) throw conflict;
  } else {
    await studioDraft.create({ data: { ...key, ...data } }).catch((error) => {
      throw error?.code === 'P2002' ? conflict : error;
    });
  }
  return data.revision;
}

/** The paths of an author's drafts in a course. */
export async function draftedPaths(userId: string, course: string): Promise<string[]> {
  const { studioDraft } = await database();
  const drafts = await studioDraft.findMany({ where: { userId, course }, select: { path: true } });
  return drafts.map(({ path }) => path).sort();
}
