// Checks every formula, and every name in it, whether or not any play would work it out.
import { z } from 'zod';
import { nearest } from '../../grader/explain/spelling.ts';
import { isRecord } from '../formula/evaluate.ts';
import { namesIn, parseFormula } from '../formula/parse.ts';
import { parseTemplate } from '../formula/template.ts';
import { LabMistake, mistakesIn, type Path } from '../mistake.ts';
import { metaOf, type Widget } from '../schema/fields.ts';
import { type LabFile, labShape } from '../schema/lab.ts';

const FORMULAS: Widget[] = ['number', 'duration', 'condition'];
const TEMPLATES: Widget[] = ['text', 'lines', 'value', 'table', 'items'];
const RESERVED = [
  'item',
  'index',
  'each',
  'properties',
  'redelivered',
  'tries',
  'true',
  'false',
  'null',
  'and',
  'or',
  'not',
];

/** Guessing what each was a slip for takes time. */
const MOST_TOLD = 20;

function unknownName(name: string, known: string[], all: string[]): string {
  if (all.includes(name)) return `\`$${name}\` can be used only below its entry in \`data\`.`;
  if (name === 'each') return '`$each` can be used only where there is a `forEach`.';
  if (RESERVED.includes(name)) return `\`$${name}\` cannot be used in this field.`;
  const guess = nearest(name, known);
  const mend = guess
    ? `Did you mean \`$${guess}\`?`
    : 'For a dollar sign write `$$`, and in a formula put text in quotes.';
  return `There is no data called \`${name}\`. ${mend}`;
}

export function nameMistakes(file: LabFile): LabMistake[] {
  const all = (file.data ?? []).map(({ name }) => name);

  let told = 0;

  function inText(text: string, widget: Widget, known: string[], path: Path): LabMistake[] {
    if (told >= MOST_TOLD) return [];
    const mistakes = mistakesIn(path, () => {
      const parts = FORMULAS.includes(widget) ? [parseFormula(text)] : parseTemplate(text);
      const stranger = parts
        .flatMap((part) => (typeof part === 'string' ? [] : namesIn(part)))
        .find((name) => !known.includes(name));
      if (stranger !== undefined) throw new LabMistake(unknownName(stranger, known, all));
      if ((widget === 'items' ? typeof path.at(-1) === 'string' : path.at(-1) === 'input') && known.includes(text)) {
        throw new LabMistake(`This is the text "${text}". For the data of that name, write \`$${text}\`.`);
      }
    });
    told += mistakes.length;
    return mistakes;
  }

  function inValue(value: unknown, widget: Widget, known: string[], path: Path): LabMistake[] {
    if (typeof value === 'string') return inText(value, widget, known, path);
    if (Array.isArray(value)) return value.flatMap((entry, index) => inValue(entry, widget, known, [...path, index]));
    return isRecord(value)
      ? Object.entries(value).flatMap(([key, inner]) => inValue(inner, widget, known, [...path, key]))
      : [];
  }

  function visit(schema: z.core.$ZodType, value: unknown, known: string[], path: Path): LabMistake[] {
    if (value === undefined) return [];
    if (schema instanceof z.ZodOptional) return visit(schema.unwrap(), value, known, path);
    const { widget, locals = [] } = metaOf(schema) ?? {};
    if (widget)
      return [...FORMULAS, ...TEMPLATES].includes(widget) ? inValue(value, widget, [...known, ...locals], path) : [];
    if (schema instanceof z.ZodArray && Array.isArray(value)) {
      const isData = path.length === 1 && path[0] === 'data';
      return value.flatMap((entry, index) =>
        visit(schema.element, entry, isData ? all.slice(0, index) : known, [...path, index]),
      );
    }
    if (!isRecord(value)) return [];
    if (schema instanceof z.ZodDiscriminatedUnion) {
      const tag = schema.def.discriminator;
      const member = (schema.options as z.ZodObject[]).find(({ shape }) => shape[tag].value === value[tag]);
      return member ? visit(member, value, known, path) : [];
    }
    const inside = value.forEach === undefined ? known : [...known, 'each'];
    const fields = schema instanceof z.ZodObject ? Object.entries(schema.shape) : [];
    return fields.flatMap(([key, field]) =>
      visit(field, value[key], key === 'forEach' ? known : inside, [...path, key]),
    );
  }

  const misnamed = all.flatMap((name, index) => {
    const path = ['data', index, 'name'];
    if (RESERVED.includes(name)) return new LabMistake(`\`${name}\` has a meaning already. Choose another name.`, path);
    return all.indexOf(name) < index ? new LabMistake(`There is other data called \`${name}\`.`, path) : [];
  });
  const goals = [
    { goals: file.goals, path: [] as Path },
    ...(file.hidden ?? []).map(({ goals }, index) => ({ goals, path: ['hidden', index] })),
  ].flatMap(({ goals, path }) => goals.map(({ id }, index) => ({ id, path: [...path, 'goals', index, 'id'] })));
  const repeated = goals.filter(({ id }, index) => goals.findIndex((other) => other.id === id) < index);
  return [
    ...misnamed,
    ...repeated.map(({ id, path }) => new LabMistake(`There is another goal called "${id}".`, path)),
    ...visit(labShape, file, all, []),
  ];
}
