import { existsSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { installed } from '../../hosts/node/installation.ts';
import { entryOf, sourceMapOf } from './bundle-lab.ts';

/** The author's own line that threw, found through the stack of an error from the lab's bundle. */
export async function locateFault(dir: string, modulePath: string, error: unknown) {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const frames = [...stack.matchAll(new RegExp(`${basename(modulePath)}:(\\d+):(\\d+)`, 'g'))];
  if (frames.length === 0) return undefined;
  const map = new SourceMap(JSON.parse(await sourceMapOf(dir, entryOf(existsSync(join(dir, 'hidden.ts'))))));
  for (const [, line, column] of frames) {
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    if (!('originalSource' in entry)) continue;
    const file = resolve(dir, decodeURIComponent(entry.originalSource));
    if (file !== installed('dist/lab-api.js') && existsSync(file)) return { file, line: entry.originalLine + 1 };
  }
  return undefined;
}
