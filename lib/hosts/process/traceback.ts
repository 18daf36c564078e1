import { MAX_ERROR_CHARACTERS, type ProgramError } from '../../sandbox/program.ts';

/** The exception that ends a Python program's error output, so that it can be explained as in the browser. */
export function errorIn(stderr: string): ProgramError | undefined {
  const lines = stderr.trimEnd().split(/\r?\n/);
  const lastFrame = lines.findLastIndex((line) => line.startsWith('  File "'));
  // All of a frame is indented, and the exception is not.
  const start = lines.findIndex((line, index) => index > lastFrame && /^\S/.test(line));
  if (lastFrame < 0 || start < 0) return undefined;
  const [, name, message = ''] = /^(?:\w+\.)*(\w+)(?:: (.*))?$/s.exec(lines.slice(start).join('\n')) ?? [];
  return name ? { name, message: message.slice(0, MAX_ERROR_CHARACTERS), frames: [] } : undefined;
}
