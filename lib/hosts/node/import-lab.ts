// Node never frees a module that it has imported, and an author's every edit makes a new one.
import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runInThisContext } from 'node:vm';
import type { LabModule } from '../../grader/lab.ts';

/** Ends the name of a folder whose bundles are needed only briefly. */
export const SHORT_LIVED = '.bundles';

/** A bundle imports nothing, and esbuild ends it with its one `export{a as lab,hidden};`. */
async function runAsFunction(url: string): Promise<LabModule> {
  const code = await readFile(new URL(url), 'utf8');
  const at = code.lastIndexOf('export{');
  const exported = code.slice(at + 'export'.length).replace(/([\w$]+) as (\w+)/g, '$2:$1');
  const body = `(async()=>{'use strict';\n${code.slice(0, at)};return${exported}\n})()`;
  return runInThisContext(body, { filename: url, lineOffset: -1 });
}

export const importBundle = (url: string): Promise<LabModule> =>
  dirname(fileURLToPath(url)).endsWith(SHORT_LIVED)
    ? runAsFunction(url)
    : import(/* turbopackIgnore: true */ /* @vite-ignore */ url);
