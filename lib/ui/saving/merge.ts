// Joins a page's unsaved change with what was saved elsewhere meanwhile, part by part. A lab's parts are its files.
import { hash } from '../../quiz/hash.ts';
import { canonical, isSame } from '../../sync/is-same.ts';

export type Parts = Record<string, unknown>;

/** Where a change comes from. It holds hashes, so that it takes little of the browser's storage. */
export interface Ancestry {
  /** Each part of the version that was edited. Absent if that is not known, and then every difference is a conflict. */
  base?: Record<string, number>;
  /** For each part that was edited, what has been sent of it. Any of that may have arrived without a reply. */
  sent: Record<string, number[]>;
}

/** Past this, a reply that was lost may cause a needless question, and nothing worse. */
const MAX_SENT = 100;

const hashOf = (part: unknown) => hash(canonical(part));
const namesIn = (...all: Parts[]) => Object.keys(Object.assign({}, ...all));

const hashesOf = (parts: Parts) =>
  Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, hashOf(part)]));

export const startingFrom = (base: Parts, sent: Ancestry['sent'] = {}): Ancestry => ({ base: hashesOf(base), sent });

export function afterEditing(ancestry: Ancestry, before: Parts, after: Parts): Ancestry {
  const edited = namesIn(before, after).filter((name) => !isSame(before[name], after[name]));
  return { ...ancestry, sent: { ...Object.fromEntries(edited.map((name) => [name, []])), ...ancestry.sent } };
}

export function afterSending({ base, sent }: Ancestry, parts: Parts): Ancestry {
  const withThis = (name: string) => [...new Set([...(sent[name] ?? []), hashOf(parts[name])])].slice(0, MAX_SENT);
  return { base, sent: Object.fromEntries(Object.keys(base ? sent : parts).map((name) => [name, withThis(name)])) };
}

/** Both results have every change that only one side made. They differ in the parts that both changed, if any. */
export function merge({ base, sent }: Ancestry, mine: Parts, theirs: Parts): { mine: Parts; theirs: Parts } {
  // Saved again, yet the same as the base: somebody may have undone this very change after it arrived.
  const wasUndone = isSame(base, hashesOf(theirs));
  const merged: { mine: Parts; theirs: Parts } = { mine: {}, theirs: {} };
  for (const name of namesIn(mine, theirs)) {
    const theirHash = hashOf(theirs[name]);
    const isEditedHere = !base || Object.hasOwn(sent, name);
    const isAtBase = base && !wasUndone && (base[name] ?? hashOf(undefined)) === theirHash;
    const isEditedThere = !isAtBase && !sent[name]?.includes(theirHash);
    const own = isEditedHere ? mine[name] : theirs[name];
    const other = isEditedHere && !isEditedThere ? mine[name] : theirs[name];
    if (own !== undefined) merged.mine[name] = own;
    if (other !== undefined) merged.theirs[name] = other;
  }
  return merged;
}
