export interface Edited {
  text: string;
  /** Where the addition starts. */
  line: number;
}

/** The indexes of the blank lines that lie outside front matter, code and components. */
function gapsIn(lines: string[]): number[] {
  const gaps: number[] = [];
  let closer: RegExp | undefined;
  for (const [index, line] of lines.entries()) {
    const fence = /^\s*(`{3,}|~{3,})/.exec(line)?.[1];
    const component = /\/>\s*$|<\/\w+>\s*$/.test(line) ? undefined : /^<([A-Z]\w*)/.exec(line)?.[1];
    if (closer) closer = closer.test(line) ? undefined : closer;
    else if (index === 0 && line.startsWith('---')) closer = /^---/;
    else if (fence) closer = new RegExp(`^\\s*${fence}+\\s*$`);
    else if (component) closer = new RegExp(`</${component}>`);
    else if (!line.trim()) gaps.push(index);
  }
  return gaps;
}

/** Adds a block to a lesson after the block that the cursor is in, or else at the end. */
export function withBlock(text: string, block: string, cursorLine = Number.POSITIVE_INFINITY): Edited {
  const lines = text.trimEnd().split('\n');
  const at = gapsIn(lines).find((index) => index >= cursorLine - 1) ?? lines.length;
  return { text: `${lines.toSpliced(at, 0, '', block).join('\n')}\n`, line: at + 2 };
}

/** Adds a question to the end of a quiz's list, under an id that is free. */
export function withQuestion(text: string, fields: string): Edited {
  const lines = text.trim() ? text.trimEnd().split('\n') : [];
  let start = lines.findIndex((line) => line.startsWith('questions:'));
  if (start < 0) start = lines.push('questions:') - 1;
  const next = lines.findIndex((line, index) => index > start && /^[a-zA-Z]/.test(line));
  const at = next < 0 ? lines.length : next;
  const indent = lines
    .slice(start + 1, at)
    .map((line) => /^( *)- /.exec(line)?.[1])
    .find((one) => one !== undefined);
  let number = 1;
  while (new RegExp(`\\bquestion-${number}\\b`).test(text)) number++;
  const question = `- id: question-${number}\n${fields.replace(/^(?=.)/gm, '  ')}`.replace(/^(?=.)/gm, indent ?? '  ');
  const added = indent === undefined ? [question] : ['', question];
  return { text: `${lines.toSpliced(at, 0, ...added).join('\n')}\n`, line: at + added.length };
}
