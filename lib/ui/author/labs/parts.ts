// The builder's tabs, and which of them shows each part of a lab.
import type { Remark } from '../../../authoring/remark.ts';
import { DEFINITION, EXPECTED, isPython, type LabFiles } from '../../../authoring/studio/labs/lab-files.ts';
import type { Path } from '../../../authoring/studio/labs/yaml-edit.ts';
import { readYamlTree, type Place as YamlPlace } from '../../../content/yaml-tree.ts';
import { adviceFor } from './catches.ts';
import type { Shown } from './code-tab.tsx';
import { LAB } from './forms/shapes.ts';

export const TABS = {
  brief: 'Brief',
  data: 'Data',
  story: 'Story',
  goals: 'Goals',
  code: 'Code',
  check: 'Check',
  yaml: DEFINITION,
};

export type TabId = keyof typeof TABS;

const ELSEWHERE = {
  data: ['data', 'timing', 'plays'],
  story: ['nodes', 'release', 'alsoOn', 'vhost', 'defaultQueueType', 'memoryWatermark', 'diskSpace', 'story'],
  goals: ['goals', 'hidden', 'noun'],
};
/** The id never changes, and read-only files are chosen with the files. */
const IN_NO_FORM = ['id', 'readOnly'];

/** The keys of lab.yaml in each form. A key that is new to the schema goes with the brief. */
export const FORMS: Partial<Record<TabId, string[]>> = {
  brief: LAB.fields
    .map(({ key }) => key)
    .filter((key) => ![...IN_NO_FORM, ...Object.values(ELSEWHERE).flat()].includes(key)),
  ...ELSEWHERE,
};

/** The same for a lab that is code. */
export const CODED_FORMS: typeof FORMS = { brief: FORMS.brief, story: ['steps'], goals: ['goals', 'hidden'] };

export const tabFor = ([key]: Path) =>
  (Object.keys(FORMS) as TabId[]).find((tab) =>
    [FORMS, CODED_FORMS].some((forms) => forms[tab]?.includes(String(key))),
  ) ?? 'yaml';

function pathTo({ within = new Map<string, YamlPlace>() }: YamlPlace, line: number): Path {
  const [key, inner] = [...within].findLast(([, place]) => place.line <= line) ?? [];
  return key === undefined || !inner ? [] : [/^\d+$/.test(key) ? Number(key) : key, ...pathTo(inner, line)];
}

/** Where an author mends what a remark of the check is about. */
export function placeOf(
  { file, line, inStudio, mutant }: Remark,
  files: LabFiles,
): { tab: TabId; path?: Path; shown?: Shown } {
  if (mutant) return { tab: adviceFor(mutant.id).tab, path: [] };
  const tree = file.endsWith('.yaml') ? readYamlTree(files[file] ?? '') : undefined;
  const path = tree && 'place' in tree ? pathTo(tree.place, line) : [];
  // That the lab has no known mistake is said of its goals, and mended with its answers.
  if (file === DEFINITION && !inStudio) return { tab: tabFor(path), path };
  if (file === EXPECTED) return { tab: 'code', shown: { folder: `attempts/${path[0]}`, language: 'javascript' } };
  const [folder] = /^(starter|solution|attempts\/[^/]+)(?=\/)/.exec(file) ?? [];
  if (folder) return { tab: 'code', shown: { folder, language: isPython(file) ? 'python' : 'javascript' } };
  return { tab: 'code' };
}
