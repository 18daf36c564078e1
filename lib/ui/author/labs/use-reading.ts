import { useMemo, useState } from 'react';
import type { CodedLab } from '../../../authoring/studio/labs/code.ts';
import { DEFINITION } from '../../../authoring/studio/labs/lab-files.ts';
import { versionOf, versionWithWords } from '../../../authoring/studio/labs/played-part.ts';
import type { Path } from '../../../authoring/studio/labs/yaml-edit.ts';
import { readYamlTree } from '../../../content/yaml-tree.ts';
import { valueIn } from '../../../content/yaml-value.ts';
import { outlineOf } from '../../../grader/outline.ts';
import type { LabOutline } from '../../../grader/report.ts';
import { labFileSchema } from '../../../lab-format/lab-file.ts';
import { readLab } from '../../../lab-format/read/lab.ts';
import type { LabFile } from '../../../lab-format/schema/lab.ts';
import { wordsSchema } from '../../../lab-format/schema/words.ts';
import { isRecord } from '../../../sync/is-same.ts';
import { labRoute } from './address.ts';
import { laidOver, outlineWith, schemaOfWords } from './coded-words.ts';
import type { FormProblem } from './forms/form-context.ts';
import { inFormWords, LAB, type RecordShape, shapeFrom } from './forms/shapes.ts';
import type { BuilderView } from './lab-view.ts';
import type { Drafting } from './use-lab-draft.ts';

/** A lab.yaml without a mistake. */
export interface Sound {
  outline: LabOutline;
  /** With the hidden ones. */
  goals: LabOutline['goals'];
  /** Changes with anything that a play shows. */
  version: string;
  file?: LabFile;
}

interface Reading {
  /** Undefined if the text is not a set of `name: value` lines, which no form can show. */
  value?: Record<string, unknown>;
  problems: FormProblem[];
  sound?: Sound;
}

function isJson(data: unknown): boolean {
  try {
    return JSON.stringify(data) !== undefined;
  } catch {
    return false;
  }
}

type Coded = CodedLab & { schema: ReturnType<typeof schemaOfWords>; shape: RecordShape };

function read(text: string, coded: Coded | undefined): Reading {
  const written = readYamlTree(text.trim() ? text : '{}');
  const given = 'data' in written && isRecord(written.data) && isJson(written.data) ? written.data : undefined;
  const value = given && coded ? laidOver(coded.inline, given) : given;
  const tree = value ? { ...written, data: value } : written;
  const problemsOf = (issues: { path: PropertyKey[]; line: number; message: string }[]) =>
    issues.map((issue) => ({
      ...issue,
      path: issue.path as Path,
      inForm: inFormWords(value, issue.path as Path, issue.message, coded?.shape),
    }));
  if (coded) {
    const { value: words, issues } = valueIn(tree, coded.schema);
    const sound = words && {
      outline: outlineWith(coded, words),
      goals: Object.entries({ ...words.goals, ...words.hidden?.goals }).map(([id, title]) => ({ id, title })),
      version: versionWithWords(coded, valueIn(written, wordsSchema).value ?? {}),
    };
    return { value, problems: problemsOf(issues), sound };
  }
  const { value: file, issues } = valueIn(tree, labFileSchema);
  const sound = file && {
    file,
    outline: outlineOf(readLab(file).lab),
    goals: [file, ...(file.hidden ?? [])].flatMap(({ goals }) => goals),
    version: versionOf(file),
  };
  return { value, problems: problemsOf(issues), sound };
}

/** The draft's lab.yaml as it is now, and the last version of it that can be shown and played. */
export function useReading(view: BuilderView, { files, saving, synced }: Drafting) {
  const text = files[DEFINITION] ?? '';
  const coded = useMemo(() => {
    const schema = view.coded && schemaOfWords(view.coded);
    return view.coded && schema && { ...view.coded, schema, shape: shapeFrom(schema) };
  }, [view.coded]);
  const reading = useMemo(() => read(text, coded), [text, coded]);
  const [sound, setSound] = useState(reading.sound);
  if (reading.sound && reading.sound !== sound) setSound(reading.sound);

  // The server makes the module from the saved draft. A worker remembers an address that failed, so none is used twice.
  const [module, setModule] = useState<{ version: string; url: string }>();
  const version = saving.isUnsaved ? undefined : reading.sound?.version;
  if (version && version !== module?.version)
    setModule({ version, url: `/api/${labRoute(view, 'module')}?version=${version}&revision=${synced.revision}` });

  return { ...reading, sound, shape: coded?.shape ?? LAB, moduleUrl: module?.url };
}
