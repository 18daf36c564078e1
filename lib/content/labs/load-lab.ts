import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { completeAnswer } from '../../grader/answer-files.ts';
import type { LabModule } from '../../grader/lab.ts';
import { outlineOf } from '../../grader/outline.ts';
import type { LabOutline } from '../../grader/report.ts';
import { InputError } from '../../hosts/node/input-error.ts';
import { readSourceFolder } from '../../hosts/node/source-folder.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { lineAt, readText } from '../files.ts';
import type { Problem } from '../problem.ts';
import { describeIssues, PARSE_OPTIONS } from '../schema-issues.ts';
import { bundleLab, entryOf } from './bundle-lab.ts';
import { LabError } from './lab-error.ts';
import { labModuleSchema } from './lab-schema.ts';
import { locateFault } from './locate-fault.ts';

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

const cache = new Map<string, { lab: LoadedLab; watched: string[]; stamp: string }>();

function stampOf(paths: string[]): string {
  const stats = paths.map((path) => statSync(path, { throwIfNoEntry: false }));
  return stats.map((stat) => `${stat?.mtimeMs} ${stat?.size}`).join();
}

/** The lab's code is bundled, so a mistake is placed by the first of these texts that its source has. */
function mistake(file: string, clues: string[], message: string): Problem {
  const text = readText(file).value ?? '';
  const offset = clues.map((clue) => text.indexOf(clue)).find((at) => at >= 0) ?? 0;
  return { file, line: lineAt(text, offset), message };
}

function refuse([first, ...others]: Problem[]): void {
  if (first) throw new LabError(first.file, first.line, first.message, others);
}

function shapeProblems(dir: string, module: LabModule): Problem[] {
  const { error } = labModuleSchema.safeParse({ ...module }, PARSE_OPTIONS);
  return (error ? describeIssues(error, 'The default export') : []).map(({ path: [part, ...path], message }) => {
    const key = path.find((step) => typeof step === 'string');
    const goalId = part === 'lab' && path[2] === 'id' && module.lab.goals[Number(path[1])]?.().id;
    const clues = [...(goalId ? [`goal('${goalId}`] : []), `${String(key)}:`, 'export default'];
    return mistake(join(dir, part === 'hidden' ? 'hidden.ts' : 'lab.ts'), clues, message);
  });
}

async function describe(dir: string, modulePath: string): Promise<LabOutline> {
  try {
    const module: LabModule = await import(
      /* turbopackIgnore: true */ /* @vite-ignore */ pathToFileURL(modulePath).href
    );
    refuse(shapeProblems(dir, module));
    return outlineOf(module.lab);
  } catch (error) {
    if (error instanceof LabError) throw error;
    const message = `the lab threw while it was loaded: ${error instanceof Error ? error.message : error}`;
    const { file, line } = (await locateFault(dir, modulePath, error)) ?? mistake(join(dir, 'lab.ts'), ['story:'], '');
    throw new LabError(file, line, message);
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

  const open = await bundleLab(dir, entryOf(false), cacheDir);
  const whole = existsSync(join(dir, 'hidden.ts')) ? await bundleLab(dir, entryOf(true), cacheDir) : open;
  const outline = await describe(dir, whole.path);
  const [starter, solution] = [await readPart(dir, 'starter'), await readPart(dir, 'solution')];
  const unknown = outline.readOnly.filter((file) => !Object.hasOwn(starter, file));
  refuse(
    unknown.map((file) => mistake(join(dir, 'lab.ts'), ['readOnly:'], `readOnly: starter/ has no file called ${file}`)),
  );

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
