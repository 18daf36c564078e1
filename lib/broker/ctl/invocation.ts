/** One `rabbitmqctl` line: its words and flags, and what it prints. */
import type { Core } from '../core.ts';

/** Where definitions are read and written. A `Map` will do. */
export interface ControlFiles {
  get(path: string): string | undefined;
  set(path: string, text: string): unknown;
}

/** Ends the command, and is printed as it is. */
export class ControlError extends Error {
  override name = 'ControlError';
}

export const failure = (detail: string) => new ControlError(`Error:\n${detail}`);
export const badUsage = (detail: string) => new ControlError(`Error (argument validation): ${detail}`);
export const notFoundError = () => new ControlError('Object (queue, stream, exchange, etc) was not found');

export interface ControlCommand {
  /** RabbitMQ's tool that has it, where that is not `rabbitmqctl`. */
  tool?: string;
  usage: string;
  /** The fewest and the most arguments. */
  arity: [number, number];
  flags?: string[];
  run(call: Invocation): void;
}

const SHORT_FLAGS: Record<string, string> = {
  '-p': 'vhost',
  '-n': 'node',
  '-q': 'quiet',
  '-s': 'silent',
  '-t': 'timeout',
  '-e': 'if-empty',
  '-u': 'if-unused',
};
const VALUE_FLAGS = ['vhost', 'node', 'timeout', 'priority', 'apply-to', 'formatter', 'default-queue-type', 'unit'];
export const GLOBAL_FLAGS = ['vhost', 'node', 'timeout', 'quiet', 'silent', 'formatter', 'no-table-headers', 'help'];

/** A space, a comment, or one piece of a word: single-quoted, double-quoted, escaped or bare. */
const PIECE = /(\s+)|'([^']*)'|"((?:[^"\\]|\\[\s\S])*)"|\\([\s\S])|([^\s'"\\]+)/y;

/** Splits a line as a POSIX shell would, without expanding anything. */
export function splitWords(line: string): string[] {
  const words: string[] = [];
  let inWord = false;
  for (PIECE.lastIndex = 0; PIECE.lastIndex < line.length; ) {
    const isEscape = line[PIECE.lastIndex] === '\\';
    const piece = PIECE.exec(line);
    if (!piece) throw badUsage(isEscape ? 'the line ends with a backslash' : 'a quotation mark is not closed');
    const [, space, single, double, escaped, bare] = piece;
    if (!inWord && bare?.startsWith('#')) break;
    if (escaped === '\n') continue;
    if (space === undefined) {
      const text = single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? escaped ?? bare;
      words.push(`${inWord ? words.pop() : ''}${text}`);
    }
    inWord = space === undefined;
  }
  return words;
}

/** One set of commands stands for all of RabbitMQ's tools. */
export const isTool = (word = '') => /^rabbitmq(ctl|-queues|-diagnostics|-plugins)(\.bat)?$/.test(word);

/** The words of a line that follow the tool's name, which may itself be left out. */
export function commandWords(line: string): string[] {
  const words = splitWords(line);
  if (words[0] === 'sudo') words.shift();
  while (isTool(words[0])) words.shift();
  return words;
}

export class Invocation {
  readonly args: string[] = [];
  readonly flags = new Map<string, string>();
  readonly lines: string[] = [];

  constructor(
    readonly core: Core,
    readonly files: ControlFiles | undefined,
  ) {}

  parse(words: string[]): void {
    for (let word = words.shift(); word !== undefined; word = words.shift()) {
      const [, long, inline] = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
      const flag = long ?? (/^-[a-z]$/.test(word) ? (SHORT_FLAGS[word] ?? word.slice(1)) : undefined);
      if (flag === undefined) {
        this.args.push(word);
        continue;
      }
      const value = inline ?? (VALUE_FLAGS.includes(flag) ? words.shift() : '');
      if (value === undefined) throw badUsage(`--${flag} needs a value`);
      this.flags.set(flag, value);
    }
  }

  /** Says what is about to be done, unless the output is meant for a program. */
  banner(text: string): void {
    if (!['quiet', 'silent'].some((flag) => this.flags.has(flag)) && !this.wantsJson) this.lines.push(text);
  }

  get wantsJson(): boolean {
    return this.flags.get('formatter') === 'json';
  }

  get vhost(): string {
    return this.core.vhost.name;
  }

  requireVhost(name: string): void {
    if (name !== this.vhost) throw new ControlError(`Virtual host '${name}' does not exist`);
  }

  requireMajority(): void {
    if (!this.core.canChangeDefinitions) throw failure('timeout: the metadata store has no majority of nodes');
  }
}
