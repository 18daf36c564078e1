// The names that a lab has so far, which fields offer and new entries start with.
import type { SourceFiles } from '../../../../sandbox/source.ts';
import { entriesOf, type Field, LAB, type RecordShape, recordFor, type Shape, type TypedShape } from './shapes.ts';

export interface Names extends Record<NonNullable<TypedShape['names']>, string[]> {
  /** Each with its `$`. */
  data: string[];
  lists: string[];
  goals: string[];
}

const LIST_KINDS = ['orders', 'records', 'list'];

/** Calls `meet` for each field in a value, at any depth. */
function walk(
  shape: Shape,
  value: unknown,
  meet: (field: Field, value: unknown, record: Record<string, unknown>) => void,
): void {
  if (shape.kind === 'list' && Array.isArray(value)) for (const item of value) walk(shape.item, item, meet);
  const record = entriesOf(value);
  for (const field of recordFor(shape, value)?.fields ?? []) {
    if (record[field.key] === undefined) continue;
    meet(field, record[field.key], record);
    walk(field.shape, record[field.key], meet);
  }
}

/** The solution is read too, since it may be all that declares a queue. */
export function namesIn(lab: unknown, solution: SourceFiles): Names {
  const files = Object.keys(solution);
  const programs = files.flatMap((file) => /^(.+)\.[cm]?[jt]s$/.exec(file)?.[1] ?? []);
  const names: Names = {
    queue: [],
    exchange: [],
    program: programs,
    file: files,
    checkpoint: [],
    data: [],
    lists: [],
    goals: [],
  };
  const add = (kind: keyof Names, name: string) => name && !names[kind].includes(name) && names[kind].push(name);
  walk(LAB, lab, ({ key, shape }, value, record) => {
    if (typeof value !== 'string' || value.includes('$')) return;
    // A routing key names a queue only at the default exchange.
    if (shape.names === 'queue' && !(key === 'key' && record.exchange)) add('queue', value);
    if (shape.names === 'exchange') add('exchange', value);
    if (record.do && (key === 'peer' || key === 'as')) add('program', value);
    if (record.do === 'checkpoint') add('checkpoint', value);
    if (key === 'id' && record.checks) add('goals', value);
  });
  for (const [, kind, name = ''] of Object.values(solution)
    .join('\n')
    .matchAll(/\bassert(Queue|Exchange)\(['"]([^'"$]*)['"]/g))
    add(kind === 'Queue' ? 'queue' : 'exchange', name);
  for (const { name, is } of [entriesOf(lab).data].flat().map(entriesOf)) {
    if (typeof name !== 'string') continue;
    add('data', `$${name}`);
    if (LIST_KINDS.includes(String(is))) add('lists', `$${name}`);
  }
  return names;
}

export function offersFor({ widget, names: kind, locals = [], offers }: TypedShape, names: Names): string[] {
  const named = kind ? names[kind] : [];
  const own = locals.map((name) => `$${name}`);
  if (widget === 'items') return names.lists;
  if (widget === 'number' || widget === 'duration' || widget === 'condition')
    return [...offers, ...names.data.filter((name) => !names.lists.includes(name))];
  return widget === 'value' ? [...own, ...names.data] : [...offers, ...named];
}

const unused = (stem: string, isTaken: (name: string) => boolean) =>
  Array.from({ length: 200 }, (_, index) => `${stem}${index + 1}`).find((name) => !isTaken(name));

function firstText(key: string, shape: TypedShape, names: Names, within?: RecordShape): unknown {
  const { widget } = shape;
  if (widget === 'table') return {};
  if (widget === 'number') return 1;
  if (widget === 'duration') return '1 second';
  if (key === 'id') return unused('goal-', (id) => names.goals.includes(id));
  if (key === 'label' && within) return within.title;
  if (key === 'items' || key === 'input') return names.lists[0] ?? '';
  return (shape.names && names[shape.names][0]) ?? shape.offers[0] ?? '';
}

/** What a field starts with: the likeliest value where there is one, so that most entries work as they are added. */
export function blankOf(key: string, shape: Shape, names: Names, within?: RecordShape): unknown {
  switch (shape.kind) {
    case 'typed':
      return firstText(key, shape, names, within);
    case 'choice':
      return shape.values[0];
    case 'list':
      return shape.item.kind === 'union' ? [] : [blankOf('', shape.item, names)];
    case 'union':
      return blankVariant(shape, [...shape.variants.keys()][0] ?? '', names);
    case 'record': {
      // A publish with no routing key would reach no queue.
      const needed = shape.fields.filter((field) => field.isRequired || field.shape.names === 'queue');
      return Object.fromEntries(needed.map((field) => [field.key, blankOf(field.key, field.shape, names, shape)]));
    }
  }
}

export function blankVariant({ tag, variants }: Extract<Shape, { kind: 'union' }>, kind: string, names: Names) {
  const variant = variants.get(kind);
  return { [tag]: kind, ...entriesOf(variant && blankOf('', variant, names)) };
}
