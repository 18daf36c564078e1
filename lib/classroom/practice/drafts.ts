import { z } from 'zod';
import { database } from '../../db/database.ts';
import { sourceFilesSchema } from '../../sandbox/source.ts';
import type { SaveReply } from '../../sync/conflict-rule.ts';
import type { Draft, DraftSave } from '../records.ts';
import { parseStored, storedFilesSchema } from '../stored.ts';
import { draftReplyWithoutWriting } from './draft-revisions.ts';

export interface DraftKey {
  userId: string;
  course: string;
  lab: string;
  language: string;
}

const revisionSchema = z.string().regex(/^\w{1,64}\.\d{1,9}$/, 'A revision is WRITER.COUNT.');

export const draftSaveSchema = z.object({
  files: sourceFilesSchema,
  revision: revisionSchema,
  base: revisionSchema.nullable(),
});

const toDraft = (row: { files: string; revision: string }): Draft => ({
  files: parseStored(storedFilesSchema, row.files),
  revision: row.revision,
});

export async function loadDraft(key: DraftKey): Promise<Draft | null> {
  const row = await (await database()).draft.findUnique({ where: { userId_course_lab_language: key } });
  return row && toDraft(row);
}

export async function saveDraft(key: DraftKey, save: DraftSave): Promise<SaveReply<Draft>> {
  const where = { userId_course_lab_language: key };
  const row = { files: JSON.stringify(save.files), revision: save.revision };
  return (await database()).$transaction(async (tx) => {
    const stored = await tx.draft.findUnique({ where });
    const reply = draftReplyWithoutWriting(stored && toDraft(stored), save);
    if (reply) return reply;
    await tx.draft.upsert({ where, create: { ...key, ...row }, update: row });
    return { saved: true, revision: save.revision };
  });
}
