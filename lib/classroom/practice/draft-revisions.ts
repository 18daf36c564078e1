// How the conflict rule reads a lab's draft, on the server and in a guest's browser.
import { replyWithoutWriting, type SaveReply } from '../../sync/conflict-rule.ts';
import { parseRevision } from '../../sync/parse-revision.ts';
import type { Draft, DraftSave } from '../records.ts';

const describe = ({ files, revision }: Draft) => ({ content: files, revision, author: parseRevision(revision) });

export const draftReplyWithoutWriting = (stored: Draft | null, save: DraftSave): SaveReply<Draft> | undefined =>
  replyWithoutWriting(stored, describe, { ...describe(save), base: save.base });
