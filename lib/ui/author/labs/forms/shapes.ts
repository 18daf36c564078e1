// What a form needs to know of lab.yaml, read from its published schema. A new step, action or check needs no new form.
import { z } from 'zod';
import type { FieldMeta, Widget } from '../../../../lab-format/schema/fields.ts';
import { labShape } from '../../../../lab-format/schema/lab.ts';

type Words = Omit<FieldMeta, 'widget'>;

export interface Field {
  key: string;
  isRequired: boolean;
  shape: Shape;
}

export type TypedShape = Words & { kind: 'typed'; widget: Widget; offers: string[] };
export type ChoiceShape = Words & { kind: 'choice'; values: (string | number | boolean)[] };
export type RecordShape = Words & { kind: 'record'; fields: Field[] };
export type UnionShape = Words & { kind: 'union'; tag: string; variants: Map<string, RecordShape> };
export type ListShape = Words & { kind: 'list'; item: Shape; least: number; most: number };
export type Shape = TypedShape | ChoiceShape | RecordShape | UnionShape | ListShape;

interface JsonSchema extends Partial<FieldMeta> {
  type?: string;
  const?: string;
  enum?: (string | number)[];
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  items?: JsonSchema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, JsonSchema>;
  required?: string[];
}

const wordsOf = ({ title = '', description = '', locals, names }: JsonSchema): Words => ({
  title,
  description,
  locals,
  names,
});

function recordOf(schema: JsonSchema): RecordShape {
  const fields = Object.entries(schema.properties ?? {})
    .filter(([, field]) => field.const === undefined)
    .map(([key, field]) => ({ key, isRequired: schema.required?.includes(key) ?? false, shape: shapeOf(field) }));
  return { ...wordsOf(schema), kind: 'record', fields };
}

function shapeOf(schema: JsonSchema): Shape {
  const { widget, type, anyOf = [], oneOf, properties, items } = schema;
  const words = wordsOf(schema);
  const offers = anyOf.flatMap((member) => member.enum ?? []).map(String);
  if (widget) return { ...words, kind: 'typed', widget, offers };
  if (oneOf) {
    const [tag = ''] = Object.entries(oneOf[0]?.properties ?? {}).find(([, field]) => field.const) ?? [];
    const variants = new Map(oneOf.map((member) => [member.properties?.[tag]?.const ?? '', recordOf(member)]));
    return { ...words, kind: 'union', tag, variants };
  }
  if (properties) return recordOf(schema);
  if (items)
    return {
      ...words,
      kind: 'list',
      item: shapeOf(items),
      least: schema.minItems ?? 0,
      most: schema.maxItems ?? Infinity,
    };
  if (schema.enum || type === 'boolean') return { ...words, kind: 'choice', values: schema.enum ?? [true, false] };
  return { ...words, kind: 'typed', widget: type === 'string' ? 'plain' : 'number', offers };
}

export const shapeFrom = (schema: z.ZodType) => recordOf(z.toJSONSchema(schema, { io: 'input' }) as JsonSchema);

export const LAB = shapeFrom(labShape);

export const entriesOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Record<string, unknown>) : {};

/** The fields that a value has. Undefined if it is of a kind that the union lacks. */
export function recordFor(shape: Shape, value: unknown): RecordShape | undefined {
  if (shape.kind === 'union') return shape.variants.get(String(entriesOf(value)[shape.tag]));
  return shape.kind === 'record' ? shape : undefined;
}

/** The entries that a path leads through, such as "goal 2" and "check 1". */
export function entriesAlong(shape: Shape | undefined, value: unknown, [step, ...rest]: (string | number)[]): string[] {
  if (!shape || step === undefined) return [];
  if (shape.kind === 'list' && Array.isArray(value))
    return [
      `${shape.item.title.toLowerCase()} ${Number(step) + 1}`,
      ...entriesAlong(shape.item, value[Number(step)], rest),
    ];
  const field = recordFor(shape, value)?.fields.find(({ key }) => key === step);
  return entriesAlong(field?.shape, entriesOf(value)[step], rest);
}

function shapeAt(shape: Shape | undefined, value: unknown, [step, ...rest]: (string | number)[]): Shape | undefined {
  if (!shape || step === undefined) return shape;
  if (shape.kind === 'list' && Array.isArray(value)) return shapeAt(shape.item, value[Number(step)], rest);
  const field = recordFor(shape, value)?.fields.find(({ key }) => key === step);
  return shapeAt(field?.shape, entriesOf(value)[step], rest);
}

/** The schema's complaint about a value of the lab, with the form's label in place of the key. */
export function inFormWords(lab: unknown, path: (string | number)[], message: string, form = LAB): string {
  const [shape, key] = [shapeAt(form, lab, path), `\`${path.at(-1)}\` `];
  if (!shape?.title || !message.startsWith(key)) return message;
  const complaint = message.slice(key.length);
  return shape.kind === 'list' && ['must not be empty.', 'is missing.'].includes(complaint)
    ? `Add at least one ${shape.item.title.toLowerCase()}.`
    : `“${shape.title}” ${complaint}`;
}
