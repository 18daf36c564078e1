// A drill is graded from files alone, so whatever a learner changes at the prompt is written into one of them.
import { shellCommands } from '../story/shell-commands.ts';

export const RUNBOOK = 'runbook.sh';

/** What follows `rabbitmqctl`. A pasted command has lost its line breaks, but not the backslashes before them. */
export const ctlCommandIn = (line: string) =>
  line
    .replace(/\s\\\s+/g, ' ')
    .trim()
    .replace(/^(sudo\s+)?rabbitmq(ctl|-queues|-diagnostics)\s*/, '') || 'help';

const CHANGES = /^(?:-\S+\s+(?:[^\s_]+\s+)?)*["']?(?:set|clear|purge|delete|import|update|sync)_/;

/** `line` follows the word `rabbitmqctl`, and may begin with options. */
export const changesBroker = (line: string) => CHANGES.test(line) && !/\s--help\b/.test(line);

export const commandsIn = (runbook: string) => shellCommands(runbook).map(({ text }) => text);

export const withCommand = (runbook: string, command: string) => `${runbook.replace(/(?<=[^\n])$/, '\n')}${command}\n`;

/** The runbook's commands from the first one that was not `done` in its place, since order may matter. */
export function commandsAfter(done: string[], runbook: string): string[] {
  const commands = commandsIn(runbook);
  let from = 0;
  for (const command of done) if (command === commands[from]) from++;
  return commands.slice(from);
}
