import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { completeAnswer } from '../../grader/grade-lab.ts';
import type { LabModule } from '../../grader/lab.ts';
import { outlineOf } from '../../grader/outline.ts';
import type { LabOutline } from '../../grader/report.ts';
import { InputError } from '../../hosts/node/input-error.ts';
import { readSourceFolder } from '../../hosts/node/source-folder.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { bundleLab } from './bundle-lab.ts';
import { LabError } from './lab-error.ts';
import { labModuleSchema } from './lab-schema.ts';

export interface LoadedLab {
  outline: LabOutline;
  /** Changes with anything that can change a grade: the story, the goals, hidden ones too, and the starter. */
  version: string;
  /** For browsers. It has no hidden goals. */
  publicModule: { hash: string; path: string };
  serverModulePath: string;
  starter: SourceFiles;
  /** Whole: laid over the starter. */
  solution: SourceFiles;
}

const PUBLIC_ENTRY = `export { default as lab } from './lab.ts';`;
const HIDDEN_ENTRY = `${PUBLIC_ENTRY} export { default as hidden } from './hidden.ts';`;

const cache = new Map<string, { lab: LoadedLab; watched: string[]; stamp: string }>();

function stampOf(paths: string[]): string {
  const stats = paths.map((path) => statSync(path, { throwIfNoEntry: false }));
  return stats.map((stat) => `${stat?.mtimeMs} ${stat?.size}`).join();
}

/** The lab's code is bundled, so a mistake is placed by the key that it concerns. */
function mistake(file: string, key: PropertyKey | undefined, problem: string): LabError {
  const lines = readFileSync(file, 'utf8').split('\n');
  const index = lines.findIndex((line) => line.trimStart().startsWith(`${String(key)}:`));
  return new LabError(file, Math.max(index, 0) + 1, problem);
}

async function describe(dir: string, modulePath: string): Promise<LabOutline> {
  const labFile = join(dir, 'lab.ts');
  try {
    const module: LabModule = await import(
      /* turbopackIgnore: true */ /* @vite-ignore */ pathToFileURL(modulePath).href
    );
    const [issue] = labModuleSchema.safeParse({ ...module }).error?.issues ?? [];
    if (!issue) return outlineOf(module.lab);
    const [part, ...path] = issue.path;
    const key = issue.code === 'unrecognized_keys' ? issue.keys[0] : path[0];
    throw mistake(
      part === 'hidden' ? join(dir, 'hidden.ts') : labFile,
      key,
      `${path.join('.') || 'the default export'}: ${issue.message}`,
    );
  } catch (error) {
    if (error instanceof LabError) throw error;
    throw mistake(
      labFile,
      'story',
      `the lab threw while it was loaded: ${error instanceof Error ? error.message : error}`,
    );
  }
}

async function readPart(dir: string, part: 'starter' | 'solution'): Promise<SourceFiles> {
  try {
    return await readSourceFolder(join(dir, part));
  } catch (error) {
    throw error instanceof InputError ? new LabError(join(dir, 'lab.ts'), 1, error.message) : error;
  }
}

/** Bundles and checks the lab in `labDir`, or answers from memory while its files are unchanged. */
export async function loadLab(labDir: string, cacheDir: string): Promise<LoadedLab> {
  const dir = resolve(labDir);
  const key = `${dir}\0${cacheDir}`;
  const cached = cache.get(key);
  if (cached && cached.stamp === stampOf(cached.watched)) return cached.lab;
  if (!existsSync(join(dir, 'lab.ts')))
    throw new LabError(join(dir, 'lab.ts'), 1, 'there is no such file, so this folder is not a lab');

  const open = await bundleLab(dir, PUBLIC_ENTRY, cacheDir);
  const whole = existsSync(join(dir, 'hidden.ts')) ? await bundleLab(dir, HIDDEN_ENTRY, cacheDir) : open;
  const outline = await describe(dir, whole.path);
  const [starter, solution] = [await readPart(dir, 'starter'), await readPart(dir, 'solution')];
  const unknown = outline.readOnly.find((file) => !Object.hasOwn(starter, file));
  if (unknown) throw mistake(join(dir, 'lab.ts'), 'readOnly', `readOnly: starter/ has no file called ${unknown}`);

  const lab: LoadedLab = {
    outline,
    version: createHash('sha256').update(whole.hash).update(JSON.stringify(starter)).digest('hex').slice(0, 20),
    publicModule: { hash: open.hash, path: open.path },
    serverModulePath: whole.path,
    starter,
    solution: completeAnswer(starter, outline.readOnly, solution),
  };
  const sources = Object.entries({ starter, solution }).flatMap(([part, files]) =>
    Object.keys(files).map((file) => join(dir, part, file)),
  );
  const watched = [...new Set([dir, open.path, whole.path, ...whole.inputs, ...sources, ...sources.map(dirname)])];
  cache.set(key, { lab, watched, stamp: stampOf(watched) });
  return lab;
}
