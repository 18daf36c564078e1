import { commandWords } from '../../broker/ctl/invocation.ts';
import { shellCommands } from '../../grader/story/shell-commands.ts';
import type { Step } from '../../grader/story/steps.ts';
import type { SourceFiles } from '../../sandbox/source.ts';

/** The commands that `-p` confines to one virtual host. No other is ever sent to a real broker. */
const SCOPED = new Set([
  ...['queues', 'exchanges', 'bindings', 'consumers', 'policies', 'operator_policies'].map((what) => `list_${what}`),
  ...['set_policy', 'clear_policy', 'set_operator_policy', 'clear_operator_policy'],
  ...['purge_queue', 'delete_queue', 'sync_queue'],
]);

function wordsOf(line: string): string[] {
  try {
    const words = commandWords(line);
    const isDefaultVhost = (at: number) => /^(-p|--vhost)$/.test(words[at] ?? '') && words[at + 1] === '/';
    return words.filter((word, at) => word !== '--vhost=/' && !isDefaultVhost(at) && !isDefaultVhost(at - 1));
  } catch {
    return [line];
  }
}

/** The arguments of each `rabbitmqctl` line of a step, less any mention of the default virtual host. */
export function commandsIn({ script }: Step & { kind: 'rabbitmqctl' }, files: SourceFiles): string[][] {
  const lines = 'file' in script ? (files[script.file] ?? '') : script.lines;
  return shellCommands(lines)
    .map(({ text }) => wordsOf(text))
    .filter((words) => words.length > 0);
}

export const nameOfCommand = (words: string[]) => words.find((word) => !word.startsWith('-')) ?? '';

export function whyNotScoped(words: string[]): string | undefined {
  const strays = words.some((word) => /^(--$|--vhost|--node|-[a-z]*[pn])/.test(word));
  if (SCOPED.has(nameOfCommand(words)) && !strays) return undefined;
  return `\`rabbitmqctl ${words.join(' ')}\` could reach beyond the virtual host`;
}
