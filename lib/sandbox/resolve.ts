import { PROGRAM_FOLDER } from './bridge.ts';
import type { SourceFiles } from './source.ts';

const ENDINGS = ['.js', '.ts', '.mjs', '.mts', '.cjs', '.cts', '.json', '/index.js', '/index.ts'];

export const isRelative = (specifier: string) => /^(\.{1,2}(\/|$)|\/|file:\/\/)/.test(specifier);

/** The file that `name` stands for. As in TypeScript, the ending may be left out, and `.js` finds `.ts`. */
export function findFile(files: SourceFiles, name: string): string | undefined {
  const candidates = [name, name.replace(/\.([cm]?)js$/, '.$1ts'), ...ENDINGS.map((ending) => name + ending)];
  return candidates.find((candidate) => Object.hasOwn(files, candidate));
}

/** A Python module cannot have a hyphen in its name, so `order_worker.py` stands for `order-worker` too. */
export function findPythonFile(files: SourceFiles, name: string): string | undefined {
  const stem = name.replace(/\.([cm]?[jt]s|py)$/, '');
  return [`${stem}.py`, `${stem.replaceAll('-', '_')}.py`].find((candidate) => Object.hasOwn(files, candidate));
}

export const absolutePath = (file: string) => `${PROGRAM_FOLDER}/${file}`;

export function fileAt(path: string): string | undefined {
  return path.startsWith(`${PROGRAM_FOLDER}/`) ? path.slice(PROGRAM_FOLDER.length + 1) : undefined;
}

export function resolveRelative(files: SourceFiles, from: string, specifier: string): string | undefined {
  const path = specifier.replace(/^file:\/\//, '');
  const parts = path.startsWith('/') ? [] : from.split('/').slice(1, -1);
  for (const part of path.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  const name = fileAt(`/${parts.join('/')}`);
  const file = name === undefined ? undefined : findFile(files, name);
  return file === undefined ? undefined : absolutePath(file);
}
