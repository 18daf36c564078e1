// `{{ttl}}` and `{{count - limit}}` in a predict question. Quizzes are data, so this is arithmetic and never code.

export type Values = Record<string, number | string>;

export class PlaceholderError extends Error {
  constructor(
    readonly placeholder: string,
    why: string,
  ) {
    super(`\`${placeholder}\` ${why}.`);
  }
}

const FUNCTIONS = new Map<string, (...numbers: number[]) => number>([
  ['min', Math.min],
  ['max', Math.max],
  ['floor', Math.floor],
  ['ceil', Math.ceil],
]);

function evaluate(expression: string, values: Values): number | string {
  const tokens = expression.match(/\d+(\.\d+)?|\w+|\S/g) ?? [];
  let at = 0;
  const refuse = (why: string): never => {
    throw new PlaceholderError(`{{${expression}}}`, why);
  };
  const unreadable = () => refuse('can hold only parameters, numbers, + - * / %, brackets, min, max, floor and ceil');
  const take = (...wanted: string[]) => (wanted.includes(tokens[at] ?? '') ? tokens[at++] : undefined);
  const closed = <Value>(value: Value) => (take(')') ? value : unreadable());
  const named = (name: string) => (Object.hasOwn(values, name) ? values[name] : undefined);

  function factor(): number {
    if (take('-')) return -factor();
    if (take('(')) return closed(sum());
    const token = tokens[at++] ?? '';
    if (/^\d/.test(token)) return Number(token);
    const apply = FUNCTIONS.get(token);
    if (apply && take('(')) {
      const numbers = [sum()];
      while (take(',')) numbers.push(sum());
      return closed(apply(...numbers));
    }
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

/** Throws a PlaceholderError that says what is wrong. */
export const fill = (text: string, values: Values) =>
  text.replace(/\{\{([^{}\n]{1,200})\}\}/g, (_, expression) => String(evaluate(expression, values)));
