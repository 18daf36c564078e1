// `{{ttl}}`, `{{count - limit}}` and a numeric question's formula. Quizzes are data, so this is arithmetic and never code.
import type { Values } from './parameters.ts';
import { mapTexts, type Worded } from './written-texts.ts';

export const MAX_FORMULA = 200;

export class PlaceholderError extends Error {
  constructor(
    readonly placeholder: string,
    why: string,
  ) {
    super(`\`${placeholder}\` ${why}.`);
  }
}

/** Halves go away from zero, and 1.005 counts as a half although its binary fraction is just below. */
const round = (value: number, decimals = 0) =>
  (Math.sign(value) * Math.round(Number((Math.abs(value) * 10 ** decimals).toPrecision(15)))) / 10 ** decimals;

/** Each with the most numbers that it takes. */
const FUNCTIONS = new Map<string, [(...numbers: number[]) => number, number]>([
  ['min', [Math.min, Infinity]],
  ['max', [Math.max, Infinity]],
  ['floor', [Math.floor, 1]],
  ['ceil', [Math.ceil, 1]],
  ['round', [round, 2]],
  ...(['abs', 'sqrt', 'exp', 'log2', 'log10'] as const).map((name): [string, [typeof Math.abs, 1]] => [
    name,
    [Math[name], 1],
  ]),
  ['ln', [Math.log, 1]],
]);

/** `written` is how an error names it. */
function evaluate(expression: string, values: Values, written: string): number | string {
  const tokens = expression.match(/(\d+(\.\d+)?|\.\d+)(e[+-]?\d+)?|\w+|\S/g) ?? [];
  let at = 0;
  const refuse = (why: string): never => {
    throw new PlaceholderError(written, why);
  };
  const unreadable = () =>
    refuse(`can hold only parameters, numbers, + - * / % ^, brackets and ${[...FUNCTIONS.keys()].join(', ')}`);
  const take = (...wanted: string[]) => (wanted.includes(tokens[at] ?? '') ? tokens[at++] : undefined);
  const closed = <Value>(value: Value) => (take(')') ? value : unreadable());
  const named = (name: string) => (Object.hasOwn(values, name) ? values[name] : undefined);

  function factor(): number {
    if (take('-')) return -factor();
    const base = operand();
    return take('^') ? base ** factor() : base;
  }
  function operand(): number {
    if (take('(')) return closed(sum());
    const token = tokens[at++] ?? '';
    if (/^\.?\d/.test(token)) return Number(token);
    const [apply, most = 0] = FUNCTIONS.get(token) ?? [];
    if (apply && take('(')) {
      const numbers = [sum()];
      while (take(',')) numbers.push(sum());
      if (numbers.length > most) refuse(`gives \`${token}\` too many numbers`);
      return closed(apply(...numbers));
    }
    if (tokens[at] === '(') unreadable();
    if (!/^\w/.test(token)) unreadable();
    const value = named(token) ?? refuse(`uses \`${token}\`, which is not under \`parameters\``);
    return typeof value === 'number' ? value : refuse(`calculates with \`${token}\`, which is not a number`);
  }
  function product(): number {
    let value = factor();
    for (let sign = take('*', '/', '%'); sign; sign = take('*', '/', '%')) {
      value = sign === '*' ? value * factor() : sign === '/' ? value / factor() : value % factor();
    }
    return value;
  }
  function sum(): number {
    let value = product();
    for (let sign = take('+', '-'); sign; sign = take('+', '-')) value += sign === '+' ? product() : -product();
    return value;
  }

  const plain = named(expression.trim());
  if (plain !== undefined) return plain;
  const value = sum();
  if (at < tokens.length) unreadable();
  return Number.isFinite(value) ? Number(value.toPrecision(15)) : refuse('does not come to a number');
}

const PLACEHOLDER = /\{\{([^{}\n]{1,200})\}\}/g;

/** Throws a PlaceholderError that says what is wrong, as do the functions below. */
export const fill = (text: string, values: Values, wrap = (value: string) => value) =>
  text.replace(PLACEHOLDER, (written, expression) => wrap(String(evaluate(expression, values, written))));

/** A formula needs no braces around its names, but may have them. */
export const calculate = (formula: string, values: Values) =>
  Number(evaluate(`(${formula.replace(PLACEHOLDER, '($1)')})`, values, formula));

/** In maths a value keeps one pair of braces, so that `\frac{{a}}{{b}}` and `2^{{n}}` hold whole numbers. */
const fillMarkdown = (text: string, values: Values) =>
  text
    .split(/(`+[^`]*`+|\$\$[^$]+\$\$)/)
    .map((part) => fill(part, values, part.startsWith('$$') ? (value) => `{${value}}` : undefined))
    .join('');

/** Fills the code under the prompt, and every text. */
export function fillTexts<Question extends Worded & { code?: string }>(question: Question, values: Values): Question {
  const filled = mapTexts(question, (text, isMarkdown) => (isMarkdown ? fillMarkdown : fill)(text, values));
  return question.code ? { ...filled, code: fill(question.code, values) } : filled;
}
