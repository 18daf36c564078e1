import 'server-only';
import { readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { decodeFile, GUESSED_ENCODING, withNewlines } from '../hosts/node/text-file.ts';
import { failed, type Parsed } from './problem.ts';

export const MAX_TEXT_BYTES = 500_000;
const SWEEP_EVERY = 100;

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Whether a path with `/` leads only down, and through nothing hidden. */
export const leadsDown = (path: string) => path.split('/').every((name) => /^[^.\\:][^\\:]*$/.test(name));

/** The names in a folder, sorted, without hidden ones. A missing folder has none. */
export function namesIn(dir: string): string[] {
  if (!statOf(dir)?.isDirectory()) return [];
  return readdirSync(dir)
    .filter((name) => !name.startsWith('.'))
    .sort();
}

/** Reads Unicode text however an editor saved it: with a byte-order mark, as UTF-16, or with Windows line ends. */
export function readText(file: string): Parsed<string> {
  const stats = statOf(file);
  if (!stats?.isFile()) return failed(file, 1, 'This file is missing.');
  if (stats.size > MAX_TEXT_BYTES) return failed(file, 1, `This file is over ${MAX_TEXT_BYTES / 1000} kB. Split it.`);
  try {
    const bytes = readFileSync(file);
    const decoded = decodeFile(bytes);
    // Content is not guessed at. Read as UTF-8, the first byte that is not shows where to look.
    const text = withNewlines(decoded.encoding === GUESSED_ENCODING ? bytes.toString() : decoded.text);
    const undecoded = text.indexOf('\uFFFD');
    if (undecoded < 0) return { value: text, problems: [] };
    return failed(file, lineAt(text, undecoded), 'This line is not UTF-8. Save the file with that encoding.');
  } catch (error) {
    return failed(file, 1, `This file cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

/** New text for a file, with Windows line ends if the file has them, or git would show every line as changed. */
export function withLineEndsOf(file: string, text: string): string {
  const isWindows = statOf(file) && decodeFile(readFileSync(file)).text.includes('\r\n');
  return isWindows ? text.replaceAll('\n', '\r\n') : text;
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
    // The studio checks each publication in a folder that it then removes.
    if (!known && cache.size % SWEEP_EVERY === 0) {
      for (const path of cache.keys()) if (!statOf(path)) cache.delete(path);
    }
    const value = derive(file);
    cache.set(file, { stamp, value });
    return value;
  };
}
