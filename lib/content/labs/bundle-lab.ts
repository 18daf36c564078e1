import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { type BuildFailure, build } from 'esbuild';
import { installed } from '../../hosts/node/installation.ts';
import { LabError } from './lab-error.ts';

export interface LabBundle {
  hash: string;
  path: string;
  /** The author's files that went into it. */
  inputs: string[];
}

const isBuildFailure = (error: unknown): error is BuildFailure => error instanceof Error && 'errors' in error;

async function compile(dir: string, entry: string) {
  try {
    return await build({
      stdin: { contents: entry, resolveDir: dir },
      absWorkingDir: dir,
      // The running product's API, wherever the lab lies and whatever is installed beside it.
      alias: { 'warren/lab': installed('dist/lab-api.js') },
      tsconfigRaw: {},
      bundle: true,
      format: 'esm',
      target: 'es2022',
      // Also drops the comments in which esbuild names paths, so that the hash is the same on every machine.
      minifyWhitespace: true,
      metafile: true,
      write: false,
      logLevel: 'silent',
    });
  } catch (error) {
    const [first] = isBuildFailure(error) ? error.errors : [];
    if (!first) throw error;
    const location = first.location?.file === '<stdin>' ? null : first.location;
    throw new LabError(resolve(dir, location?.file ?? 'lab.ts'), location?.line ?? 1, first.text);
  }
}

/** Bundles `entry` into an ES module under `cacheDir`, named by its hash. */
export async function bundleLab(dir: string, entry: string, cacheDir: string): Promise<LabBundle> {
  const { outputFiles, metafile } = await compile(dir, entry);
  const code = outputFiles[0]?.text ?? '';
  const hash = createHash('sha256').update(code).digest('hex').slice(0, 20);
  const path = join(cacheDir, `${hash}.mjs`);
  if (!existsSync(path)) {
    // Renamed into place, so that a grader in another process never reads half of it.
    const partial = join(cacheDir, `${randomUUID()}.tmp`);
    await mkdir(cacheDir, { recursive: true });
    await writeFile(partial, code);
    await rename(partial, path);
  }
  const inputs = Object.keys(metafile.inputs).filter((input) => input !== '<stdin>');
  return { hash, path, inputs: inputs.map((input) => resolve(dir, input)) };
}
