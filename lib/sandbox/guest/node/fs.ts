import path from 'path-browserify';
import { PROGRAM_FOLDER } from '../../bridge.ts';
import { host } from '../host.ts';
import { codedError, partial, unavailable } from '../unavailable.ts';
import { timers } from './timers.ts';
import { url } from './url.ts';

type ReadOptions = BufferEncoding | { encoding?: BufferEncoding | null } | null;

let paths: string[] = [];

export function mountFiles(files: string[]): void {
  paths = files.map((file) => `${PROGRAM_FOLDER}/${file}`);
}

const resolve = (target: unknown) =>
  path.resolve(PROGRAM_FOLDER, target instanceof url.URL ? url.fileURLToPath(target) : String(target));

function entriesOf(target: unknown): string[] {
  const prefix = resolve(target).replace(/\/?$/, '/');
  const inside = paths.filter((file) => file.startsWith(prefix));
  return [...new Set(inside.map((file) => file.slice(prefix.length).replace(/\/.*/, '')))].sort();
}

function notFound(syscall: string, target: unknown): never {
  const error = codedError('ENOENT', `ENOENT: no such file or directory, ${syscall} '${target}'`);
  throw Object.assign(error, { errno: -2, syscall, path: String(target) });
}

const existsSync = (target: unknown) => paths.includes(resolve(target)) || entriesOf(target).length > 0;

const readers = {
  readFile(target: unknown, options?: ReadOptions): string | Buffer {
    const text = host.readFile(resolve(target)) ?? notFound('open', target);
    const encoding = typeof options === 'string' ? options : options?.encoding;
    if (encoding && /^utf-?8$/i.test(encoding)) return text;
    return encoding ? Buffer.from(text).toString(encoding) : Buffer.from(text);
  },
  readdir: (target: unknown) => (existsSync(target) ? entriesOf(target) : notFound('scandir', target)),
  access: (target: unknown) => (existsSync(target) ? undefined : notFound('access', target)),
  stat(target: unknown) {
    if (!existsSync(target)) notFound('stat', target);
    const text = host.readFile(resolve(target));
    return {
      size: Buffer.byteLength(text ?? ''),
      isFile: () => text !== undefined,
      isDirectory: () => text === undefined,
    };
  },
};

const WRITERS = ['writeFile', 'appendFile', 'mkdir', 'rm', 'unlink', 'rename', 'copyFile'];

type Operation = (target: unknown, options?: ReadOptions) => unknown;

const promises: Record<string, Operation> = {};
const callbacksAndSync: Record<string, unknown> = { existsSync };

for (const [name, read] of Object.entries<Operation>(readers)) {
  promises[name] = async (target, options) => read(target, options);
  callbacksAndSync[`${name}Sync`] = read;
  callbacksAndSync[name] = (target: unknown, ...rest: [...ReadOptions[], (...result: unknown[]) => void]) => {
    const callback = rest.pop() as (...result: unknown[]) => void;
    try {
      timers.setImmediate(callback, null, read(target, rest[0] as ReadOptions));
    } catch (error) {
      timers.setImmediate(callback, error);
    }
  };
}

for (const name of WRITERS) {
  const refusal = (method: string) => ({ value: unavailable(`fs.${method}`, 'Its files are a read-only copy.') });
  Object.defineProperty(promises, name, refusal(name));
  Object.defineProperties(callbacksAndSync, { [name]: refusal(name), [`${name}Sync`]: refusal(`${name}Sync`) });
}

export const fsPromises = partial('fs.promises', promises);
export const fs = partial('fs', Object.assign(callbacksAndSync, { promises: fsPromises }));
