// Which save may replace a draft. The server and a guest's browser both go by this.
import type { Draft, DraftOutcome, DraftSave } from '../records.ts';

export function parseRevision(revision: string) {
  const [writer, count] = revision.split('.');
  return { writer, count: Number(count) };
}

/**
 * Undefined if the save is to be written, which it is unless that would overwrite work that the sender has not seen.
 * An editor may always follow its own last save, since the reply to that may have been lost, but a delayed save never
 * replaces a later one.
 */
export function outcomeWithoutWriting(
  stored: Draft | null,
  { files, revision, base }: DraftSave,
): DraftOutcome | undefined {
  if (!stored || stored.revision === base) return undefined;
  const [theirs, mine] = [parseRevision(stored.revision), parseRevision(revision)];
  if (theirs.writer === mine.writer) return theirs.count >= mine.count ? { saved: true, revision } : undefined;
  const isSame = JSON.stringify(stored.files) === JSON.stringify(files);
  return isSame ? { saved: true, revision: stored.revision } : { saved: false, theirs: stored };
}
