// Puts Pyodide where browsers can get it. It is apart from the runner, so that an upgrade of Warren leaves it cached.
import { readFileSync } from 'node:fs';
import { publish } from './vendor.ts';

const NAMES = ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];

await publish('pyodide', Object.fromEntries(NAMES.map((name) => [name, readFileSync(`node_modules/pyodide/${name}`)])));
