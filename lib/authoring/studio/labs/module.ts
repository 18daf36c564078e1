// The module by which the author's browser plays a draft. It has the hidden goals, which an author may see.
import { readFile } from 'node:fs/promises';
import { bundledText } from '../../../content/labs/bundle-lab.ts';
import { hasCode } from '../../../content/labs/lab-files.ts';
import { sourceOfData } from '../../../content/labs/lab-source.ts';
import { type LoadedLab, loadLab } from '../../../content/labs/load-lab.ts';
import { parseYaml, readYamlAhead } from '../../../content/yaml.ts';
import { labCacheDir } from '../../../hosts/node/settings.ts';
import { labFileSchema } from '../../../lab-format/lab-file.ts';
import { StudioRefusal } from '../refusal.ts';
import { loadLabDraft } from './drafts.ts';
import type { LabPlace } from './folders.ts';
import { DEFINITION } from './lab-files.ts';
import { playedPart, versionOf } from './played-part.ts';

/** The published lab, if its story is code. No draft can change how that plays. */
export const codedLab = async ({ dir }: LabPlace): Promise<LoadedLab | undefined> =>
  dir && hasCode(dir) ? loadLab(dir, labCacheDir()) : undefined;

export async function draftModule(userId: string, lab: LabPlace, version: string): Promise<string> {
  const changed = new StudioRefusal('missing', 'This lab has changed. Reload the page.');
  const coded = await codedLab(lab);
  if (coded && coded.version !== version) throw changed;
  if (coded) return readFile(coded.serverModulePath, 'utf8');
  const text = (await loadLabDraft(userId, lab)).draft[DEFINITION] ?? '';
  await readYamlAhead(text);
  const { value } = parseYaml(DEFINITION, text, labFileSchema);
  if (!value || versionOf(value) !== version) throw changed;
  return bundledText(lab.course.dir, sourceOfData(playedPart(value)).serverEntry);
}
