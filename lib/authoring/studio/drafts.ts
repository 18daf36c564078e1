import { createHash, randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { MAX_TEXT_BYTES, readText, statOf } from '../../content/files.ts';
import { database } from '../../db/database.ts';
import { withNewlines } from '../../hosts/node/text-file.ts';
import { replyWithoutWriting, type SaveReply } from '../../sync/conflict-rule.ts';
import { credentialFault } from '../../topology/credentials.ts';
import { Refusal } from '../../words/refusal.ts';
import { caughtUp, outlineHash } from './outline-draft.ts';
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

const hashOfFile = (file: string) => createHash('sha256').update(readFileSync(file)).digest('hex');

export function published(unit: Unit, name: string): Published {
  const file = fileOf(unit, name);
  if (!statOf(file)) return { text: '', hash: '' };
  const { value: text, problems } = readText(file);
  if (text === undefined) throw new Refusal(400, `${pathOf(unit, name)}: ${problems[0]?.message}`);
  return { text, hash: unit.kind === 'outline' ? outlineHash(text) : hashOfFile(file) };
}

export const draftKey = (userId: string, unit: Unit, name: string) => ({
  userId,
  course: unit.course.id,
  path: pathOf(unit, name),
});

export const draftChangeSchema = z.object({
  name: z.string(),
  text: z.string().refine((text) => !text.includes('\0'), 'A file cannot hold the character NUL.'),
  base: z.string().max(64),
  /** The revision that it replaces. Without one, it replaces whatever is there. */
  revision: z.int().optional(),
});

type DraftChange = z.infer<typeof draftChangeSchema>;

export type StudioDraft = Pick<WorkingFile, 'text' | 'base' | 'revision'>;

const DRAFT_FIELDS = { text: true, base: true, revision: true } as const;

const undrafted = ({ text, hash }: Published): StudioDraft => ({ text, base: hash, revision: 0 });

function refuseOtherFiles(unit: Unit, name: string): void {
  if (!FILES_OF[unit.kind].includes(name)) throw new Refusal(404, 'The studio does not edit that file.');
}

export async function loadDraft(userId: string, unit: Unit, name: string): Promise<WorkingFile> {
  refuseOtherFiles(unit, name);
  const now = published(unit, name);
  const { studioDraft } = await database();
  const draft = await studioDraft.findFirst({ where: draftKey(userId, unit, name), select: DRAFT_FIELDS });
  if (!draft || unit.kind !== 'outline') return { name, ...(draft ?? undrafted(now)), published: now };
  // Drafts that an earlier release stored began from the hash of the whole file.
  const base = draft.base === hashOfFile(fileOf(unit, name)) ? now.hash : draft.base;
  return { name, ...draft, ...caughtUp({ text: draft.text, base }, now), published: now };
}

export const workingFiles = (userId: string, unit: Unit) =>
  Promise.all(FILES_OF[unit.kind].map((name) => loadDraft(userId, unit, name)));

/** A draft starts at a random revision, so that an old tab cannot take it for one that was published or discarded. */
export const revisionAfter = (revision: number) => (revision === 0 ? randomInt(1, 1e9) : revision + 1);

/** A draft that is the same as the published file is no draft, and has revision 0. */
export async function saveDraft(userId: string, unit: Unit, change: DraftChange): Promise<SaveReply<StudioDraft>> {
  const { name, base } = change;
  const text = withNewlines(change.text);
  refuseOtherFiles(unit, name);
  if (Buffer.byteLength(text) > MAX_TEXT_BYTES) {
    throw new Refusal(400, `A file can be at most ${MAX_TEXT_BYTES / 1000} kB. Split it.`);
  }
  const fault = credentialFault({ [name]: text });
  if (fault) throw new Refusal(400, fault);
  const [where, now] = [draftKey(userId, unit, name), published(unit, name)];
  // An unpublished lesson is nothing but its draft, which only Discard may remove.
  const isUnchanged = text === now.text && !(unit.isNew && name === FILES_OF[unit.kind][0]);
  return (await database()).$transaction(async ({ studioDraft }) => {
    const stored = (await studioDraft.findFirst({ where, select: DRAFT_FIELDS })) ?? undrafted(now);
    const revision = isUnchanged ? 0 : revisionAfter(stored.revision);
    const save = { content: [text, base], revision, base: change.revision ?? stored.revision };
    const reply = replyWithoutWriting(stored, ({ text, base }) => ({ content: [text, base] }), save);
    if (reply) return reply;
    await studioDraft.deleteMany({ where });
    if (revision > 0) await studioDraft.create({ data: { ...where, text, base, revision } });
    return { saved: true, revision };
  });
}

/** The paths of an author's drafts in a course. */
export async function draftedPaths(userId: string, course: string): Promise<string[]> {
  const { studioDraft } = await database();
  const drafts = await studioDraft.findMany({ where: { userId, course }, select: { path: true } });
  return drafts.map(({ path }) => path).sort();
}

export async function draftedTexts(userId: string, course: string, paths: string[]): Promise<Map<string, string>> {
  if (paths.length === 0) return new Map();
  const { studioDraft } = await database();
  const where = { userId, course, path: { in: paths } };
  const drafts = await studioDraft.findMany({ where, select: { path: true, text: true } });
  return new Map(drafts.map(({ path, text }) => [path, text]));
}
