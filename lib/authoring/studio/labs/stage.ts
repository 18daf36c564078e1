// Lays a lab's draft out in the cache, so that the check of published labs works on it unchanged.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { statOf } from '../../../content/files.ts';
import { readYamlAhead } from '../../../content/yaml.ts';
import { SHORT_LIVED } from '../../../hosts/node/import-lab.ts';
import { processWide } from '../../../hosts/node/process-wide.ts';
import { stageRoot } from '../stage.ts';
import { unitAt } from '../units.ts';
import { codeDirOf, refuseImportedAnswers } from './code.ts';
import { hashOfFiles, type LabPlace, pathsUnder } from './folders.ts';
import { DEFINITION, EXPECTED, HARMLESS, isEditable, type LabFiles } from './lab-files.ts';
import { layOut } from './write-folder.ts';

/** Changes with the draft, and with the code that lies beside the published lab. */
export function fingerprintOf(lab: LabPlace, files: LabFiles): string {
  const dir = lab.dir ?? lab.copies;
  const others = dir ? pathsUnder(dir).filter((path) => !isEditable(path)) : [];
  const stamps = others.map((path) => join(dir ?? '', path)).map((file) => [file, String(statOf(file)?.mtimeMs)]);
  return hashOfFiles({ ...files, ...Object.fromEntries(stamps) });
}

/** The code is bundled from where it lies, so nothing that an author wrote can be reached from it. */
async function pointAtCode(lab: LabPlace, staged: string): Promise<void> {
  const dir = codeDirOf(lab);
  if (dir) await refuseImportedAnswers(dir);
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
  use: (dir: string, cacheDir: string) => Promise<Result>,
): Promise<Result> {
  const dir = join(stageRoot(userId, unitAt(lab.course, ''), 'labs'), lab.id);
  const uses = processWide('stagedLabs', () => new Map<string, Promise<unknown>>());
  const stageAndUse = async () => {
    mkdirSync(dir, { recursive: true });
    await pointAtCode(lab, dir);
    layOut(dir, files);
    for (const name of [DEFINITION, EXPECTED, HARMLESS]) await readYamlAhead(files[name] ?? '');
    // Every edit makes new bundles, which the site's cache would keep for ever.
    const cacheDir = dir + SHORT_LIVED;
    return use(dir, cacheDir).finally(() => rm(cacheDir, { recursive: true, force: true }));
  };
  const turn = (uses.get(dir) ?? Promise.resolve()).then(stageAndUse, stageAndUse);
  uses.set(dir, turn);
  return turn.finally(() => uses.get(dir) === turn && uses.delete(dir));
}
