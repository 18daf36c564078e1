import path from 'path-browserify';
import { HASHES, PACKAGES, packageOf } from '../packages.ts';
import { builtIns } from './built-ins.ts';
import { host } from './host.ts';
import { crypto } from './node/crypto.ts';
import { url } from './node/url.ts';
import * as shared from './shared.ts';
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

type Bundle = Record<string, () => unknown>;

const loaded = new Map<string, Module>();
const bundles = new Map<string, Bundle>();
let main: Module | undefined;

const available: Record<string, unknown> = {
  ...builtIns,
  crypto: partial('crypto', { ...crypto, createHash: hashing('createHash'), createHmac: hashing('createHmac') }),
  module: partial('module', {
    createRequire: (from: unknown) => requireFrom(url.fileURLToPath(new url.URL(String(from), 'file:///'))),
  }),
};

function loadBundle(name: string): Bundle {
  const wrapper = host.compileBundle(name) as Wrapper | undefined;
  if (!wrapper) {
    const usage = name === HASHES ? "crypto.createHash('sha256')" : `require('${name}')`;
    throw codedError('MODULE_NOT_FOUND', `The sandbox loads ${name} only if the source names it, as in ${usage}.`);
  }
  const module = { filename: name, exports: {} };
  const require = (specifier: string) => (specifier === 'warren:shared' ? shared : available[specifier]);
  wrapper.call(module.exports, module.exports, require, module, name, '/');
  bundles.set(name, module.exports);
  return module.exports;
}

const fromBundle = (name: string, specifier: string) => (bundles.get(name) ?? loadBundle(name))[specifier]?.();

function hashing(method: string) {
  return (...args: unknown[]) => Object(fromBundle(HASHES, HASHES))[method](...args);
}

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
  const packages = ['amqplib', ...Object.keys(PACKAGES)].join(', ');
  const modules = Object.keys(available).filter((name) => !name.startsWith('amqplib'));
  const reason = /^[./]/.test(specifier)
    ? 'there is no such file beside the program.'
    : `it is not available in the sandbox, which has the packages ${packages}, and Node's ${modules.join(', ')}.`;
  throw codedError('MODULE_NOT_FOUND', `Cannot find module '${specifier}': ${reason}`);
}

export function requireFrom(from: string): (specifier: string) => unknown {
  function require(specifier: string): unknown {
    const name = specifier.replace(/^node:/, '').replace(/^(amqplib\/.*)\.js$/, '$1');
    if (Object.hasOwn(available, name)) return available[name];
    const bundle = packageOf(specifier);
    if (bundle) return fromBundle(bundle, specifier);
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
