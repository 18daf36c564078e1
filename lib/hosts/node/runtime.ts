import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { JavaScriptRuntime } from '../../sandbox/javascript-runtime.ts';
import { installed, vendorUrl } from './installation.ts';

let loading: Promise<JavaScriptRuntime> | undefined;

/** The sandbox, from the very files that browsers are sent. */
export function loadRuntime(): Promise<JavaScriptRuntime> {
  const file = (name: string) => readFile(installed('public', vendorUrl('runner'), name));
  const text = async (name: string) => String(await file(name));
  loading ??= (async () =>
    JavaScriptRuntime.load(await WebAssembly.compile(await file('quickjs.wasm')), await text('guest.js'), text))();
  return loading;
}

/** Changes whenever the broker, the sandbox or the grader does. */
export const runtimeVersion = () => readFileSync(installed('public/vendor/runner/current'), 'utf8');
