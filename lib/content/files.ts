import 'server-only';
import { readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { textIn } from '../hosts/node/text-file.ts';
import { WrongEncoding } from '../hosts/text/decode.ts';
import { failed, type Parsed } from './problem.ts';

export const MAX_TEXT_BYTES = 500_000;
const SWEEP_EVERY = 100;
/** Within this time of one change to a folder, a file system may give the next change the same time. */
const COARSEST_CLOCK_MS = 2000;
const NOT_UTF8 = 'This line is not UTF-8. Save the file with that encoding.';

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

const stampOf = (stats?: Stats) => `${stats?.ino} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;

/** Whether a path with `/` leads only down, and through nothing hidden. */
export const leadsDown = (path: string) => path.split('/').every((name) => /^[^.\\:][^\\:]*$/.test(name));

/** The names in a folder, sorted, without hidden ones. A missing folder has none. */
export function namesIn(dir: string): string[] {
  if (!statOf(dir)?.isDirectory()) return [];
  return readdirSync(dir)
    .filter((name) => !name.startsWith('.'))
    .sort();
}

const listings = new LRUCache<string, { stamp: string; names: string[] }>({ max: 10_000 });

/** The names of the folders in a folder. Every page asks, so they are remembered until that folder changes. */
export function foldersIn(dir: string): readonly string[] {
  const stats = statOf(dir);
  if (!stats) return [];
  const known = listings.get(dir);
  if (known?.stamp === stampOf(stats)) return known.names;
  const names = namesIn(dir).filter((name) => statOf(join(dir, name))?.isDirectory());
  if (Date.now() - stats.ctimeMs > COARSEST_CLOCK_MS) listings.set(dir, { stamp: stampOf(stats), names });
  return names;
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
    const stamp = stampOf(statOf(file));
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
