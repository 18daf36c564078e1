import { createHash } from 'node:crypto';
import { dirname } from 'node:path';
import { type QuizDefinition, quizSchema } from '../quiz/schema.ts';
import { cachedByFile, readText } from './files.ts';
import type { Parsed } from './problem.ts';
import { withImagesNamed } from './question-images.ts';
import { parseYaml } from './yaml.ts';

export interface Quiz extends QuizDefinition {
  id: string;
  /** A hash of the questions, stored with each answer. */
  version: string;
  file: string;
  /** The files of the images that its questions show, by name. */
  images: ReturnType<typeof withImagesNamed>['images'];
  lineOf(...path: PropertyKey[]): number;
}

function parse(file: string, text: string) {
  const { value, problems, lineOf } = parseYaml(file, text, quizSchema);
  const version = createHash('sha256')
    .update(JSON.stringify(value?.questions ?? []))
    .digest('hex');
  if (!value) return { value, problems, showsImages: false };
  const { format, ...quiz } = value;
  const questions = format ? quiz.questions.map((question) => ({ format, ...question })) : quiz.questions;
  return {
    value: { ...quiz, questions, version: version.slice(0, 16), file, lineOf },
    problems,
    showsImages: text.includes('!['),
  };
}

const read = cachedByFile((file) => {
  const { value, problems } = readText(file);
  return value === undefined ? { value, problems, showsImages: false } : parse(file, value);
});

export function readQuiz(file: string, id: string, shuffleOptions = false): Parsed<Quiz> {
  const { value, problems, showsImages } = read(file);
  // An image can change while the quiz's own file does not.
  const named = value && showsImages ? withImagesNamed(value.questions, dirname(file)) : { images: new Map() };
  return { value: value && { id, shuffleOptions, ...value, ...named }, problems };
}
