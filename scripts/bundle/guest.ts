// Bundles what runs inside QuickJS: the real amqplib, with stand-ins for the parts of Node that it and students use.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { bundle } from './vendor.ts';

const { resolve: packageFile } = createRequire(import.meta.url);
const guestFile = (name: string) => JSON.stringify(resolve('lib/sandbox/guest', name));
const exported = (file: string, name: string) => `module.exports = require(${guestFile(file)}).${name}`;

const LIBRARIES: Record<string, string> = {
  assert: packageFile('assert/'),
  buffer: packageFile('buffer/'),
  events: packageFile('events/'),
};

/** What the bundled libraries get when they ask for a Node module. */
const STAND_INS: Record<string, string> = {
  'abort-controller': `module.exports = require(${guestFile('node/abort.ts')})`,
  net: exported('node/net.ts', 'net'),
  process: exported('node/process.ts', 'process'),
  querystring: exported('node/url.ts', 'querystring'),
  stream: `module.exports = require('readable-stream')`,
  tls: `exports.connect = require(${guestFile('unavailable.ts')}).unavailable('TLS', 'Connect with amqp://, not amqps://.')`,
  url: exported('node/url.ts', 'url'),
  util: exported('node/util.ts', 'util'),
};

/** Outside Node, the inspector takes every promise to be pending. */
function seeingPromises(source: string): string {
  const [, pending, rejected] = /constants:\{kPending:(\w+),kRejected:(\w+),/.exec(source) ?? [];
  const stub = `getPromiseDetails:()=>[${pending},void 0]`;
  if (!source.includes(stub)) throw new Error('node-inspect-extracted has changed: update seeingPromises.');
  const details = `require(${guestFile('node/promise-details.ts')}).promiseDetails`;
  return source.replace(stub, () => `getPromiseDetails:promise=>${details}(promise,${pending},${rejected})`);
}

const nodeModules: Plugin = {
  name: 'node-modules',
  setup(build) {
    build.onResolve({ filter: /^amqplib-internals\// }, ({ path }) => ({
      path: join(dirname(packageFile('amqplib')), 'lib', path.replace('amqplib-internals/', '')),
    }));
    build.onResolve({ filter: /^(node:)?[a-z-]+\/?$/ }, ({ path }) => {
      const name = path.replace(/^node:|\/$/g, '');
      if (Object.hasOwn(STAND_INS, name)) return { path: name, namespace: 'stand-in' };
      return Object.hasOwn(LIBRARIES, name) ? { path: LIBRARIES[name] } : undefined;
    });
    build.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path }) => ({
      contents: STAND_INS[path],
      resolveDir: '.',
    }));
    build.onLoad({ filter: /node-inspect-extracted[\\/]dist[\\/]inspect\.js$/ }, async ({ path }) => ({
      contents: seeingPromises(await readFile(path, 'utf8')),
    }));
    // An open connection would otherwise never be idle.
    build.onLoad({ filter: /amqplib[\\/]lib[\\/]heartbeat\.js$/ }, async ({ path }) => ({
      contents: `const setInterval = require(${guestFile('node/timers.ts')}).setBackgroundInterval;${await readFile(path, 'utf8')}`,
    }));
  },
};

export const GUEST_OPTIONS = {
  // Students see class names when they print a channel or an error.
  minify: false,
  minifyWhitespace: true,
  minifySyntax: true,
  define: { global: 'globalThis' },
};

export async function bundleGuest(): Promise<Uint8Array | string> {
  const files = await bundle({
    ...GUEST_OPTIONS,
    entryPoints: ['lib/sandbox/guest/main.ts'],
    format: 'iife',
    globalName: 'guestModule',
    plugins: [nodeModules],
  });
  return files['main.js'] ?? '';
}
