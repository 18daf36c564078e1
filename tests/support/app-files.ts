import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';

/** The address of each folder in app/ that has a file of this name, such as `/teach/[class]/roster`. */
export const addressesWith = (name: string) =>
  readdirSync('app', { recursive: true, encoding: 'utf8' })
    .map((path) => `/${path.replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith(`/${name}`))
    .map((path) => path.slice(0, -name.length - 1) || '/');

const modules = new Map();

/** Remembered, because vitest makes every `import()` a call to another process. */
export function importFromApp(path: string) {
  if (!modules.has(path)) modules.set(path, import(/* @vite-ignore */ resolve(`app/${path}`)));
  return modules.get(path);
}
