// The code of a lab whose story is in lab.ts. The studio shows it and copies it from disk, and never takes any.
import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { leadsDown, readText } from '../../../content/files.ts';
import { bundleLab, isOurs } from '../../../content/labs/bundle-lab.ts';
import { hasCode } from '../../../content/labs/lab-files.ts';
import { readLabSource } from '../../../content/labs/lab-source.ts';
import { importLab, loadLab } from '../../../content/labs/load-lab.ts';
import type { HiddenGoals } from '../../../grader/lab.ts';
import type { LabOutline } from '../../../grader/report.ts';
import { labCacheDir } from '../../../hosts/node/settings.ts';
import type { LabWords } from '../../../lab-format/schema/words.ts';
import { Refusal } from '../../../words/refusal.ts';
import type { LabPlace } from './folders.ts';
import { isEditable } from './lab-files.ts';

/** Where the lab's code lies, if it has any. */
export const codeDirOf = ({ dir, copies }: LabPlace) => {
  const from = dir ?? copies;
  return from && hasCode(from) ? from : undefined;
};

/** From the lab's folder, with `/`. */
async function codePathsIn(dir: string): Promise<string[]> {
  const { inputs } = await bundleLab(dir, readLabSource(dir).serverEntry, labCacheDir());
  return inputs.filter((file) => !isOurs(file)).map((file) => relative(dir, file).split(sep).join('/'));
}

/** The server would run whatever an author then typed into such a file. */
export async function refuseImportedAnswers(dir: string): Promise<void> {
  const imported = (await codePathsIn(dir)).find(isEditable);
  if (imported) throw new Refusal(400, `This lab’s code imports ${imported}, so it must be edited in its folder.`);
}

/** The files that a copy of the lab in `dir` needs, so that no later change to the original reaches it. */
export async function codeToCopy(dir: string | undefined): Promise<Record<string, Buffer>> {
  if (!dir || !hasCode(dir)) return {};
  await refuseImportedAnswers(dir);
  const paths = await codePathsIn(dir);
  if (!paths.every(leadsDown))
    throw new Refusal(400, 'This lab’s code imports a file outside its folder, so it cannot be copied.');
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(dir, path))]));
}

export interface CodedLab {
  version: string;
  outline: LabOutline;
  /** The labels and titles that it has now. */
  words: LabWords;
  /** The words that are in the code, and so may be left out of lab.yaml. */
  inline: LabWords;
  /** For reading only. */
  sources: Record<string, string>;
}

const titlesOf = (sets: HiddenGoals[], except: object = {}) =>
  Object.fromEntries(
    sets
      .flatMap(({ goals }) => goals.map((define) => define()))
      .flatMap(({ id, title }) => (Object.hasOwn(except, id) ? [] : [[id, title]])),
  );

export async function codedLab(place: LabPlace): Promise<CodedLab | undefined> {
  const dir = codeDirOf(place);
  if (!dir) return undefined;
  const loaded = await loadLab(dir, labCacheDir());
  const [{ version, outline }, { words: given = {} }] = [loaded, readLabSource(dir)];
  const { lab, hidden = [] } = await importLab(loaded);
  const paths = (await codePathsIn(dir))
    .filter(leadsDown)
    .sort((a, b) => Number(b === 'lab.ts') - Number(a === 'lab.ts'));
  return {
    version,
    outline,
    words: { steps: given.steps, goals: titlesOf([lab]), hidden: { ...given.hidden, goals: titlesOf(hidden) } },
    inline: {
      ...(given.title === undefined && { title: outline.title }),
      ...(given.brief === undefined && { brief: outline.brief }),
      ...(given.hints === undefined && { hints: outline.hints }),
      goals: titlesOf([lab], given.goals),
      hidden: { goals: titlesOf(hidden, given.hidden?.goals) },
    },
    sources: Object.fromEntries(paths.map((path) => [path, readText(join(dir, path)).value ?? ''])),
  };
}
