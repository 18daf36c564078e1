import { createHash } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { BUILD_TARGET } from '../../lib/hosts/browser/supported.ts';
import type { VendorBundle } from '../../lib/hosts/node/installation.ts';

type BuiltFiles = Record<string, Uint8Array | string>;

function hashOf(files: BuiltFiles): string {
  const hash = createHash('sha256');
  for (const [name, contents] of Object.entries(files)) hash.update(`${name}\0`).update(contents);
  return hash.digest('hex').slice(0, 16);
}

export async function writeFiles(folder: string, files: BuiltFiles): Promise<void> {
  for (const [name, contents] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), contents);
  }
}

/** Bundles in memory, for the browser unless `options` say otherwise. */
export async function bundle(options: BuildOptions): Promise<BuiltFiles> {
  const defaults: BuildOptions = {
    bundle: true,
    format: 'esm',
    target: BUILD_TARGET,
    minify: true,
    logLevel: 'warning',
  };
  const { outputFiles } = await build({ ...defaults, ...options, outdir: 'out', write: false });
  return Object.fromEntries(outputFiles.map((file) => [relative('out', file.path), file.contents]));
}

/** Replaces a browser bundle under public/vendor, where `vendorUrl` finds it. */
export async function publish(name: VendorBundle, files: BuiltFiles): Promise<void> {
  const folder = join('public/vendor', name);
  const version = hashOf(files);
  await rm(folder, { recursive: true, force: true });
  await writeFiles(join(folder, version), files);
  await writeFiles(folder, { current: version });
}
