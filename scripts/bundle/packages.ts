// Bundles each package that a program may import. Node's modules and amqplib are left for the sandbox to supply.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'esbuild';
import { bundleFile, HASHES, PACKAGES } from '../../lib/sandbox/packages.ts';
import { GUEST_OPTIONS } from './guest.ts';
import { bundle } from './vendor.ts';

const { resolve: packageFile } = createRequire(import.meta.url);
const required = (specifier: string) => `require(${JSON.stringify(specifier)})`;
const own = (file: string) => required(`./lib/sandbox/guest/bundles/${file}`);

const PRELUDES: Record<string, string> = { 'amqp-connection-manager': own('connection-manager-sites.ts') };

const internals: Plugin = {
  name: 'internals',
  setup(build) {
    build.onResolve({ filter: /^\.\.\/shared\.ts$/ }, () => ({ path: 'warren:shared', external: true }));
    build.onResolve({ filter: /^amqp-connection-manager-internals\// }, ({ path }) => ({
      path: join(dirname(packageFile('amqp-connection-manager')), path.replace(/^[^/]+/, '')),
    }));
  },
};

/** A bundle exports a function for each of its modules, so that `dotenv/config` runs only when it is asked for. */
async function bundleOf(name: string, modules: [specifier: string, code: string][]) {
  const loaders = modules.map(([specifier, code]) => `${JSON.stringify(specifier)}: () => ${code}`);
  const files = await bundle({
    ...GUEST_OPTIONS,
    stdin: { contents: `${PRELUDES[name] ?? ''}; module.exports = { ${loaders} }`, resolveDir: '.' },
    format: 'cjs',
    // For a browser, dotenv would be given no `fs`. Nor is this Node, so uuid brings its own hashes.
    platform: 'neutral',
    mainFields: ['main'],
    external: ['amqplib', 'crypto', 'events', 'fs', 'os', 'path', 'url', 'util'],
    plugins: [internals],
  });
  return [bundleFile(name), files['stdin.js'] ?? ''] as const;
}

export async function bundlePackages() {
  const packages = Object.entries(PACKAGES).map(([name, { modules }]) =>
    bundleOf(
      name,
      modules.map((specifier) => [specifier, required(specifier)]),
    ),
  );
  return Object.fromEntries(await Promise.all([...packages, bundleOf(HASHES, [[HASHES, own('hashes.ts')]])]));
}
