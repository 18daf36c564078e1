// Places in a lesson's or a quiz's text, found line by line, since a draft need not be valid.

export interface Edited {
  text: string;
  /** Where the addition starts. */
  line: number;
}

/** The indexes of the lines that lie outside front matter, code and components. */
function proseIn(lines: string[]): number[] {
  const prose: number[] = [];
  let closer: RegExp | undefined;
  for (const [index, line] of lines.entries()) {
    const fence = /^\s*(`{3,}|~{3,})/.exec(line)?.[1];
    const component = /\/>\s*$|<\/\w+>\s*$/.test(line) ? undefined : /^<([A-Z]\w*)/.exec(line)?.[1];
    if (closer) closer = closer.test(line) ? undefined : closer;
    else if (index === 0 && line.startsWith('---')) closer = /^---/;
    else if (fence) closer = new RegExp(`^\\s*${fence[0]}{${fence.length},}\\s*$`);
    else if (component) closer = new RegExp(`</${component}>|^\\s*/>`);
    else prose.push(index);
  }
  return prose;
}

/** How many headings a lesson has down to this line, which counts from 1. */
export function sectionAt(text: string, line: number): number {
  const lines = text.split('\n').slice(0, line);
  return proseIn(lines).filter((index) => /^#{2,3} /.test(lines[index] ?? '')).length;
}

/** Adds a block to a lesson after the block that the cursor is in, or else at the end. */
export function withBlock(text: string, block: string, cursorLine = Number.POSITIVE_INFINITY): Edited {
  const lines = text.trimEnd().split('\n');
  const at = proseIn(lines).find((index) => index >= cursorLine - 1 && !lines[index]?.trim()) ?? lines.length;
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
