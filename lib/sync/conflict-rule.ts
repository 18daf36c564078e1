// Which save may replace what is stored. Every route that saves goes by this, and so does a guest's browser.
import { isSame } from './is-same.ts';

export type Revision = number | string;

/** The reply to every save. `theirs` is what someone else stored meanwhile. */
export type SaveReply<Stored extends { revision: Revision }> =
  { saved: true; revision: Stored['revision'] } | { saved: false; theirs: Stored };

/** The open page that made a change, and a number that rises with each of its changes. */
export interface Author {
  writer: string;
  count: number;
}

export interface Version<R extends Revision> {
  /** Plain data. Two versions with the same content are never in conflict. */
  content: unknown;
  revision: R;
  /** Known where a page may send a save before it has the reply to its last one. */
  author?: Author;
}

/** `base` is the revision that the content was edited from, and `revision` the one that it gets if it is written. */
export type Save<R extends Revision> = Version<R> & { base: R | null };

/**
 * Undefined if the save is to be written, which it is unless that would replace work that its sender has not seen. A
 * page may always follow its own last save, since the reply to that may have been lost, but a delayed save never
 * replaces a later one.
 */
export function replyWithoutWriting<Stored extends { revision: Revision }>(
  stored: Stored | null | undefined,
  describe: (stored: Stored) => Pick<Version<Revision>, 'content' | 'author'>,
  save: Save<Stored['revision']>,
): SaveReply<Stored> | undefined {
  if (!stored || stored.revision === save.base) return undefined;
  const { content, author } = describe(stored);
  if (author && author.writer === save.author?.writer) {
    return author.count < save.author.count ? undefined : { saved: true, revision: save.revision };
  }
  return isSame(content, save.content) ? { saved: true, revision: stored.revision } : { saved: false, theirs: stored };
}
