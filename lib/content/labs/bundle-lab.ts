import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { type BuildFailure, type BuildOptions, build, type Message, type Plugin } from 'esbuild';
import { BUILD_TARGET } from '../../hosts/browser/supported.ts';
import { installed } from '../../hosts/node/installation.ts';
import { textIn } from '../../hosts/node/text-file.ts';
import type { Problem } from '../problem.ts';
import { LabError } from './lab-error.ts';

export interface LabBundle {
  hash: string;
  path: string;
  /** The author's files that went into it. */
  inputs: string[];
}

const isBuildFailure = (error: unknown): error is BuildFailure => error instanceof Error && 'errors' in error;

function asProblem(dir: string, { text, location: at, notes }: Message): Problem {
  const location = at?.file === '<stdin>' ? null : at;
  const guess = notes.find((note) => note.text.startsWith('Did you mean'))?.text;
  const missing = /^No matching export in "(.*)" for import "(.*)"$/.exec(text);
  let message = text.replace(/\.?$/, '.');
  if (missing?.[1]?.endsWith('lab-api.js')) message = `\`warren/lab\` has no \`${missing[2]}\`.`;
  else if (missing?.[2] === 'default') message = `${missing[1]} needs an \`export default\`.`;
  const file = location?.file ?? (missing?.[1] === 'hidden.ts' ? 'hidden.ts' : 'lab.ts');
  return { file: resolve(dir, file), line: location?.line ?? 1, message: guess ? `${message} ${guess}` : message };
}

/** Whether a file of a bundle is Warren's, and not the author's. */
export const isOurs = (file: string) => dirname(file) === installed('dist');

/** esbuild reads only UTF-8, and an author's editor may have saved otherwise. */
const anyEncoding: Plugin = {
  name: 'any-encoding',
  setup(plugin) {
    plugin.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: textIn(await readFile(path)),
      loader: 'ts',
    }));
  },
};

async function compile(dir: string, entry: string, extra: Pick<BuildOptions, 'sourcemap' | 'outfile'> = {}) {
  try {
    return await build({
      stdin: { contents: entry, resolveDir: dir },
      absWorkingDir: dir,
      // The running product's API, wherever the lab lies and whatever is installed beside it.
      alias: {
        'warren/lab': installed('dist/lab-api.js'),
        'warren/lab-reader': installed('dist/lab-reader.js'),
        'warren/lab-words': installed('dist/lab-words.js'),
      },
      tsconfigRaw: {},
      plugins: [anyEncoding],
      bundle: true,
      format: 'esm',
      target: BUILD_TARGET,
      // Also drops the comments in which esbuild names paths, so that the hash is the same on every machine.
      minifyWhitespace: true,
      metafile: true,
      write: false,
      logLevel: 'silent',
      ...extra,
    });
  } catch (error) {
    const [first, ...others] = (isBuildFailure(error) ? error.errors : []).map((each) => asProblem(dir, each));
    if (!first) throw error;
    throw new LabError(first, ...others);
  }
}

/** Maps the bundle of `entry` back to files named from `dir`. It is made only once something has gone wrong. */
export async function sourceMapOf(dir: string, entry: string): Promise<string> {
  const { outputFiles } = await compile(dir, entry, { sourcemap: 'external', outfile: join(dir, 'bundle.js') });
  return outputFiles.find(({ path }) => path.endsWith('.map'))?.text ?? '';
}

/** For a module that is needed only once. */
export const bundledText = async (dir: string, entry: string) => (await compile(dir, entry)).outputFiles[0]?.text ?? '';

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
