import { createHash } from 'node:crypto';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { completeAnswer } from '../../grader/answer-files.ts';
import type { LabModule } from '../../grader/lab.ts';
import { outlineOf } from '../../grader/outline.ts';
import type { LabOutline } from '../../grader/report.ts';
import { importBundle } from '../../hosts/node/import-lab.ts';
import { readSourceFolder } from '../../hosts/node/source-folder.ts';
import type { LabWords } from '../../lab-format/schema/words.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { Refusal } from '../../words/refusal.ts';
import { lineAt, readText, statOf } from '../files.ts';
import type { Problem } from '../problem.ts';
import { describeIssues, PARSE_OPTIONS } from '../schema-issues.ts';
import { bundleLab } from './bundle-lab.ts';
import { type Cause, type Drill, withFault } from './drill-file.ts';
import { LabError, refuse } from './lab-error.ts';
import { drillFileIn, labFileIn, starterIn } from './lab-files.ts';
import { labModuleSchema } from './lab-schema.ts';
import { readLabSource } from './lab-source.ts';
import { locateFault } from './locate-fault.ts';
import { type LanguageVersion, readPythonVersion } from './python-version.ts';
import { labelProblems, titleProblems } from './word-problems.ts';

export interface LoadedLab extends LanguageVersion {
  /** Changes with anything that can change a grade: the story, the goals, hidden ones too, and the starters. */
  version: string;
  /** For browsers. It has no hidden goals. */
  publicModule: { hash: string; path: string };
  serverModulePath: string;
  /** It may give the answer away, so it goes only where the solution does. */
  debrief?: string;
  /** Only for a drill. */
  cause?: Cause;
  python?: LanguageVersion;
  /** Why its Python folders could not be read. */
  pythonMistake?: string;
}

/** The lab's own code, hidden goals included. */
export const importLab = ({ serverModulePath }: Pick<LoadedLab, 'serverModulePath'>): Promise<LabModule> =>
  importBundle(pathToFileURL(serverModulePath).href);

interface Reading {
  lab: LoadedLab;
  watched: string[];
  /** Undefined if a file was saved during the reading, which may have missed that. */
  stamp?: string;
}

const readings = new Map<string, Promise<Reading>>();

function stampOf(paths: string[]): string {
  return paths
    .map(statOf)
    .map((stats) => `${stats?.mtimeMs} ${stats?.size}`)
    .join();
}

/** A time in the future comes from another machine's clock, and says nothing. */
function wasSavedSince(path: string, sinceMs: number): boolean {
  const savedAt = Math.floor(statOf(path)?.mtimeMs ?? 0);
  return savedAt > sinceMs && savedAt <= Date.now();
}

/** The lab's code is bundled, so a mistake is placed by the first of these texts that its source has. */
function mistake(file: string, clues: string[], message: string): Problem {
  const text = readText(file).value ?? '';
  const offset = clues.map((clue) => text.indexOf(clue)).find((at) => at >= 0) ?? 0;
  return { file, line: lineAt(text, offset), message };
}

const labError = (dir: string, message: string) => new LabError({ file: labFileIn(dir), line: 1, message });

function shapeProblems(dir: string, module: LabModule): Problem[] {
  const { error } = labModuleSchema.safeParse({ ...module }, PARSE_OPTIONS);
  return (error ? describeIssues(error, 'The default export') : []).map(({ path: [part, ...path], message }) => {
    const key = path.find((step) => typeof step === 'string');
    const goalId = part === 'lab' && path[2] === 'id' && module.lab.goals[Number(path[1])]?.().id;
    const clues = [...(goalId ? [`goal('${goalId}`] : []), `${String(key)}:`, 'export default'];
    return mistake(join(dir, part === 'hidden' ? 'hidden.ts' : 'lab.ts'), clues, message);
  });
}

async function describe(dir: string, modulePath: string, words?: LabWords): Promise<LabOutline> {
  try {
    const module = await importLab({ serverModulePath: modulePath });
    refuse(shapeProblems(dir, module));
    if (words) refuse(titleProblems(dir, words, module));
    return outlineOf(module.lab);
  } catch (error) {
    if (error instanceof LabError) throw error;
    const message = `the lab threw while it was loaded: ${error instanceof Error ? error.message : error}`;
    const { file, line } = (await locateFault(dir, modulePath, error)) ?? mistake(labFileIn(dir), ['story:'], '');
    throw new LabError({ file, line, message });
  }
}

