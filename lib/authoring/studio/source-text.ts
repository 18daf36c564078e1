// Places in a lesson's or a quiz's text, found line by line, since a draft need not be valid.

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

/** Where a quiz's list lies, by the indexes of lines, and how far its dashes are indented. */
function listIn(lines: string[]) {
  const start = lines.findIndex((line) => line.startsWith('questions:'));
  const next = lines.findIndex((line, index) => index > start && /^[a-zA-Z]/.test(line));
  const end = next < 0 ? lines.length : next;
  const indents = lines.slice(start + 1, end).flatMap((line) => /^( *)- /.exec(line)?.[1] ?? []);
  return { start, end, indent: indents[0] };
}

/** The index of the question that this line of a quiz is in, or else of the nearest. */
export function questionAt(text: string, line: number): number {
  const lines = text.split('\n');
  const { start, end, indent = '' } = listIn(lines);
  const begun = lines.slice(start + 1, Math.min(line, end)).filter((each) => each.startsWith(`${indent}- `));
  return Math.max(0, begun.length - 1);
}

/** Adds a question to the end of a quiz's list, under an id that is free. */
export function withQuestion(text: string, fields: string): Edited {
  const lines = text.trim()
    ? text
        .trimEnd()
        .replace(/^questions: *\[ *\]/m, 'questions:')
        .split('\n')
    : [];
  if (listIn(lines).start < 0) lines.push('questions:');
  const { end, indent } = listIn(lines);
  const taken = new Set(text.match(/\bquestion-\d+\b/g));
  let number = 1;
  while (taken.has(`question-${number}`)) number++;
  const question = `- id: question-${number}\n${fields.replace(/^(?=.)/gm, '  ')}`.replace(/^(?=.)/gm, indent ?? '  ');
  const added = indent === undefined ? [question] : ['', question];
  return { text: `${lines.toSpliced(end, 0, ...added).join('\n')}\n`, line: end + added.length };
}
