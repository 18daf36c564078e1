import type { ProgramError } from '../../sandbox/program.ts';

/** The exception that ends a Python program's error output, so that it can be explained as in the browser. */
export function errorIn(stderr: string): ProgramError | undefined {
  const [, name, message = ''] = /\n {2}.*\r?\n(?:\w+\.)*([A-Z]\w*)(?:: (.*))?\s*$/.exec(stderr) ?? [];
  return name && stderr.includes('  File "') ? { name, message, frames: [] } : undefined;
}
