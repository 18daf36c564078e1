import type { SourceFiles } from '../../../sandbox/source.ts';
import { sameFiles } from './draft-files.ts';

/** The last Reset or Restore, which can be undone and redone. */
export interface Replacement {
  action: 'reset' | 'restore';
  /** What it put in the editor. */
  placed: SourceFiles;
  /** The version that is not in the editor. */
  other: SourceFiles;
  undone: boolean;
}

/** After several in a row, with no edit between them, Undo still brings back the student's own work. */
export function afterReplacing(
  last: Replacement | undefined,
  current: SourceFiles,
  next: Pick<Replacement, 'action' | 'placed'>,
): Replacement {
  return { ...next, other: last && sameFiles(current, last.placed) ? last.other : current, undone: false };
}

/** A swap, so that edits made since the replacement are not lost either. */
export const afterSwapping = (last: Replacement, current: SourceFiles): Replacement => ({
  ...last,
  other: current,
  undone: !last.undone,
});
