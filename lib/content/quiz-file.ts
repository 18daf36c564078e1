import { createHash } from 'node:crypto';
import { type Question, quizSchema } from '../quiz/schema.ts';
import { cachedByFile, readText } from './files.ts';
import type { Parsed } from './problem.ts';
import { parseYaml } from './yaml.ts';

export interface Quiz {
  id: string;
  title: string;
  /** A hash of the questions, stored with each answer. */
  version: string;
  questions: Question[];
}

const read = cachedByFile((file) => {
  const text = readText(file);
  const { value, problems } =
    text.value === undefined ? { ...text, value: undefined } : parseYaml(file, text.value, quizSchema);
  const version = createHash('sha256')
    .update(JSON.stringify(value?.questions ?? []))
    .digest('hex');
  return { value: value && { ...value, version: version.slice(0, 16) }, problems };
});

export function readQuiz(file: string, lessonId: string): Parsed<Quiz> {
  const { value, problems } = read(file);
  return { value: value && { ...value, id: value.id ?? lessonId }, problems };
}
