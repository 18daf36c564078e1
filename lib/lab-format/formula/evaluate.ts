import { LabMistake, shown } from '../mistake.ts';
import { type Formula, parseFormula } from './parse.ts';
import { OVERHEAD, type Scope, sizeOf } from './scope.ts';
import { parseTemplate } from './template.ts';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Only what a value holds itself, so that `constructor` and its like lead nowhere. */
function fieldOf(value: unknown, field: string): unknown {
  if (Array.isArray(value)) return /^\d+$/.test(field) ? value[Number(field)] : undefined;
  return isRecord(value) && Object.hasOwn(value, field) ? value[field] : undefined;
}

const written = (formula: Formula) =>
  formula.kind === 'name' ? `\`$${[formula.name, ...formula.fields].join('.')}\`` : 'a part of the formula';

const mismatch = (formula: Formula, value: unknown, wanted: string) =>
  new LabMistake(`This needs ${wanted}, and ${written(formula)} is ${shown(value)}.`);

export const isTrue = (value: unknown) => (Array.isArray(value) ? value.length > 0 : Boolean(value));

function call({ name, args }: Formula & { kind: 'call' }, scope: Scope): unknown {
  const any = (index: number) => evaluate(args[index] as Formula, scope);
  const typed =
    <Type>(wanted: string, fits: (value: unknown) => value is Type) =>
    (index: number): Type => {
      const value = any(index);
      if (!fits(value)) throw mismatch(args[index] as Formula, value, wanted);
      if (typeof value === 'string') scope.spend(value.length);
      return value;
    };
  const number = typed('a number', (value) => typeof value === 'number');
  const text = typed('text', (value) => typeof value === 'string');
  const list = typed('a list', Array.isArray);
  const single = typed('text or a number', (value): value is unknown => typeof value !== 'object' || value === null);

  switch (name) {
    case 'or':
      return isTrue(any(0)) || isTrue(any(1));
    case 'and':
      return isTrue(any(0)) && isTrue(any(1));
    case 'not':
      return !isTrue(any(0));
    case 'if':
      return any(isTrue(any(0)) ? 1 : 2);
    case '==':
      return (single(0) ?? null) === (single(1) ?? null);
    case '!=':
      return (single(0) ?? null) !== (single(1) ?? null);
    case '<':
      return number(0) < number(1);
    case '<=':
      return number(0) <= number(1);
    case '>':
      return number(0) > number(1);
    case '>=':
      return number(0) >= number(1);
    case '+':
      return number(0) + number(1);
    case '-':
      return number(0) - number(1);
    case '*':
      return number(0) * number(1);
    case '/':
      return number(0) / number(1);
    case '%':
      return number(0) % number(1);
    case 'min':
      return Math.min(number(0), number(1));
    case 'max':
      return Math.max(number(0), number(1));
    case 'floor':
      return Math.floor(number(0));
    case 'count':
      return list(0).length;
    case 'startsWith':
      return text(0).startsWith(text(1));
    case 'endsWith':
      return text(0).endsWith(text(1));
    case 'contains': {
      const [entries, wanted] = [list(0), single(1)];
      scope.spend(entries.length);
      return entries.includes(wanted);
    }
    default: {
      const [piece, times] = [text(0), Math.max(0, number(1))];
      scope.spend(piece.length * times);
      return piece.repeat(times);
    }
  }
}

/** A field that a record lacks is `undefined`: false in a condition, and a mistake anywhere else. */
function evaluate(formula: Formula, scope: Scope): unknown {
  scope.spend(OVERHEAD);
  if (formula.kind === 'literal') return formula.value;
  if (formula.kind === 'name') return formula.fields.reduce(fieldOf, scope.get(formula.name));
  const result = call(formula, scope);
  if (typeof result === 'number' && !Number.isFinite(result))
    throw new LabMistake('This divides by zero, or is too large.');
  return result;
}

const MOST_REMEMBERED = 2000;

/** A play works out the same few texts for each of its items. */
function remembering<Parsed>(parse: (source: string) => Parsed) {
  const known = new Map<string, Parsed>();
  return (source: string): Parsed => {
    const parsed = known.get(source) ?? parse(source);
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.set(source, parsed);
    return parsed;
  };
}

const formulaOf = remembering(parseFormula);
const templateOf = remembering(parseTemplate);

export const calculate = (source: string, scope: Scope) => evaluate(formulaOf(source), scope);

function fillText(source: string, scope: Scope): unknown {
  scope.spend(OVERHEAD + source.length);
  if (!source.includes('$')) return source;
  const parts = templateOf(source);
  const values = parts.map((part) => {
    if (typeof part === 'string') return part;
    const value = evaluate(part, scope);
    if (value === undefined) throw mismatch(part, value, 'a value');
    if (parts.length > 1 && typeof value === 'object' && value !== null)
      throw mismatch(part, value, 'text or a number');
    scope.spend(sizeOf(value));
    return value;
  });
  return values.length === 1 ? values[0] : values.map(String).join('');
}

/** Puts the data into a value. Text that is one `$name` alone becomes what that is, and a list in a list is spread. */
export function fill(value: unknown, scope: Scope): unknown {
  if (typeof value === 'string') return fillText(value, scope);
  scope.spend(OVERHEAD);
  if (Array.isArray(value))
    return value.flatMap((entry) => (typeof entry === 'string' ? fill(entry, scope) : [fill(entry, scope)]));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => {
      scope.spend(key.length);
      return [key, fill(inner, scope)];
    }),
  );
}
