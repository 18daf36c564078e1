import { existsSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { basename, resolve } from 'node:path';
import { z } from 'zod';
import { readYaml } from '../yaml.ts';
import { isOurs, sourceMapOf } from './bundle-lab.ts';
import { hasCode, labFileIn } from './lab-files.ts';
import { readLabSource } from './lab-source.ts';

/** A `LabMistake`, which comes from the lab's bundle and so is not of the class that the server has. */
const placedSchema = z.object({ path: z.array(z.union([z.string(), z.number()])) });

function locateInData(file: string, error: unknown) {
  const path = placedSchema.safeParse(error).data?.path;
  return path && { file, line: readYaml(file, z.unknown()).lineOf(...path) };
}

/** The author's own line that threw, found through the stack of an error from the lab's bundle. */
export async function locateFault(dir: string, modulePath: string, error: unknown) {
  if (!hasCode(dir)) return locateInData(labFileIn(dir), error);
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const frames = [...stack.matchAll(new RegExp(`${basename(modulePath)}:(\\d+):(\\d+)`, 'g'))];
  if (frames.length === 0) return undefined;
  const map = new SourceMap(JSON.parse(await sourceMapOf(dir, readLabSource(dir).serverEntry)));
  for (const [, line, column] of frames) {
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    if (!('originalSource' in entry)) continue;
    const file = resolve(dir, decodeURIComponent(entry.originalSource));
    if (!isOurs(file) && existsSync(file)) return { file, line: entry.originalLine + 1 };
  }
  return undefined;
}
