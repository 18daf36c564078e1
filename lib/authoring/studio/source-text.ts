// Places in the text of a lesson, a quiz or a file of figures, found line by line, since a draft need not be valid.

export interface Edited {
  text: string;
  /** Where the addition starts. */
  line: number;
}

/** What ends the block that this line opens, within which nothing is markup. */
function closerOf(line: string, index: number): RegExp | undefined {
  const fence = /^\s*(`{3,}|~{3,})/.exec(line)?.[1];
  if (fence) return new RegExp(`^\\s*${fence[0]}{${fence.length},}\\s*$`);
  if (index === 0 && line.startsWith('---')) return /^---/;
  if (line.trim() === '$$') return /\$\$/;
  return line.startsWith('{/*') && !line.includes('*/}') ? /\*\/\}/ : undefined;
}

/** The indexes of the lines that lie outside front matter, code, maths, comments and components. */
function proseIn(lines: string[]): number[] {
  const prose: number[] = [];
  let closer: RegExp | undefined;
  let depth = 0;
  for (const [index, line] of lines.entries()) {
    const isProse = !closer && depth === 0;
    if (closer) closer = closer.test(line) ? undefined : closer;
    else {
      closer = closerOf(line, index);
      const tags = closer ? [] : (line.replace(/`[^`]*`|"[^"]*"/g, '').match(/(?<!\\)<\/?[A-Z]|\/>/g) ?? []);
      depth = tags.reduce((open, tag) => (tag.includes('/') ? Math.max(0, open - 1) : open + 1), depth);
    }
    if (isProse && !closer && depth === 0) prose.push(index);
  }
  return prose;
}

const LIST_ITEM = /^([-*+]|\d+[.)]) /;

/** Whether what follows a blank line belongs to what is above it: an example's output, or more of a list. */
function goesOnAfter(lines: string[], index: number): boolean {
  const next = lines.find((line, at) => at > index && line.trim()) ?? '';
  if (/^(\s|(`{3,}|~{3,})\s*output\b)/.test(next)) return true;
  return LIST_ITEM.test(next) && LIST_ITEM.test(lines.findLast((line, at) => at < index && /^\S/.test(line)) ?? '');
}

/** How many headings a lesson has down to this line, which counts from 1. */
export function sectionAt(text: string, line: number): number {
  const lines = text.split('\n').slice(0, line);
  return proseIn(lines).filter((index) => /^#{2,3} /.test(lines[index] ?? '')).length;
}

/** Adds a block to a lesson after the block that the cursor is in, or else at the end. */
export function withBlock(text: string, block: string, cursorLine = Number.POSITIVE_INFINITY): Edited {
  const lines = text.trimEnd().split('\n');
  const gaps = proseIn(lines).filter((index) => index >= cursorLine - 1 && !lines[index]?.trim());
  const at = gaps.find((index) => !goesOnAfter(lines, index)) ?? lines.length;
  return { text: `${lines.toSpliced(at, 0, '', block).join('\n')}\n`, line: at + 2 };
}

type Kind = 'question' | 'figure';

/** Where the list of questions or figures lies, by the indexes of lines, and how far its dashes are indented. */
function listIn(lines: string[], kind: Kind) {
  const start = lines.findIndex((line) => line.startsWith(`${kind}s:`));
  const next = lines.findIndex((line, index) => index > start && /^[a-zA-Z]/.test(line));
  const end = next < 0 ? lines.length : next;
  const indents = lines.slice(start + 1, end).flatMap((line) => /^( *)- /.exec(line)?.[1] ?? []);
  return { start, end, indent: indents[0] };
}

/** The lines that begin an entry, down to this line. */
function entriesTo(text: string, line: number, kind: Kind): number[] {
  const lines = text.split('\n');
  const { start, end, indent = '' } = listIn(lines, kind);
  return [...lines.keys()].filter(
    (at) => at > start && at < Math.min(line, end) && lines[at]?.startsWith(`${indent}- `),
  );
}

/** The index of the question that this line of a quiz is in, or else of the nearest. */
export const questionAt = (text: string, line: number) => Math.max(0, entriesTo(text, line, 'question').length - 1);

/** The id of the figure that this line of a figures.yaml is in. */
export function figureAt(text: string, line: number): string | undefined {
  const rest = text.split('\n').slice(entriesTo(text, line, 'figure').at(-1) ?? 0);
  return /^[ -]*id: *['"]?([a-z0-9-]+)/m.exec(rest.join('\n'))?.[1];
}

/** Adds an entry to the end of a file's list, under an id that is free. */
function withEntry(text: string, fields: string, kind: Kind): Edited & { id: string } {
  const lines = text.trim()
    ? text
        .trimEnd()
        .replace(new RegExp(`^${kind}s: *\\[ *\\]`, 'm'), `${kind}s:`)
        .split('\n')
    : [];
  if (listIn(lines, kind).start < 0) lines.push(`${kind}s:`);
  const { end, indent } = listIn(lines, kind);
  const taken = new Set(text.match(new RegExp(`\\b${kind}-\\d+\\b`, 'g')));
  let number = 1;
  while (taken.has(`${kind}-${number}`)) number++;
  const id = `${kind}-${number}`;
  const entry = `- id: ${id}\n${fields.replace(/^(?=.)/gm, '  ')}`.replace(/^(?=.)/gm, indent ?? '  ');
  const added = indent === undefined ? [entry] : ['', entry];
  return { text: `${lines.toSpliced(end, 0, ...added).join('\n')}\n`, line: end + added.length, id };
}

export const withQuestion = (text: string, fields: string): Edited => withEntry(text, fields, 'question');
export const withFigure = (text: string, fields: string) => withEntry(text, fields, 'figure');
