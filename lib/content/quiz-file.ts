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

function parse(file: string, text: string) {
  const { value, problems, lineOf } = parseYaml(file, text, quizSchema);
  const version = createHash('sha256')
    .update(JSON.stringify(value?.questions ?? []))
    .digest('hex');
  return { value: value && { ...value, version: version.slice(0, 16), file, lineOf }, problems };
}

const read = cachedByFile((file) => {
  const { value, problems } = readText(file);
  return value === undefined ? { value, problems } : parse(file, value);
});

export function readQuiz(file: string, id: string, shuffleOptions = false): Parsed<Quiz> {
  const { value, problems } = read(file);
  return { value: value && { id, shuffleOptions, ...value }, problems };
}