async function readPart(dir: string, folder: string): Promise<SourceFiles> {
  try {
    return await readSourceFolder(folder);
  } catch (error) {
    throw error instanceof Refusal ? labError(dir, error.message) : error;
  }
}

/** A drill's solution is its system without the fault, and needs a folder only for what it adds to that. */
async function readParts(dir: string, drill?: Drill): Promise<[starter: SourceFiles, solution: SourceFiles]> {
  const solution = join(dir, 'solution');
  const given = await readPart(dir, starterIn(dir));
  if (!drill) return [given, await readPart(dir, solution)];
  return [withFault(given, drill), { ...given, ...(statOf(solution) && (await readPart(dir, solution))) }];
}

async function read(dir: string, cacheDir: string): Promise<Reading> {
  const began = Date.now();
  const { publicEntry, serverEntry, debrief, words, drill } = readLabSource(dir);
  const open = await bundleLab(dir, publicEntry, cacheDir);
  const whole = serverEntry === publicEntry ? open : await bundleLab(dir, serverEntry, cacheDir);
  if (words) refuse(labelProblems(dir, words, open.inputs, whole.inputs));
  const outline = { ...(await describe(dir, whole.path, words)), ...(debrief && { hasDebrief: true }) };
  const [starter, solution] = await readParts(dir, drill);
  if (drill && !outline.system) throw labError(dir, 'A drill needs `onCall`, which describes its live system.');
  const unknown = outline.readOnly.filter((file) => !Object.hasOwn(starter, file));
  refuse(
    unknown.map((file) => mistake(labFileIn(dir), ['readOnly:'], `readOnly: starter/ has no file called ${file}`)),
  );

  const javascript = { outline, starter, solution: completeAnswer(starter, outline.readOnly, solution) };
  const { python, pythonMistake } = await readPythonVersion(dir, javascript);
  const starters = JSON.stringify(python ? [starter, python.starter] : starter);
  const lab: LoadedLab = {
    ...javascript,
    python,
    pythonMistake,
    debrief,
    ...(drill && { cause: drill.cause }),
    version: createHash('sha256').update(whole.hash).update(starters).digest('hex').slice(0, 20),
    publicModule: { hash: open.hash, path: open.path },
    serverModulePath: whole.path,
  };
  const parts = { starter, solution, 'starter/python': python?.starter, 'solution/python': python?.solution };
  const sources = Object.entries(parts).flatMap(([part, files = {}]) =>
    Object.keys(files).map((file) => join(dir, part, file)),
  );
  const folders = Object.keys(parts).map((part) => join(dir, part));
  const shared = drill ? Object.keys(starter).map((file) => join(starterIn(dir), file)) : [];
  sources.push(...shared);
  const own = [
    dir,
    join(dir, 'lab.yaml'),
    drillFileIn(dir),
    ...folders,
    ...whole.inputs,
    ...sources,
    ...sources.map(dirname),
  ];
  const watched = [...new Set([...own, open.path, whole.path])];
  // Which file holds a mistake is not known, so then nothing is remembered.
  const isUnsure = pythonMistake !== undefined || own.some((path) => wasSavedSince(path, began));
  return { lab, watched, stamp: isUnsure ? undefined : stampOf(watched) };
}

/** Bundles and checks the lab in `labDir`, or answers from memory while its files are unchanged. */
export async function loadLab(labDir: string, cacheDir: string): Promise<LoadedLab> {
  const dir = resolve(labDir);
  const key = `${dir}\0${cacheDir}`;
  const earlier = readings.get(key);
  const known = earlier && (await earlier.catch(() => undefined));
  if (known && known.stamp === stampOf(known.watched)) return known.lab;
  // A class that opens one lab together waits for one reading.
  const latest = readings.get(key);
  const reading = latest && latest !== earlier ? latest : read(dir, cacheDir);
  readings.set(key, reading);
  return (await reading).lab;
}
