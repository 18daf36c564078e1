import { z } from 'zod';
import { database } from '../../db/database.ts';
import { sourceFilesSchema } from '../../sandbox/source.ts';
import type { Draft, DraftOutcome, DraftSave } from '../records.ts';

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

function parse(revision: string) {
  const [writer, count] = revision.split('.');
  return { writer, count: Number(count) };
}

const toDraft = (row: { files: string; revision: string }): Draft => ({
  files: JSON.parse(row.files),
  revision: row.revision,
});

export async function loadDraft(key: DraftKey): Promise<Draft | null> {
  const row = await (await database()).draft.findUnique({ where: { userId_course_lab_language: key } });
  return row && toDraft(row);
}

/**
 * Saves unless that would overwrite work which the sender has not seen. An editor may always follow its own last
 * save, since the reply to that may have been lost, but a delayed save never replaces a later one.
 */
export async function saveDraft(key: DraftKey, { revision, base, ...save }: DraftSave): Promise<DraftOutcome> {
  const where = { userId_course_lab_language: key };
  const files = JSON.stringify(save.files);
  return (await database()).$transaction(async (tx) => {
    const stored = await tx.draft.findUnique({ where });
    if (stored && stored.revision !== base) {
      const [theirs, mine] = [parse(stored.revision), parse(revision)];
      const sameEditor = theirs.writer === mine.writer;
      if (sameEditor && theirs.count >= mine.count) return { saved: true, revision };
      if (!sameEditor && stored.files === files) return { saved: true, revision: stored.revision };
      if (!sameEditor) return { saved: false, theirs: toDraft(stored) };
    }
    await tx.draft.upsert({ where, create: { ...key, files, revision }, update: { files, revision } });
    return { saved: true, revision };
  });
}
