// An author's version of a lab is one row, so that its files are saved, checked and published as one.
import { z } from 'zod';
import { database } from '../../../db/database.ts';
import { withNewlines } from '../../../hosts/node/text-file.ts';
import { idSchema } from '../../../quiz/schema.ts';
import { replyWithoutWriting, type SaveReply } from '../../../sync/conflict-rule.ts';
import { isSame } from '../../../sync/is-same.ts';
import { Refusal } from '../../../words/refusal.ts';
import { revisionAfter } from '../drafts.ts';
import { type LabPlace, type PublishedLab, publishedLab } from './folders.ts';
import { BASE, filesOf, type LabDraft, ORIGINAL } from './lab-files.ts';

export interface SavedLab {
  draft: LabDraft;
  /** 0 while there is no draft, and `draft` is what is published. */
  revision: number;
}

const PREFIX = 'labs/';
const FIELDS = { text: true, base: true, revision: true } as const;

/** A lab's name among drafts and versions. Every other name there has a dot in it. */
export const pathOfLab = (id: string) => PREFIX + id;

const keyOf = (userId: string, { course, id }: LabPlace) => ({ userId, course: course.id, path: pathOfLab(id) });

export const storedFiles = (text: string) => z.record(z.string(), z.string()).parse(JSON.parse(text));

function savedOf(row: { text: string; base: string; revision: number } | null, now: PublishedLab): SavedLab {
  if (!row) return { draft: { ...now.files, [BASE]: now.hash }, revision: 0 };
  return { draft: { ...storedFiles(row.text), [BASE]: row.base }, revision: row.revision };
}

export async function loadLabDraft(userId: string, lab: LabPlace): Promise<SavedLab & { published: PublishedLab }> {
  const row = await (await database()).studioDraft.findFirst({ where: keyOf(userId, lab), select: FIELDS });
  if (!row && !lab.dir) throw new Refusal(404, 'There is no such lab.');
  const published = publishedLab(lab);
  return { ...savedOf(row, published), published };
}

/** The lab whose code a new one's draft says that it copies. */
export async function originalOf(userId: string, lab: LabPlace): Promise<{ course: string; id: string } | undefined> {
  const row =
    !lab.dir && (await (await database()).studioDraft.findFirst({ where: keyOf(userId, lab), select: FIELDS }));
  const [course, id] = (row && storedFiles(row.text)[ORIGINAL]?.split('/')) || [];
  return course && id && idSchema.safeParse(id).success ? { course, id } : undefined;
}

/** Without `revision`, it replaces whatever is there. */
export async function saveLabDraft(
  userId: string,
  lab: LabPlace,
  change: { draft: LabDraft; revision?: number },
): Promise<SaveReply<SavedLab>> {
  const draft = Object.fromEntries(Object.entries(change.draft).map(([path, text]) => [path, withNewlines(text)]));
  const { [BASE]: base = '', ...rest } = draft;
  const [where, now] = [keyOf(userId, lab), publishedLab(lab)];
  return (await database()).$transaction(async ({ studioDraft }) => {
    const row = await studioDraft.findFirst({ where, select: FIELDS });
    const stored = savedOf(row, now);
    const revision = lab.dir && isSame(filesOf(draft), now.files) ? 0 : revisionAfter(stored.revision);
    const save = { content: draft, revision, base: change.revision ?? stored.revision };
    // A new lab that was discarded in another tab has nothing to merge with, and would come back as one file.
    const reply = (row || lab.dir) && replyWithoutWriting(stored, ({ draft: content }) => ({ content }), save);
    if (reply) return reply;
    await studioDraft.deleteMany({ where });
    if (revision > 0) await studioDraft.create({ data: { ...where, text: JSON.stringify(rest), base, revision } });
    return { saved: true, revision };
  });
}

/** With `revision`, only if it has not changed since. */
export async function discardLabDraft(userId: string, lab: LabPlace, revision?: number): Promise<void> {
  await (await database()).studioDraft.deleteMany({ where: { ...keyOf(userId, lab), revision } });
}

/** For what was typed while its earlier revision was being published, which then began from that. */
export async function moveBase(userId: string, lab: LabPlace, from: string, to: string): Promise<void> {
  const data = { base: to, revision: { increment: 1 } };
  await (await database()).studioDraft.updateMany({ where: { ...keyOf(userId, lab), base: from }, data });
}

/** An author's drafts of labs in a course, by id. */
export async function labDraftsIn(userId: string, course: string): Promise<Map<string, LabDraft>> {
  const where = { userId, course, path: { startsWith: PREFIX, not: { contains: '.' } } };
  const rows = await (await database()).studioDraft.findMany({ where, orderBy: { path: 'asc' } });
  return new Map(rows.map(({ path, text }) => [path.slice(PREFIX.length), storedFiles(text)]));
}
