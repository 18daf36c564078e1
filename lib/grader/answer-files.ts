import type { SourceFiles } from '../sandbox/source.ts';

/** What the files of one program have in common, whatever their language. */
export const stemOf = (file: string) => file.replace(/\.([cm]?[jt]s|py)$/, '').replaceAll('-', '_');

/** An answer laid over the starter. `worker.ts` replaces `worker.js`, and nothing replaces a read-only file. */
export function completeAnswer(starter: SourceFiles, readOnly: string[], answer: SourceFiles): SourceFiles {
  const fixed = new Set(readOnly.map(stemOf));
  const own = Object.entries(answer).filter(([file]) => !fixed.has(stemOf(file)));
  const replaced = new Set(own.map(([file]) => stemOf(file)));
  return Object.fromEntries([...Object.entries(starter).filter(([file]) => !replaced.has(stemOf(file))), ...own]);
}
