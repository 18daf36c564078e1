/** Field tables with their wire types, which RabbitMQ compares and names in its errors. */
import type { PlainProperties, PlainTable, PlainValue } from './events.ts';

type SmallIntegerType = 'byte' | 'unsignedbyte' | 'short' | 'unsignedshort' | 'signedint' | 'unsignedint';

export type Field =
  | { type: SmallIntegerType | 'float' | 'double'; value: number }
  | { type: 'long' | 'timestamp'; value: bigint }
  | { type: 'decimal'; value: { places: number; digits: number } }
  | { type: 'bool'; value: boolean }
  | { type: 'longstr'; value: string }
  | { type: 'binary'; value: Uint8Array }
  | { type: 'array'; value: readonly Field[] }
  | { type: 'table'; value: Table }
  | { type: 'void'; value: null };

export type Table = ReadonlyMap<string, Field>;
export const EMPTY_TABLE: Table = new Map();

export type Properties = Omit<PlainProperties, 'headers'> & { headers?: Table };

export const textField = (value: string): Field => ({ type: 'longstr', value });
export const longField = (value: number): Field => ({ type: 'long', value: BigInt(value) });

const INTEGER_TYPES = new Set(['byte', 'unsignedbyte', 'short', 'unsignedshort', 'signedint', 'unsignedint', 'long']);

export const integerOf = (field: Field | undefined): number | undefined =>
  field && INTEGER_TYPES.has(field.type) ? Number(field.value) : undefined;

export const textOf = (field: Field | undefined): string | undefined =>
  field?.type === 'longstr' ? field.value : undefined;

export const byKey = ([a]: readonly [string, unknown], [b]: readonly [string, unknown]) => (a < b ? -1 : 1);

/** RabbitMQ hands headers out in the order of their names. A later entry replaces an earlier one. */
export const sortedTable = (entries: Iterable<readonly [string, Field]>): Table =>
  new Map([...new Map(entries)].sort(byKey));

export const sortedKeys = (table: PlainTable): PlainTable => Object.fromEntries(Object.entries(table).sort(byKey));

export function toPlainValue(field: Field): PlainValue {
  switch (field.type) {
    case 'long':
    case 'timestamp':
      return Number(field.value);
    case 'decimal':
      return field.value.digits / 10 ** field.value.places;
    case 'array':
      return field.value.map(toPlainValue);
    case 'table':
      return toPlainTable(field.value);
    default:
      return field.value;
  }
}

export const toPlainTable = (table: Table): PlainTable =>
  Object.fromEntries(Array.from(table, ([key, field]) => [key, toPlainValue(field)]));

function fromPlainValue(value: PlainValue): Field {
  if (value === null) return { type: 'void', value };
  if (typeof value === 'string') return textField(value);
  if (typeof value === 'boolean') return { type: 'bool', value };
  if (typeof value === 'number') return Number.isSafeInteger(value) ? longField(value) : { type: 'double', value };
  if (value instanceof Uint8Array) return { type: 'binary', value };
  if (Array.isArray(value)) return { type: 'array', value: value.map(fromPlainValue) };
  return { type: 'table', value: fromPlainTable(value) };
}

export const fromPlainTable = (table: PlainTable): Table =>
  new Map(Object.entries(table).map(([key, value]) => [key, fromPlainValue(value)]));

export const toPlainProperties = ({ headers, ...rest }: Properties): PlainProperties =>
  headers ? { ...rest, headers: toPlainTable(headers) } : rest;

export const fromPlainProperties = ({ headers, ...rest }: PlainProperties): Properties =>
  headers ? { ...rest, headers: fromPlainTable(headers) } : rest;
