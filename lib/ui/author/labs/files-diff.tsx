import type { ComponentProps } from 'react';
import { Diff } from '../studio/diff.tsx';

/** Two versions of a lab, with the files that only one of them has. */
export function FilesDiff({ mine, theirs, ...diff }: ComponentProps<typeof Diff>) {
  const empty = Object.fromEntries(Object.keys({ ...mine, ...theirs }).map((path) => [path, '']));
  return <Diff {...diff} mine={{ ...empty, ...mine }} theirs={{ ...empty, ...theirs }} />;
}
