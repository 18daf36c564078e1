export interface ShellCommand {
  /** Where it starts, from 1. */
  line: number;
  text: string;
}

/** A line end, or what may hide one: a comment, a quotation or an escape. An open quotation takes the rest. */
const TOKEN = /\n|(?<!\S)#[^\n]*|'[^']*'?|"(?:\\[\s\S]|[^"\\])*"?|\\\r?[\s\S]/g;

/** Cuts a script into commands, as a shell would: a line goes on after a backslash, and inside quotes. */
export function shellCommands(script: string): ShellCommand[] {
  const ends = [...script.matchAll(TOKEN)].filter(([token]) => token === '\n').map(({ index }) => index);
  const commands: ShellCommand[] = [];
  let [start, line] = [0, 1];
  for (const end of [...ends, script.length]) {
    const written = script.slice(start, end);
    const text = written.replace(/\\\r?\n/g, ' ').trim();
    if (text !== '' && !text.startsWith('#')) commands.push({ line, text });
    line += written.split('\n').length;
    start = end + 1;
  }
  return commands;
}
