import 'server-only';
import { readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { textIn } from '../hosts/node/text-file.ts';
import { WrongEncoding } from '../hosts/text/decode.ts';
import { failed, type Parsed } from './problem.ts';

export const MAX_TEXT_BYTES = 500_000;
const SWEEP_EVERY = 100;
const NOT_UTF8 = 'This line is not UTF-8. Save the file with that encoding.';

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

/** Reads Unicode text however an editor saved it: UTF-8, or UTF-16 with its mark, and with any line ends. */
export function readText(file: string): Parsed<string> {
  const stats = statOf(file);
  if (!stats?.isFile()) return failed(file, 1, 'This file is missing.');
  if (stats.size > MAX_TEXT_BYTES) return failed(file, 1, `This file is over ${MAX_TEXT_BYTES / 1000} kB. Split it.`);
  try {
    const text = textIn(readFileSync(file));
    // The mark that an earlier, wrong conversion left.
    const lost = text.indexOf('\uFFFD');
    return lost < 0 ? { value: text, problems: [] } : failed(file, lineAt(text, lost), NOT_UTF8);
  } catch (error) {
    if (error instanceof WrongEncoding) return failed(file, error.line, NOT_UTF8);
    return failed(file, 1, `This file cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

/** New text for a file, with Windows line ends if the file has them, or git would show every line as changed. */
export function withLineEndsOf(file: string, text: string): string {
  const isWindows = statOf(file) && readFileSync(file).includes('\r');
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
