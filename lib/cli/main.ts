import { Refusal } from '../words/refusal.ts';
import { type Command, splitAtDashes } from './command.ts';

/** Each is loaded on demand, so that `run` does not wait for the database client. */
const COMMANDS: Record<string, { summary: string; load: () => Promise<{ command: Command }> }> = {
  start: { summary: 'serve the courses', load: () => import('./start.ts') },
  broker: { summary: 'serve the broker on a TCP port', load: () => import('./broker.ts') },
  run: { summary: 'run programs in the sandbox against a fresh broker', load: () => import('./run.ts') },
  grade: { summary: 'grade an answer to a lab as the server would', load: () => import('./grade.ts') },
  lab: { summary: 'play a lab against your own program, in any language', load: () => import('./lab.ts') },
  check: { summary: 'validate content, and play its labs and examples', load: () => import('./check.ts') },
  steps: {
    summary: 'find steps of lessons that are too long, or have nothing to do',
    load: () => import('./steps.ts'),
  },
  probe: { summary: 'find what the queues in a definitions.json can lose', load: () => import('./probe.ts') },
  dev: { summary: 'serve a course, showing each saved change', load: () => import('./dev.ts') },
  new: { summary: 'make a course, lesson, lab or quiz', load: () => import('./new.ts') },
  import: { summary: 'turn a Moodle or Canvas export into a quiz', load: () => import('./import.ts') },
  roster: { summary: 'show how a roster would be read', load: () => import('./roster.ts') },
  backup: { summary: 'write the database to a file', load: () => import('./backup.ts') },
  restore: { summary: 'load a backup into the database', load: () => import('./restore.ts') },
  'reset-link': { summary: 'print a link that sets a new password', load: () => import('./reset-link.ts') },
  'sign-in-link': { summary: 'print a link that signs in once', load: () => import('./sign-in-link.ts') },
};

const overview = () =>
  [
    'Usage: warren COMMAND [--help]',
    '',
    ...Object.entries(COMMANDS).map(([name, { summary }]) => `  ${name.padEnd(14)}${summary}`),
  ].join('\n');

const asksForHelp = (arg: string) => arg === '--help' || arg === '-h';

export async function main([name, ...args]: string[]): Promise<number> {
  if (name === undefined) {
    console.error(overview());
    return 2;
  }
  if (asksForHelp(name) || name === 'help') {
    console.log(overview());
    return 0;
  }
  const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!entry) {
    console.error(`warren: there is no command "${name}". The commands are ${Object.keys(COMMANDS).join(', ')}.`);
    return 2;
  }
  try {
    const { command } = await entry.load();
    const [own] = splitAtDashes(args);
    if (!own.some(asksForHelp)) return await command.run(args);
    console.log(command.help);
    return 0;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(`warren ${name}: ${error.message}`);
    return 2;
  }
}
