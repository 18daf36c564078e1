import type { Author } from './conflict-rule.ts';

/** A draft's revision is `WRITER.COUNT`. */
export function parseRevision(revision: string): Author {
  const [writer = '', count] = revision.split('.');
  return { writer, count: Number(count) };
}
