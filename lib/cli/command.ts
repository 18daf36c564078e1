import { type ParseArgsConfig, parseArgs } from 'node:util';
import { Refusal } from '../words/refusal.ts';

export { userPath } from '../hosts/node/settings.ts';

/** One subcommand. `run` resolves to 0, or to 1 when what it judged fails; bad input throws a Refusal. */
export interface Command {
  help: string;
  run(args: string[]): Promise<0 | 1>;
}

export function parseOptions<Options extends NonNullable<ParseArgsConfig['options']>>(
  args: string[],
  options: Options,
) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Only the first sentence: the rest is advice about Node's parser.
    throw new Refusal(String(error instanceof Error ? error.message : error).split(/\. |\n/)[0]);
  }
}

export function wholeNumber(flag: string, typed: string, min: number, max: number): number {
  const value = /^\d+$/.test(typed) ? Number(typed) : Number.NaN;
  if (value >= min && value <= max) return value;
  throw new Refusal(`${flag} takes a whole number from ${min} to ${max}, not "${typed}"`);
}

/** An option that takes a value. */
export const text = { type: 'string' } as const;

export const seedFrom = (typed = '1') => wholeNumber('--seed', typed, 0, 2 ** 32 - 1);

/** A command's own arguments, and those after `--`, which are another program's. */
export function splitAtDashes(args: string[]): [own: string[], others: string[]] {
  const at = args.indexOf('--');
  return at < 0 ? [args, []] : [args.slice(0, at), args.slice(at + 1)];
}
