import type { SourceFiles } from '../../../sandbox/source.ts';
import type { LabView } from '../../saving/lab-view.ts';

export const sameFiles = (a: SourceFiles, b: SourceFiles) =>
  Object.keys({ ...a, ...b }).every((path) => a[path] === b[path]);

/** A draft may be older than the lab: it gains any new file, and read-only files are always the lab's. */
export function draftOf({ starter, outline }: LabView, files: SourceFiles): SourceFiles {
  const fixed = Object.entries(starter).filter(([path]) => outline.readOnly.includes(path));
  return { ...starter, ...files, ...Object.fromEntries(fixed) };
}
