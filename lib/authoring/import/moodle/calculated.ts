// Moodle's calculated questions, as numeric ones with parameters.
import { numeric, question } from '../build.ts';
import { type Fields, Skip } from '../collector.ts';
import { all } from '../xml.ts';
import { splitAtAnything } from './answers.ts';
import { childOf, type MoodleQuestion, valueIn } from './question.ts';

const MAX_FORMULA_CHARACTERS = 1000;
const WILDCARD = /\{([^{}]+)\}/g;
/** `{=formula}` or `{wildcard}`. */
const IN_TEXT = /\{=((?:[^{}]|\{[^{}]+\}){1,200})\}|\{([^{}]+)\}/g;

/** PHP's functions that are written otherwise here. */
const CALLS = new Map<string, (...numbers: string[]) => string>([
  ['pi', () => `${Math.PI}`],
  ['pow', (base, power) => `[[${base}] ^ [${power}]]`],
  ['fmod', (whole, part) => `[[${whole}] % [${part}]]`],
  ['log', (number, base) => (base ? `[ln[${number}] / ln[${base}]]` : `ln[${number}]`)],
]);

interface Wildcard {
  name: string;
  values: number[];
  isShared: boolean;
}

function wildcardsOf({ node }: MoodleQuestion): Map<string, Wildcard> {
  const wildcards = new Map<string, Wildcard>();
  for (const definition of all(node, 'dataset_definition')) {
    const written = valueIn(childOf(definition, 'name'));
    const values = [...new Set(all(definition, 'value').map((value) => Number(valueIn(value))))];
    if (values.length === 0) throw new Skip(`{${written}} has no values. Generate them in Moodle, and export again.`);
    const name = /^[a-z]\w*$/i.test(written) ? written : `value_${wildcards.size + 1}`;
    wildcards.set(written, { name, values, isShared: valueIn(childOf(definition, 'status')) === 'shared' });
  }
  return wildcards;
}

function formulaFrom(php: string, wildcards: Map<string, Wildcard>): string {
  if (php.length > MAX_FORMULA_CHARACTERS) throw new Skip('its formula is too long.');
  const isWhole =
    !/[/.]|sqrt|log|exp|pi/.test(php) && [...wildcards.values()].every(({ values }) => values.every(Number.isInteger));
  // PHP's ^ is no power, and its % drops fractions first.
  if (/[\^[\]]/.test(php) || (php.includes('%') && !isWhole)) {
    throw new Skip(`the formula "${php.slice(0, 60)}" would be calculated otherwise here.`);
  }
  let formula = php.replaceAll('**', '^').replace(WILDCARD, (whole, written) => wildcards.get(written)?.name ?? whole);
  // From the innermost call outwards. Square brackets mark those that are done.
  for (let before = ''; before !== formula; ) {
    before = formula;
    formula = formula.replace(/(\w*)\s*\(([^()]*)\)/, (whole, name: string, inside: string) => {
      const numbers = inside.split(',').map((one) => one.trim());
      const gap = name ? '' : whole.slice(0, whole.indexOf('('));
      return CALLS.get(name)?.(...numbers) ?? `${gap}${name}[${numbers.join('; ')}]`;
    });
  }
  return formula
    .replace(/(?<![\w\]])\[([\w.]+)\]/g, '$1')
    .replaceAll('[', '(')
    .replaceAll(']', ')')
    .replaceAll(';', ',')
    .trim();
}

/** Moodle's kinds of tolerance are 1, relative; 2, nominal; and 3, geometric. */
function toleranceOf(amount: number, kind: string, { note }: MoodleQuestion): number | string {
  if (kind === '2' || amount === 0) return amount;
  if (kind === '3') note('A geometric tolerance became a relative one, which also accepts slightly lower answers.');
  return `${Number((amount * 100).toFixed(9))}%`;
}

export function calculated(source: MoodleQuestion, unit: string | undefined): Fields {
  const wildcards = wildcardsOf(source);
  const { note } = source;
  const varying = [...wildcards.values()].filter(({ values }) => values.length > 1);
  if (varying.length > 1)
    note('Each wildcard keeps its values, but they now come in every combination, not in Moodle’s sets.');
  if (source.flag('synchronize') && varying.some(({ isShared }) => isShared)) {
    note('Its values are drawn on their own, and no longer in step with other questions.');
  }

  // Marks stand in for the placeholders while the texts are converted, which would escape their signs.
  const placeholders: string[] = [];
  source.prepare = (text) =>
    text.replace(IN_TEXT, (whole, php?: string, written = '') => {
      const expression = php ? formulaFrom(php, wildcards) : wildcards.get(written)?.name;
      return expression ? `\uE000${placeholders.push(`{{${expression}}}`) - 1}\uE001` : whole;
    });
  const [listed, otherwise] = splitAtAnything(source.answers(), note);
  const intervals = listed.map(({ node, text, weight, feedback }) => ({
    answer: formulaFrom(text, wildcards),
    tolerance: toleranceOf(
      Math.abs(Number(valueIn(childOf(node, 'tolerance')))),
      valueIn(childOf(node, 'tolerancetype')),
      source,
    ),
    weight,
    feedback,
  }));
  const parameters = Object.fromEntries([...wildcards.values()].map(({ name, values }) => [name, values]));
  const typed = { ...numeric(intervals, otherwise, note), parameters, unit };
  const fields = question(source.textIn('questiontext') ?? '', typed, source.textIn('generalfeedback'));
  return JSON.parse(JSON.stringify(fields), (_, value) =>
    typeof value === 'string' ? value.replace(/\uE000(\d+)\uE001/g, (_, at) => placeholders[at] ?? '') : value,
  );
}
