// Formulas have values, names, operators and a few functions. They have no loops, and can define nothing.
import { LIMITS } from '../limits.ts';
import { LabMistake } from '../mistake.ts';

export type Formula =
  | { kind: 'literal'; value: string | number | boolean | null }
  | { kind: 'name'; name: string; fields: string[] }
  /** An operator or a function. */
  | { kind: 'call'; name: string; args: Formula[] };

const UNITS = new Map([
  ['ms', 1],
  ['second', 1000],
  ['minute', 60_000],
  ['hour', 3_600_000],
  ['day', 86_400_000],
]);
const SHORT_UNITS = new Map([
  ['s', 'second'],
  ['min', 'minute'],
  ['h', 'hour'],
]);
const unitOf = (word: string) => UNITS.get(SHORT_UNITS.get(word) ?? word) ?? UNITS.get(word.replace(/s$/, ''));

const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);

/** From the loosest to the tightest. */
const LEVELS = [['or'], ['and'], ['not'], ['==', '!=', '<', '<=', '>', '>='], ['+', '-'], ['*', '/', '%']];

/** How many arguments each takes. */
export const FUNCTIONS = {
  count: 1,
  if: 3,
  min: 2,
  max: 2,
  floor: 1,
  repeat: 2,
  startsWith: 2,
  endsWith: 2,
  contains: 2,
};

const TOKEN = /\d+(?:\.\d+)?|\$?[a-zA-Z]\w*(?:\.\w+)*|'[^']*'|"[^"]*"|[=!<>]=|\S/g;

export function nameIn(written: string): Formula {
  const [name = '', ...fields] = written.replace('$', '').split('.');
  return { kind: 'name', name, fields };
}

export function parseFormula(source: string): Formula {
  if (source.length > LIMITS.formula)
    throw new LabMistake(`A formula may be at most ${LIMITS.formula} characters long.`);
  // `$(…)` is how a formula is written inside text, and means the same here.
  const tokens = (source.match(TOKEN) ?? []).filter((token, index, all) => token !== '$' || all[index + 1] !== '(');
  const refuse = (problem: string) => new LabMistake(`The formula \`${source}\` ${problem}.`);
  const unexpected = (token?: string) =>
    refuse(
      token === undefined
        ? 'ends too soon'
        : `cannot have \`${token}\` there${token === '=' ? '. Compare with `==`' : ''}`,
    );
  const take = (token: string) => tokens[0] === token && tokens.shift() !== undefined;

  function closed<Inner>(inner: Inner): Inner {
    if (!take(')')) throw tokens.length === 0 ? refuse('lacks a closing bracket') : unexpected(tokens[0]);
    return inner;
  }

  function call(name: string): Formula {
    const arity = new Map(Object.entries(FUNCTIONS)).get(name);
    if (!arity) throw refuse(`calls \`${name}\`, and the functions are ${Object.keys(FUNCTIONS).join(', ')}`);
    const args = [level(0)];
    while (take(',')) args.push(level(0));
    if (closed(args).length !== arity)
      throw refuse(`must give \`${name}\` ${arity === 1 ? 'one value' : `${arity} values`}`);
    return { kind: 'call', name, args };
  }

  function single(): Formula {
    const token = tokens.shift();
    if (token === undefined) throw unexpected();
    if (token === '(') return closed(level(0));
    if (token === '-') return { kind: 'call', name: '-', args: [{ kind: 'literal', value: 0 }, single()] };
    if (/^['"]./s.test(token)) return { kind: 'literal', value: token.slice(1, -1) };
    if (/^\d/.test(token)) {
      const unit = unitOf(tokens[0] ?? '');
      if (unit) tokens.shift();
      return { kind: 'literal', value: unit ? Math.round(Number(token) * unit) : Number(token) };
    }
    if (!/^\$?[a-zA-Z]/.test(token)) throw unexpected(token);
    if (CONSTANTS.has(token)) return { kind: 'literal', value: CONSTANTS.get(token) ?? null };
    return take('(') ? call(token) : nameIn(token);
  }

  function level(depth: number): Formula {
    const operators = LEVELS[depth];
    if (!operators) return single();
    if (operators[0] === 'not')
      return take('not') ? { kind: 'call', name: 'not', args: [level(depth)] } : level(depth + 1);
    let left = level(depth + 1);
    for (let name = operators.find(take); name; name = operators.find(take)) {
      left = { kind: 'call', name, args: [left, level(depth + 1)] };
    }
    return left;
  }

  const formula = level(0);
  if (tokens.length > 0) throw unexpected(tokens[0]);
  return formula;
}

export const namesIn = (formula: Formula): string[] =>
  formula.kind === 'call' ? formula.args.flatMap(namesIn) : formula.kind === 'name' ? [formula.name] : [];
