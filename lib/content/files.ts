import { readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { failed, type Parsed } from './problem.ts';

export const MAX_TEXT_BYTES = 500_000;

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The names in a folder, sorted, without hidden ones. A missing folder has none. */
export function namesIn(dir: string): string[] {
  if (!statOf(dir)?.isDirectory()) return [];
  return readdirSync(dir)
    .filter((name) => !name.startsWith('.'))
    .sort();
}

function decode(bytes: Buffer): string {
  const mark = bytes.length >= 2 ? bytes.readUInt16BE(0) : 0;
  const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
}

/** Reads text however an editor saved it: with a byte-order mark, as UTF-16, or with Windows line ends. */
export function readText(file: string): Parsed<string> {
  const stats = statOf(file);
  if (!stats?.isFile()) return failed(file, 1, 'This file is missing.');
  if (stats.size > MAX_TEXT_BYTES) return failed(file, 1, `This file is over ${MAX_TEXT_BYTES / 1000} kB. Split it.`);
  try {
    const text = decode(readFileSync(file));
    const undecoded = text.indexOf('\uFFFD');
    if (undecoded < 0) return { value: text, problems: [] };
    return failed(file, lineAt(text, undecoded), 'This line is not UTF-8. Save the file with that encoding.');
  } catch (error) {
    return failed(file, 1, `This file cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** Remembers what `derive` made of each file, until that file changes. */
export function cachedByFile<Value>(derive: (file: string) => Value): (file: string) => Value {
  const cache = new Map<string, { stamp: string; value: Value }>();
  return (file) => {
    const stats = statOf(file);
    const stamp = `${stats?.ino} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
    const known = cache.get(file);
    if (known?.stamp === stamp) return known.value;
    const value = derive(file);
    cache.set(file, { stamp, value });
    return value;
  };
}
