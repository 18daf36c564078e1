// Lays a lab's draft out in the cache, so that the check of published labs works on it unchanged.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { statOf } from '../../../content/files.ts';
import { bundleLab } from '../../../content/labs/bundle-lab.ts';
import { hasCode } from '../../../content/labs/lab-files.ts';
import { readLabSource } from '../../../content/labs/lab-source.ts';
import { readYamlAhead } from '../../../content/yaml.ts';
import { processWide } from '../../../hosts/node/process-wide.ts';
import { labCacheDir } from '../../../hosts/node/settings.ts';
import { StudioRefusal } from '../refusal.ts';
import { stageRoot } from '../stage.ts';
import { unitAt } from '../units.ts';
import { hashOfFiles, type LabPlace, pathsUnder } from './folders.ts';
import { DEFINITION, EXPECTED, HARMLESS, isEditable, type LabFiles } from './lab-files.ts';
import { layOut } from './write-folder.ts';

/** Changes with the draft, and with the code that lies beside the published lab. */
export function fingerprintOf({ dir }: LabPlace, files: LabFiles): string {
  const others = dir ? pathsUnder(dir).filter((path) => !isEditable(path)) : [];
  const stamps = others.map((path) => [path, String(statOf(join(dir ?? '', path))?.mtimeMs)]);
  return hashOfFiles({ ...files, ...Object.fromEntries(stamps) });
}

/** The server would run whatever an author then typed into such a file. */
async function refuseImportedAnswers(dir: string): Promise<void> {
  const { inputs } = await bundleLab(dir, readLabSource(dir).serverEntry, labCacheDir());
  const imported = inputs.map((file) => relative(dir, file).split(sep).join('/')).find(isEditable);
  if (imported)
    throw new StudioRefusal('invalid', `This lab’s code imports ${imported}, so it must be edited in its folder.`);
}

/** The code is bundled from where it lies, so nothing that an author wrote can be reached from it. */
async function pointAtCode({ dir }: LabPlace, staged: string): Promise<void> {
  if (dir && hasCode(dir)) await refuseImportedAnswers(dir);
  for (const name of ['lab.ts', 'hidden.ts']) {
    const real = dir && join(dir, name);
    if (real && statOf(real)) writeFileSync(join(staged, name), `export { default } from ${JSON.stringify(real)};\n`);
    else rmSync(join(staged, name), { force: true });
  }
}

/** An author has one folder for each lab, so each use of it waits for the one before. */
export function withStagedLab<Result>(
  userId: string,
  lab: LabPlace,
  files: LabFiles,
  use: (dir: string) => Promise<Result>,
): Promise<Result> {
  const dir = join(stageRoot(userId, unitAt(lab.course, ''), 'labs'), lab.id);
  const uses = processWide('stagedLabs', () => new Map<string, Promise<unknown>>());
  const stageAndUse = async () => {
    mkdirSync(dir, { recursive: true });
    await pointAtCode(lab, dir);
    layOut(dir, files);
    for (const name of [DEFINITION, EXPECTED, HARMLESS]) await readYamlAhead(files[name] ?? '');
    return use(dir);
  };
  const turn = (uses.get(dir) ?? Promise.resolve()).then(stageAndUse, stageAndUse);
  uses.set(dir, turn);
  return turn.finally(() => uses.get(dir) === turn && uses.delete(dir));
}
