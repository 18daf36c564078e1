// A parameter's values on one line: `2 to 9`, `1000 to 5000 by 500`, or `red, green, "a, b"`.
import type { QuestionOf } from '../../../../quiz/schema.ts';

type Parameter = QuestionOf<'predict'>['parameters'][string];

const RANGE = /^(-?\d+)\s*(?:to|\.\.|–)\s*(-?\d+)(?:\s+(?:by|step)\s+(\d+))?$/;
const NUMBER = /^-?\d+(\.\d+)?(e[+-]\d+)?$/;

function unquoted(word: string): string {
  try {
    return JSON.parse(word);
  } catch {
    return word;
  }
}

export function readParameter(text: string): Parameter {
  const [, from, to, step = '1'] = RANGE.exec(text.trim()) ?? [];
  if (from) return { from: Number(from), to: Number(to), step: Number(step) };
  const words = (text.match(/"(?:\\.|[^"\\])*"|[^,\s][^,]*/g) ?? []).map((word) => word.trim());
  return words.map((word) => (NUMBER.test(word) ? Number(word) : word.startsWith('"') ? unquoted(word) : word));
}

export function parameterText(parameter: Parameter): string {
  if (!Array.isArray(parameter)) {
    return `${parameter.from} to ${parameter.to}${parameter.step === 1 ? '' : ` by ${parameter.step}`}`;
  }
  const isPlain = (value: string | number) => /^[a-z][\w.#*-]*$/i.test(String(value));
  return parameter.map((value) => (isPlain(value) ? value : JSON.stringify(value))).join(', ');
}
