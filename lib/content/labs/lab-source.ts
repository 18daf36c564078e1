// Turns a lab's files into the entries of its two bundles. What lab.yaml says goes into them only as a JSON text.
import { join } from 'node:path';
import { labFileSchema, publicPartOf } from '../../lab-format/lab-file.ts';
import { type LabFile, wordsSchema } from '../../lab-format/schema/lab.ts';
import { statOf } from '../files.ts';
import { type ParsedYaml, readYaml } from '../yaml.ts';
import { LabError, refuse } from './lab-error.ts';
import { hasCode, isLabFolder } from './lab-files.ts';

export interface LabSource {
  publicEntry: string;
  /** The same text if nothing is hidden. */
  serverEntry: string;
  debrief?: string;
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

function sourceOfCode(dir: string): LabSource {
  const file = join(dir, 'lab.yaml');
  const { debrief, ...words } = statOf(file) ? valueOrRefusal(readYaml(file, wordsSchema)) : {};
  const publicEntry = `import code from './lab.ts'; export const lab = { ...code, ...${asCode(words)} };`;
  const hidden = statOf(join(dir, 'hidden.ts')) ? ` export { default as hidden } from './hidden.ts';` : '';
  return { publicEntry, serverEntry: publicEntry + hidden, debrief };
}

export function readLabSource(dir: string): LabSource {
  const [file, hidden] = [join(dir, 'lab.yaml'), join(dir, 'hidden.ts')];
  if (!isLabFolder(dir))
    throw new LabError({ file, line: 1, message: 'there is no such file, and no lab.ts, so this folder is not a lab' });
  if (hasCode(dir)) return sourceOfCode(dir);
  if (statOf(hidden)) {
    throw new LabError({
      file: hidden,
      line: 1,
      message: 'This needs a lab.ts. In lab.yaml, put hidden goals under `hidden`.',
    });
  }
  return sourceOfData(valueOrRefusal(readYaml(file, labFileSchema)));
}
