// How the conflict rule reads a lab's draft, on the server and in a guest's browser.
import { type Author, replyWithoutWriting, type SaveReply } from '../../sync/conflict-rule.ts';
import type { Draft, DraftSave } from '../records.ts';

export function parseRevision(revision: string): Author {
  const [writer = '', count] = revision.split('.');
  return { writer, count: Number(count) };
}

const describe = ({ files, revision }: Draft) => ({ content: files, revision, author: parseRevision(revision) });

export const draftReplyWithoutWriting = (stored: Draft | null, save: DraftSave): SaveReply<Draft> | undefined =>
  replyWithoutWriting(stored, describe, { ...describe(save), base: save.base });
