import { join } from 'node:path';
import { figuresFileSchema } from '../figure/figures-file.ts';
import type { FigureEntry } from '../figure/schema/figure.ts';
import { cachedByFile, statOf } from './files.ts';
import { type ParsedYaml, readYaml } from './yaml.ts';

export type LessonFigures = ParsedYaml<FigureEntry[]> & { file: string };

const readFigures = cachedByFile((file): LessonFigures => {
  if (!statOf(file)) return { file, value: [], problems: [], lineOf: () => 1 };
  const { value, ...read } = readYaml(file, figuresFileSchema);
  return { ...read, file, value: value?.figures };
});

/** A lesson without a figures.yaml has none. */
export const figuresOf = ({ dir }: { dir: string }) => readFigures(join(dir, 'figures.yaml'));

export const noSuchFigure = (id: string) =>
  `The \`figures.yaml\` beside this lesson has no figure with the id "${id}".`;
