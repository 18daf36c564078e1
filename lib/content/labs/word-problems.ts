// Whether a lab.yaml has the words that the code beside it asks for, and no others.
import { join } from 'node:path';
import { z } from 'zod';
import type { HiddenGoals, LabModule } from '../../grader/lab.ts';
import type { LabWords } from '../../lab-format/schema/words.ts';
import { lineAt, readText } from '../files.ts';
import type { Problem } from '../problem.ts';
import { readYaml } from '../yaml.ts';
import { isOurs } from './bundle-lab.ts';

/** A story may leave a step out of most plays, so the names are read from the source. */
function labelsIn(files: string[]) {
  return files
    .filter((file) => !isOurs(file))
    .flatMap((file) => {
      const text = readText(file).value ?? '';
      return [...text.matchAll(/\blabelOf\(\s*(['"`])([^'"`$]+)\1/g)].map(({ 2: name = '', index }) => ({
        name,
        place: { file, line: lineAt(text, index) },
      }));
    });
}

function unused(dir: string, path: string[], texts: object = {}, names: string[], why: (name: string) => string) {
  const file = join(dir, 'lab.yaml');
  return Object.keys(texts)
    .filter((name) => !names.includes(name))
    .map((name) => ({ file, line: readYaml(file, z.unknown()).lineOf(...path, name), message: why(name) }));
}

/** `open` are the files of the browser's bundle, and `whole` those of the server's. */
export function labelProblems(dir: string, { steps, hidden }: LabWords, open: string[], whole: string[]): Problem[] {
  const shown = labelsIn(open);
  const secret = labelsIn(whole).filter(({ name }) => !shown.some((label) => label.name === name));
  const compare = (path: string[], texts: object = {}, labels: typeof shown, code: string) => [
    ...labels
      .filter(({ name }) => !Object.hasOwn(texts, name))
      .map(({ name, place }) => ({
        ...place,
        message: `Add the label "${name}" to \`${path.join('.')}\` in lab.yaml.`,
      })),
    ...unused(
      dir,
      path,
      texts,
      labels.map(({ name }) => name),
      (name) =>
        `This label is not used: \`${path.join('.')}\` is for what ${code} names, as in \`labelOf('${name}')\`.`,
    ),
  ];
  return [
    ...compare(['steps'], steps, shown, 'lab.ts'),
    ...compare(['hidden', 'steps'], hidden?.steps, secret, 'only hidden.ts'),
  ];
}

export function titleProblems(dir: string, words: LabWords, { lab, hidden = [] }: LabModule): Problem[] {
  const compare = (path: string[], texts: object | undefined, sets: HiddenGoals[], code: string) => {
    const goals = sets.flatMap((set) => set.goals.map((define) => define()));
    const file = join(dir, 'lab.yaml');
    return [
      ...goals
        .filter(({ title }) => title.trim() === '')
        .map(({ id }) => ({
          file,
          line: readYaml(file, z.unknown()).lineOf(...path),
          message: `The goal "${id}" of ${code} has no title. Add it to \`${path.join('.')}\` in lab.yaml.`,
        })),
      ...unused(
        dir,
        path,
        texts,
        goals.map(({ id }) => id),
        (id) => `This title is not used: ${code} has no goal called "${id}".`,
      ),
    ];
  };
  return [
    ...compare(['goals'], words.goals, [lab], 'lab.ts'),
    ...compare(['hidden', 'goals'], words.hidden?.goals, hidden, 'hidden.ts'),
  ];
}
