// Turns a lab's files into the entries of its two bundles. What lab.yaml says goes into them only as a JSON text.
import { basename, join } from 'node:path';
import { labFileSchema, publicPartOf } from '../../lab-format/lab-file.ts';
import type { LabFile } from '../../lab-format/schema/lab.ts';
import { type LabWords, wordsSchema } from '../../lab-format/schema/words.ts';
import { statOf } from '../files.ts';
import { type ParsedYaml, readYaml } from '../yaml.ts';
import { type Drill, readDrill } from './drill-file.ts';
import { LabError, refuse } from './lab-error.ts';
import { hasCode, isDrill, isLabFolder } from './lab-files.ts';

export interface LabSource {
  publicEntry: string;
  /** The same text if nothing is hidden. */
  serverEntry: string;
  debrief?: string;
  /** Only if the lab is code. */
  words?: LabWords;
  drill?: Drill;
}

const asCode = (value: object) => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;

/** `file` must have passed `labFileSchema`. */
export function sourceOfData(file: LabFile): LabSource {
  const entry = (names: string, part: LabFile) =>
    `import { readLab } from 'warren/lab-reader'; export const { ${names} } = readLab(${asCode(part)});`;
  const { hidden = [], debrief } = file;
  const open = publicPartOf(file);
  const publicEntry = entry('lab', open);
  return {
    publicEntry,
    serverEntry: hidden.length > 0 ? entry('lab, hidden', { ...open, hidden }) : publicEntry,
    debrief,
  };
}

function valueOrRefusal<Value>({ value, problems }: ParsedYaml<Value>): Value {
  refuse(problems);
  return value as Value;
}

/** For the code in `dir`. */
export function sourceOfCode(dir: string, words: LabWords): LabSource {
  const { debrief, hidden, ...open } = words;
  const publicEntry = `import { labWithWords, hiddenWithWords } from 'warren/lab-words'; import code from './lab.ts';
    export const lab = labWithWords(code, ${asCode(open)});`;
  const hiddenWords = { goals: hidden?.goals, steps: { ...open.steps, ...hidden?.steps } };
  const hiddenEntry = statOf(join(dir, 'hidden.ts'))
    ? ` import sets from './hidden.ts'; export const hidden = hiddenWithWords(sets, ${asCode(hiddenWords)});`
    : '';
  return { publicEntry, serverEntry: publicEntry + hiddenEntry, debrief, words };
}

function sourceOfDrill(dir: string): LabSource {
  const drill = readDrill(dir);
  if (!hasCode(dir)) throw new LabError({ file: drill.file, line: 1, message: 'A drill needs a lab.ts beside it.' });
  return { ...sourceOfCode(dir, { ...drill.words, id: basename(dir) }), drill };
}

export function readLabSource(dir: string): LabSource {
  if (isDrill(dir)) return sourceOfDrill(dir);
  const [file, hidden] = [join(dir, 'lab.yaml'), join(dir, 'hidden.ts')];
  if (!isLabFolder(dir))
    throw new LabError({ file, line: 1, message: 'there is no such file, and no lab.ts, so this folder is not a lab' });
  if (hasCode(dir)) return sourceOfCode(dir, statOf(file) ? valueOrRefusal(readYaml(file, wordsSchema)) : {});
  if (statOf(hidden)) {
    throw new LabError({
      file: hidden,
      line: 1,
      message: 'This needs a lab.ts. In lab.yaml, put hidden goals under `hidden`.',
    });
  }
  return sourceOfData(valueOrRefusal(readYaml(file, labFileSchema)));
}
