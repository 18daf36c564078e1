import type { Example } from '../grader/example.ts';
import { hash, shuffled } from './hash.ts';
import { fill, type Values } from './placeholders.ts';
import type { QuestionOf } from './schema.ts';

type Predict = QuestionOf<'predict'>;

/** One set of values, and what the program printed with them. */
export interface Variant {
  values: Values;
  output: string;
}

const ENDINGS: Record<string, string> = { ts: 'ts', typescript: 'ts' };

/** The values to play: every combination if there are few enough, or else a sample that is always the same. */
export function valuesToPlay({ parameters, variants }: Predict): Values[] {
  const axes = Object.entries(parameters)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, of]) =>
      Array.isArray(of)
        ? { name, size: of.length, at: (index: number) => of[index] ?? '' }
        : { name, size: Math.floor((of.to - of.from) / of.step) + 1, at: (index: number) => of.from + index * of.step },
    );
  const count = axes.reduce((product, { size }) => product * size, 1);
  const nth = (n: number): Values => {
    let rest = n;
    const pairs = axes.map(({ name, size, at }) => {
      const index = count > 1000 ? hash(`${n} ${name}`) % size : rest % size;
      rest = Math.floor(rest / size);
      return [name, at(index)];
    });
    return Object.fromEntries(pairs);
  };
  const candidates = Array.from({ length: count > 1000 ? variants * 4 : count }, (_, n) => nth(n));
  const distinct = new Map(candidates.map((values) => [JSON.stringify(values), values]));
  return shuffled([...distinct], 'variants', ([name]) => name)
    .slice(0, variants)
    .map(([, values]) => values);
}

/** The question with its placeholders filled. Throws a PlaceholderError. */
export function withValues(question: Predict, values: Values): Predict {
  const filled = (text: string | undefined) => text && fill(text, values);
  const { prompt, code, files, story, explanation, feedback, options, mistakes } = question;
  return {
    ...question,
    prompt: fill(prompt, values),
    code: filled(code),
    files: files && Object.fromEntries(Object.entries(files).map(([name, text]) => [name, fill(text, values)])),
    story: filled(story),
    explanation: filled(explanation),
    feedback: filled(feedback),
    options: options?.map((one) => ({ ...one, text: fill(one.text, values), feedback: filled(one.feedback) })),
    mistakes: mistakes.map((one) => ({ ...one, answer: fill(one.answer, values), feedback: filled(one.feedback) })),
  };
}

export function exampleOf({ code = '', language, files, story, nodes, release }: Predict): Example {
  return { files: files ?? { [`main.${ENDINGS[language] ?? 'js'}`]: code }, story, nodes, release };
}

/** Spacing and line breaks do not count. */
export const saysSame = (a: string, b: string) => a.trim().split(/\s+/).join(' ') === b.trim().split(/\s+/).join(' ');
