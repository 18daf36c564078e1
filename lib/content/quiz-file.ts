import { createHash } from 'node:crypto';
import { type QuizDefinition, quizSchema } from '../quiz/schema.ts';
import { cachedByFile, readText } from './files.ts';
import type { Parsed } from './problem.ts';
import { parseYaml } from './yaml.ts';

export interface Quiz extends QuizDefinition {
  id: string;
  /** A hash of the questions, stored with each answer. */
  version: string;
  file: string;
  lineOf(...path: PropertyKey[]): number;
}

/** Reads a quiz from text that need not be on disk. `defaults` gives what the text may leave out. */
export function parseQuiz(file: string, text: string, defaults: { id: string; shuffleOptions: boolean }): Parsed<Quiz> {
  return withDefaults(parse(file, text), defaults);
}

function parse(file: string, text: string) {
  const { value, problems, lineOf } = parseYaml(file, text, quizSchema);
  const version = createHash('sha256')
    .update(JSON.stringify(value?.questions ?? []))
    .digest('hex');
  return { value: value && { ...value, version: version.slice(0, 16), file, lineOf }, problems };
}

function withDefaults(
  { value, problems }: ReturnType<typeof parse>,
  defaults: { id: string; shuffleOptions: boolean },
) {
  return { value: value && { ...defaults, ...value }, problems };
}

const read = cachedByFile((file) => {
  const { value, problems } = readText(file);
  return value === undefined ? { value, problems } : parse(file, value);
});

export function readQuiz(file: string, id: string, shuffleOptions = false): Parsed<Quiz> {
  return withDefaults(read(file), { id, shuffleOptions });
}
