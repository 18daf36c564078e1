// Finds every text of a file that is, or may hold, a formula.
import { z } from 'zod';
import { isRecord } from '../formula/evaluate.ts';
import { type Formula, parseFormula } from '../formula/parse.ts';
import { parseTemplate } from '../formula/template.ts';
import type { Path } from '../mistake.ts';
import { metaOf, type Widget } from '../schema/fields.ts';

const FORMULAS: Widget[] = ['number', 'duration', 'condition'];
const TEMPLATES: Widget[] = ['text', 'lines', 'value', 'table', 'items'];

export interface Written {
  text: string;
  widget: Widget;
  /** The names that its place in the file gives it. */
  locals: string[];
  path: Path;
}

export const formulasIn = ({ text, widget }: Written): Formula[] =>
  FORMULAS.includes(widget) ? [parseFormula(text)] : parseTemplate(text).filter((part) => typeof part !== 'string');

function inValue(value: unknown, place: Omit<Written, 'text'>): Written[] {
  if (typeof value === 'string') return [{ ...place, text: value }];
  const inner = Array.isArray(value) ? [...value.entries()] : isRecord(value) ? Object.entries(value) : [];
  return inner.flatMap(([key, entry]) => inValue(entry, { ...place, path: [...place.path, key] }));
}

export function writtenIn(schema: z.core.$ZodType, value: unknown, around: string[] = [], path: Path = []): Written[] {
  if (value === undefined) return [];
  if (schema instanceof z.ZodOptional) return writtenIn(schema.unwrap(), value, around, path);
  const { widget, locals: own = [] } = metaOf(schema) ?? {};
  const locals = [...around, ...own];
  if (widget) return [...FORMULAS, ...TEMPLATES].includes(widget) ? inValue(value, { widget, locals, path }) : [];
  if (schema instanceof z.ZodArray && Array.isArray(value))
    return value.flatMap((entry, index) => writtenIn(schema.element, entry, locals, [...path, index]));
  if (!isRecord(value)) return [];
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const tag = schema.def.discriminator;
    const member = (schema.options as z.ZodObject[]).find(({ shape }) => shape[tag].value === value[tag]);
    return member ? writtenIn(member, value, locals, path) : [];
  }
  const inside = value.forEach === undefined ? locals : [...locals, 'each'];
  const fields = schema instanceof z.ZodObject ? Object.entries(schema.shape) : [];
  return fields.flatMap(([key, field]) =>
    writtenIn(field, value[key], key === 'forEach' ? locals : inside, [...path, key]),
  );
}
