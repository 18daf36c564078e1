// Python in the test's own thread, as a browser's worker has it.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { installed, vendorUrl } from '@/lib/hosts/node/installation.ts';
import { findPika } from '@/lib/hosts/node/pika.ts';
import { Interpreter } from '@/lib/sandbox/python/interpreter.ts';

let loading: Promise<Interpreter> | undefined;

async function load(): Promise<Interpreter> {
  const pika = await findPika();
  if ('off' in pika) throw new Error(pika.off);
  const indexUrl = dirname(createRequire(installed('package.json')).resolve('pyodide'));
  const script = (name: string) => import(pathToFileURL(join(indexUrl, name)).href);
  const [{ loadPyodide }, { default: createModule }] = [await script('pyodide.mjs'), await script('pyodide.asm.mjs')];
  const guest = JSON.parse(readFileSync(installed('public', vendorUrl('runner'), 'python-guest.json'), 'utf8'));
  return Interpreter.load({ loadPyodide, createModule, indexUrl }, { ...pika.files, ...guest });
}

export function loadInterpreter(): Promise<Interpreter> {
  loading ??= load();
  return loading;
}
