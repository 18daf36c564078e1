// The module by which the author's browser plays a draft. It has the hidden goals, which an author may see.
import { bundledText } from '../../../content/labs/bundle-lab.ts';
import { sourceOfCode, sourceOfData } from '../../../content/labs/lab-source.ts';
import { loadLab } from '../../../content/labs/load-lab.ts';
import { parseYaml, readYamlAhead } from '../../../content/yaml.ts';
import { labCacheDir } from '../../../hosts/node/settings.ts';
import { labFileSchema } from '../../../lab-format/lab-file.ts';
import { wordsSchema } from '../../../lab-format/schema/words.ts';
import { Refusal } from '../../../words/refusal.ts';
import { codeDirOf } from './code.ts';
import { loadLabDraft } from './drafts.ts';
import type { LabPlace } from './folders.ts';
import { DEFINITION } from './lab-files.ts';
import { playedPart, playedWords, versionOf, versionWithWords } from './played-part.ts';

export async function draftModule(userId: string, lab: LabPlace, version: string): Promise<string> {
  const changed = new Refusal(404, 'This lab has changed. Reload the page.');
  const text = (await loadLabDraft(userId, lab)).draft[DEFINITION] ?? '';
  await readYamlAhead(text);
  const dir = codeDirOf(lab);
  if (dir) {
    const { value: words } = parseYaml(DEFINITION, text.trim() ? text : '{}', wordsSchema);
    if (!words || versionWithWords(await loadLab(dir, labCacheDir()), words) !== version) throw changed;
    return bundledText(dir, sourceOfCode(dir, playedWords(words)).serverEntry);
  }
  const { value } = parseYaml(DEFINITION, text, labFileSchema);
  if (!value || versionOf(value) !== version) throw changed;
  return bundledText(lab.course.dir, sourceOfData(playedPart(value)).serverEntry);
}
