import path from 'path-browserify';
import { builtIns } from './built-ins.ts';
import { host } from './host.ts';
import { url } from './node/url.ts';
import { codedError, partial } from './unavailable.ts';

interface Module {
  filename: string;
  exports: unknown;
}

type Wrapper = (
  this: unknown,
  exports: unknown,
  require: unknown,
  module: Module,
  file: string,
  folder: string,
) => void;

const loaded = new Map<string, Module>();
let main: Module | undefined;

const available: Record<string, unknown> = {
  ...builtIns,
  module: partial('module', {
    createRequire: (from: unknown) => requireFrom(url.fileURLToPath(new url.URL(String(from), 'file:///'))),
  }),
};

function load(module: Module): unknown {
  const { filename } = module;
  loaded.set(filename, module);
  try {
    if (filename.endsWith('.json')) module.exports = JSON.parse(host.readFile(filename)?.replace(/^\uFEFF/, '') ?? '');
    else {
      const wrapper = host.compile(filename) as Wrapper;
      wrapper.call(module.exports, module.exports, requireFrom(filename), module, filename, path.dirname(filename));
    }
  } catch (error) {
    loaded.delete(filename);
    throw error;
  }
  return module.exports;
}

function notFound(specifier: string): never {
  const reason = /^[./]/.test(specifier)
    ? 'there is no such file beside the program.'
    : `it is not available in the sandbox, which has: ${Object.keys(available).join(', ')}.`;
  throw codedError('MODULE_NOT_FOUND', `Cannot find module '${specifier}': ${reason}`);
}

export function requireFrom(from: string): (specifier: string) => unknown {
  function require(specifier: string): unknown {
    const name = specifier.replace(/^node:/, '').replace(/^(amqplib\/.*)\.js$/, '$1');
    if (Object.hasOwn(available, name)) return available[name];
    const filename = (/^[./]/.test(specifier) && host.resolve(from, specifier)) || notFound(specifier);
    const module = loaded.get(filename);
    return module ? module.exports : load({ filename, exports: {} });
  }
  return Object.assign(require, { main });
}

export function runCommonJs(filename: string): void {
  main = { filename, exports: {} };
  load(main);
}
